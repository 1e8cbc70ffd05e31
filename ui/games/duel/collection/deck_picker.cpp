#include "ui/games/duel/collection/deck_picker.hpp"

#include <numeric>
#include "engine/core/unicode.hpp"
#include "engine/games/duel/decks/card_query.hpp"
#include "engine/games/duel/text/names.hpp"
#include "engine/record/record_report.hpp"
#include "engine/text/languages.hpp"
#include "ui/games/duel/art/notes.hpp"
#include "ui/widgets/bot_mark.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"

namespace cardhall::ui {
namespace {

constexpr std::size_t decks_a_row = 4;
constexpr std::size_t most_lines_listed = 30;
constexpr float deck_row_height = 256;

/// In every language: its name, its hero and faction, and its cards.
std::string searched_text(const duel::Pool& pool, const duel::DeckFile& file) {
    std::string text;
    const auto add = [&](const Translated& name) {
        for (const std::string& one : name.texts()) text.append(fold_name(one)).push_back('\n');
    };
    add(file.name);
    add(pool[file.deck.hero].noun.name);
    for (const ListedLanguage& one : languages())
        text.append(fold_name(faction_name(pool, catalogue_of(one.language),
                                           pool[file.deck.hero].faction)))
            .push_back('\n');
    for (const auto& [card, copies] : counted(pool, file.deck)) add(pool[card].noun.name);
    return text;
}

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
      faces_(pool_, app.drawing) {
    find_decks();
    const auto place = static_cast<std::size_t>(
        std::ranges::find(found_, choices_.place_of(picked)) - found_.begin());
    const std::size_t row = place / decks_a_row;
    offset_ = static_cast<float>(row - std::min<std::size_t>(row, 1)) * deck_row_height;
}

void DeckPicker::find_decks() {
    const std::vector<duel::QueryTerm> terms = duel::read_query(search_).terms;
    for (std::size_t i = texts_.size(); !terms.empty() && i < choices_.decks.size(); ++i)
        texts_.push_back(searched_text(pool_, choices_.decks[i]));
    found_.resize(choices_.decks.size());
    std::iota(found_.begin(), found_.end(), 0);
    std::erase_if(found_, [&](std::size_t deck) {
        return std::ranges::any_of(terms, [&](const duel::QueryTerm& term) {
            return (texts_[deck].find(term.words) == std::string::npos) != term.is_negated;
        });
    });
    std::ranges::stable_partition(found_, [&](std::size_t deck) {
        return choices_.decks[deck].id.starts_with(saved_deck_mark);
    });
    searched_ = search_;
    offset_ = 0;
}

std::optional<BotLevel> DeckPicker::best_beaten_by(const duel::DeckFile& file) {
    if (std::exchange(record_, app_.record.record()) != app_.record.record()) marks_.clear();
    const auto [mark, is_new] = marks_.try_emplace(file.id);
    if (is_new)
        mark->second =
            best_bot_beaten(record_->matches, {.id = file.id, .list = list_mark(pool_, file.deck)});
    return mark->second;
}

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
    if (const std::optional<BotLevel> beaten = best_beaten_by(file))
        draw_bot_mark(app_, *beaten, {tile.right() - 10 - bot_mark_size.width / 2, tile.y + 120});
    if (is_picked || is_hovered)
        canvas.stroke(tile, 10, is_picked ? 3 : 2, rgb(0xffe08c, is_picked ? 1 : 0.7F));
    Rect words = padded(tile, 8, 142, 4);
    draw_heading(canvas, cut_top(words, 28, 2), file.name.in(language()), 19);
    std::string about = file.about.empty() ? app_.say("decks.own") : file.about.in(language());
    if (const auto format = std::ranges::find(pool_.formats, file.format, &duel::GameFormat::id);
        format != pool_.formats.end() && format->id != pool_.format.id)
        about = app_.say("decks.for_format", {{"format", format->name.in(language())}});
    const bool has_warning = choices_.warnings.contains(file.id);
    canvas.text(has_warning ? choices_.warnings.at(file.id) : about, padded(words, 2),
                {.size = 13,
                 .colour = rgb(has_warning ? 0xffc070 : 0xc9d1e2),
                 .vertical = Align::start,
                 .min_size = 10});
}

void DeckPicker::draw_decks(Widgets& widgets) {
    const PageLayout page = list_page().main;
    widgets.field("decks.search", with_height(right_strip(page.header, 260), 38), search_, 60,
                  false, {app_.say("decks.search"), false, true});
    if (search_ != searched_) find_decks();
    if (found_.empty()) write_empty(app_, "magnifying-glass", "decks.none_found", page.body);
    const Rect area = padded(page.body, {.left = -4, .top = -4, .right = -12, .bottom = -6});
    for (const auto& [place, cell] :
         widgets.cells("decks.list", area, {std::floor(area.width / decks_a_row), deck_row_height},
                       found_.size(), offset_)) {
        const std::size_t deck = found_[place];
        const Rect tile = padded(cell, 4, 4, 6);
        const Widgets::Touch touch = widgets.area("deck." + std::to_string(deck), tile);
        if (touch.is_clicked) picked_ = choices_.decks[deck].id;
        draw_deck(choices_.decks[deck], tile, deck == choices_.place_of(picked_), touch.is_hovered);
    }
}

void DeckPicker::draw_list(Widgets& widgets, Rect list_panel) {
    Canvas& canvas = app_.drawing.canvas;
    const duel::Deck& deck = this->deck().deck;
    std::vector<std::pair<duel::CardId, int>> lines = counted(pool_, deck);
    const std::size_t left_out =
        lines.size() > most_lines_listed ? lines.size() - most_lines_listed + 1 : 0;
    lines.resize(lines.size() - left_out);
    if (deck.hero != duel::CardId::none) lines.insert(lines.begin(), {pool_[deck.hero].power, 0});
    draw_frame(app_.drawing, list_panel);
    const float step =
        std::min(27.F, std::floor((list_panel.height - 40) /
                                  static_cast<float>(lines.size() + (left_out > 0 ? 1 : 0))));
    Rect row = top_strip(padded(list_panel, 16, 20), step);
    if (left_out > 0)
        write_line(app_,
                   app_.drawing.catalogue.count("decks.more_cards", static_cast<int>(left_out)),
                   {row.x, row.y + step * static_cast<float>(lines.size()), row.width, step},
                   {13, inks::faint, Align::centre});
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
            const Rect zoom = Rect::around(centre, zoomed_card_size);
            paint_notes(app_.drawing,
                        notes_on_words(pool_, app_.drawing.catalogue, faces_.printed(card)),
                        zoom.x - 16 - note_width, zoom.y);
        }
        row.y += step;
    }
}

}  // namespace cardhall::ui
