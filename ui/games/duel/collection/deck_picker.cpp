#include "ui/games/duel/collection/deck_picker.hpp"
#include "ui/widgets/layout.hpp"

namespace cardhall::ui {
namespace {

constexpr std::size_t decks_a_page = 8;

}  // namespace

bool is_playable(const duel::Pool& pool, const duel::DeckFile& file) {
    return !file.lacks_cards() && deck_problems(pool, file.deck).empty();
}

std::vector<duel::DeckFile> playable_decks(const duel::Library& library) {
    std::vector<duel::DeckFile> decks = library.starters;
    for (const duel::DeckFile& file : library.saved) {
        if (is_playable(*library.pool, file))
            decks.emplace_back(file).id.insert(0, saved_deck_mark);
    }
    return decks;
}

std::size_t DeckChoices::place_of(const std::string& id) const {
    const auto found = std::ranges::find(decks, id, &duel::DeckFile::id);
    return found == decks.end() ? 0 : static_cast<std::size_t>(found - decks.begin());
}

DeckPicker::DeckPicker(AppContext& app, DeckChoices choices, std::string& picked)
    : app_(app),
      choices_(std::move(choices)),
      picked_(picked),
      pool_(choices_.pool),
      faces_(pool_, app.drawing),
      page_(choices_.place_of(picked) / decks_a_page) {}

void DeckPicker::draw_deck(const duel::DeckFile& file, Rect tile, bool is_picked, bool is_hovered) {
    Canvas& canvas = app_.drawing.canvas;
    if (is_picked) canvas.glow(tile.inset(-2), 12, 18, rgb(0xffd878));
    draw_panel(canvas, tile, 1);
    const duel::CardId cover = cover_card(pool_, file.deck);
    if (cover != duel::CardId::none)
        faces_.painter.draw(
            faces_.spec(cover), FaceForm::cover,
            Pose{{tile.centre().x, tile.y + 4 + cover_size.height / 2}, cover_size});
    if (file.deck.hero != duel::CardId::none)
        faces_.painter.draw(faces_.spec(file.deck.hero), FaceForm::portrait,
                            Pose{{tile.x + 35, tile.y + 110}, {56, 56}});
    if (is_picked || is_hovered)
        canvas.stroke(tile, 10, is_picked ? 3 : 2, rgb(0xffe08c, is_picked ? 1 : 0.7F));
    Rect words = padded(tile, 8, 142, 4);
    draw_heading(canvas, cut_top(words, 28, 2), file.name.in(language()), 19);
    const std::string about =
        file.about.empty() ? app_.say("decks.own") : file.about.in(language());
    const bool has_warning = choices_.warnings.contains(file.id);
    canvas.text(has_warning ? choices_.warnings.at(file.id) : about, padded(words, 2),
                {.size = 13,
                 .colour = rgb(has_warning ? 0xffc070 : 0xc9d1e2),
                 .vertical = Align::start,
                 .min_size = 10});
}

void DeckPicker::draw_decks(Widgets& widgets) {
    const GridLayout grid{list_page().main.body, 4, 246, {14, 14}};
    const std::size_t first = page_ * decks_a_page;
    for (std::size_t i = first; i < std::min(first + decks_a_page, choices_.decks.size()); ++i) {
        const Rect tile = grid.cell(i - first);
        const Widgets::Touch touch = widgets.area("deck." + std::to_string(i), tile);
        if (touch.is_clicked) picked_ = choices_.decks[i].id;
        draw_deck(choices_.decks[i], tile, i == choices_.place_of(picked_), touch.is_hovered);
    }
    draw_page_buttons(widgets);
}

void DeckPicker::draw_page_buttons(Widgets& widgets) {
    // The starters fill a page, so a button names the kind of deck that only its page has.
    const auto has = [&](std::size_t page, bool saved) {
        const std::size_t end = std::min((page + 1) * decks_a_page, choices_.decks.size());
        for (std::size_t i = page * decks_a_page; i < end; ++i)
            if (choices_.decks[i].id.starts_with(saved_deck_mark) == saved) return true;
        return false;
    };
    const auto turn_to = [&](std::size_t page, const char* id, Rect rect) {
        const auto adds = [&](bool saved) { return has(page, saved) && !has(page_, saved); };
        const char* label = adds(true)    ? "decks.page.saved"
                            : adds(false) ? "decks.page.starters"
                                          : id;
        if (widgets.button(id, app_.say(label), rect, Emphasis::plain)) page_ = page;
    };
    const Rect row = right_strip(padded(list_page().main.header, 0, 10, 4), 260);
    if (page_ > 0) turn_to(page_ - 1, "control.previous_page", column_of(row, 0, 2, 8));
    if ((page_ + 1) * decks_a_page < choices_.decks.size())
        turn_to(page_ + 1, "control.next_page", column_of(row, 1, 2, 8));
}

void DeckPicker::draw_list(Widgets& widgets, Rect list_panel) {
    Canvas& canvas = app_.drawing.canvas;
    const duel::Deck& deck = this->deck().deck;
    std::vector<std::pair<duel::CardId, int>> lines = counted(pool_, deck);
    if (lines.size() > duel::deck_size) lines.resize(duel::deck_size);
    if (deck.hero != duel::CardId::none) lines.insert(lines.begin(), {pool_[deck.hero].power, 0});
    draw_frame(app_.drawing, list_panel);
    const float step =
        std::min(27.F, std::floor((list_panel.height - 40) / static_cast<float>(lines.size())));
    Rect row = top_strip(padded(list_panel, 16, 20), step);
    for (const auto& [card, copies] : lines) {
        const bool is_hovered =
            widgets.area("card." + std::to_string(index_of(card)), row, WidgetState::Use::look)
                .is_hovered;
        if (is_hovered) canvas.fill(row, 6, colours::raised);
        faces_.painter.draw_gem({GemKind::cost, pool_[card].cost},
                                Box({row.x + 16, row.centre().y}, {step - 2, step - 2}));
        canvas.text(pool_[card].name(language()), left_strip(padded(row, 34), 180),
                    {.size = 14, .align = Align::start, .wrap = false, .min_size = 10});
        canvas.text(copies == 0 ? app_.say("type.power") : "×" + std::to_string(copies),
                    padded(row, {.left = 200, .right = 8}),
                    {.size = 13,
                     .colour = colours::gold,
                     .align = Align::end,
                     .wrap = false,
                     .min_size = 10});
        if (is_hovered) {
            const Point centre{list_panel.x - 156, std::clamp(row.centre().y, 230.F, 400.F)};
            canvas.glow({centre, zoomed_card_size}, 16, 22, colours::black.faded(0.7F));
            faces_.draw(faces_.printed(card), FaceForm::card, Pose{centre, zoomed_card_size});
        }
        row.y += step;
    }
}

}  // namespace cardhall::ui
