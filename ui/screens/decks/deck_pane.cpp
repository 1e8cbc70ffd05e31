#include "ui/screens/decks/deck_pane.hpp"

#include <fmt/format.h>

#include "engine/duel/decks/completion.hpp"
#include "engine/duel/decks/saved_decks.hpp"
#include "ui/screens/decks/dialogs.hpp"
#include "ui/tables/duel/art/tones.hpp"

namespace cardhall::ui::decks {
namespace {

constexpr float deck_line_height = 22;

}  // namespace

std::optional<Collection::Tile> DeckPane::draw(Sheet& sheet, Rect area) {
    draw_name(sheet, cut_top(area, 36, 4));
    const Rect hero = cut_top(area, 46, 4);
    const Sheet::Touch touch = draw_hero(sheet, hero);
    draw_faults(sheet, cut_bottom(area, 36, 2));
    draw_curve(cut_bottom(area, 56, 2));
    std::optional<Collection::Tile> pointed = draw_lines(sheet, area);
    if (touch.is_hovered && draft_.file().deck.hero != duel::CardId::none)
        pointed = {draft_.file().deck.hero, hero, touch};
    return pointed;
}

void DeckPane::draw_name(Sheet& sheet, Rect area) {
    std::string name = draft_.file().name.in(language());
    sheet.field("builder.name", area, name, duel::max_deck_name_length, false,
                {hall_.say("builder.untitled")});
    if (name != draft_.file().name.in(language()))
        draft_.edit([&](duel::DeckFile& file) { file.name = {{name}}; }, "name");
}

Sheet::Touch DeckPane::draw_hero(Sheet& sheet, Rect area) {
    const duel::CardId hero = draft_.file().deck.hero;
    const bool is_full = draft_.size() == duel::deck_size;
    write_line(hall_, fmt::format("{}/{}", draft_.size(), duel::deck_size), cut_right(area, 66, 6),
               {20,
                is_full                           ? inks::fine
                : draft_.size() > duel::deck_size ? inks::alarm
                                                  : colours::ivory,
                Align::end, true});
    const Sheet::Touch touch = sheet.area("builder.hero", area);
    if (touch.is_clicked) front_.open(hero_dialog(hall_, draft_));
    Rect row = draw_row(hall_, {area.x, area.y, area.width, area.height + 4}, touch.is_hovered);
    if (hero == duel::CardId::none) {
        write_line(hall_, hall_.say("builder.pick_hero"), row,
                   {15, inks::wary, Align::start, true});
        return touch;
    }
    DuelFaces& faces = collection_.faces();
    faces.painter.draw(faces.spec(hero), FaceForm::portrait,
                       Pose{cut_left(row, 36, 10).centre(), {42, 42}});
    row = with_height(row, 38);
    const duel::Definition& card = draft_.pool()[hero];
    write_line(hall_, card.name(language()), cut_top(row, 21),
               {15, colours::ivory, Align::start, true});
    write_line(hall_,
               hall_.say("builder.change_hero",
                         {{"faction", hall_.easel.catalogue.name("faction", card.faction)}}),
               row, {12, inks::faint});
    return touch;
}

std::optional<Collection::Tile> DeckPane::draw_lines(Sheet& sheet, Rect area) {
    const std::vector<std::pair<std::string, int>> missing(draft_.file().missing.begin(),
                                                           draft_.file().missing.end());
    const std::vector<std::pair<duel::CardId, int>> lines =
        counted(draft_.pool(), draft_.file().deck);
    if (lines.empty() && missing.empty())
        write_empty(hall_, "card-pickup", "builder.empty",
                    {area.x - 36, area.y, area.width + 72, area.height});
    if (const auto found = std::ranges::find(lines, std::exchange(revealed_, {}),
                                             &std::pair<duel::CardId, int>::first);
        found != lines.end()) {
        const float top =
            deck_line_height * static_cast<float>(std::ssize(missing) + (found - lines.begin()));
        offset_ = std::clamp(offset_, top + 2 * deck_line_height - area.height, top);
    }
    std::optional<Collection::Tile> pointed;
    for (const auto& [index, rect] : sheet.rows("builder.lines", area, deck_line_height,
                                                missing.size() + lines.size(), offset_)) {
        if (index < missing.size()) {
            draw_missing(sheet, missing[index].first, missing[index].second, rect);
            continue;
        }
        const auto [card, copies] = lines[index - missing.size()];
        if (const Sheet::Touch touch = draw_line(sheet, card, copies, rect); touch.is_hovered)
            pointed = {card, rect, touch};
    }
    return pointed;
}

Sheet::Touch DeckPane::draw_line(Sheet& sheet, duel::CardId card, int copies, Rect rect) {
    const duel::Pool& pool = draft_.pool();
    const duel::Definition& line = pool[card];
    const Sheet::Touch touch = sheet.area("line." + line.id, rect, Desk::Use::carry);
    if (touch.is_clicked) draft_.remove(card);
    DuelFaces& faces = collection_.faces();
    const Colour plate = frame_colour(enum_named<Palette>(name_of(line.faction)).value());
    rect.height -= 2;
    hall_.easel.canvas.fill(rect, 5, plate.faded(touch.is_hovered ? 0.95F : 0.45F));
    faces.painter.draw_gem({GemKind::cost, line.cost},
                           Box(cut_left(rect, 24, 6).centre(), {21, 21}));
    write_line(
        hall_,
        line.rarity == duel::Rarity::legendary && copies == 1 ? "★" : "×" + std::to_string(copies),
        cut_right(rect, 34), {13, colours::gold, Align::centre, true});
    const duel::Faction own = pool[draft_.file().deck.hero].faction;
    const bool is_at_fault = draft_.is_banned(card) || copies > line.copies_allowed() ||
                             !line.collectible ||
                             (line.faction != duel::Faction::neutral && line.faction != own);
    write_line(hall_, line.name(language()), rect,
               {14, is_at_fault ? inks::alarm : colours::ivory});
    return touch;
}

void DeckPane::draw_missing(Sheet& sheet, const std::string& name, int copies, Rect rect) {
    const Sheet::Touch touch = sheet.area("missing." + name, rect);
    if (touch.is_clicked) draft_.edit([&](duel::DeckFile& file) { file.missing.erase(name); });
    rect.height -= 2;
    hall_.easel.canvas.fill(rect, 5, rgb(0x4a3418, touch.is_hovered ? 1 : 0.6F));
    write_line(hall_, "?", cut_left(rect, 24, 6), {14, inks::wary, Align::centre, true});
    write_line(hall_, "×" + std::to_string(copies), cut_right(rect, 34),
               {13, inks::wary, Align::centre, true});
    write_line(hall_, name, rect, {14, inks::wary});
}

void DeckPane::draw_curve(Rect area) {
    const duel::ManaCurve curve = curve_of(draft_.pool(), draft_.file().deck);
    const auto tallest = static_cast<float>(std::max(8, std::ranges::max(curve)));
    const float width = std::floor(area.width / static_cast<float>(curve.size()));
    for (std::size_t i = 0; i < curve.size(); ++i) {
        Rect column = cut_left(area, width);
        write_line(hall_,
                   i == 0 ? "0–1" : std::to_string(i + 1) + (i + 1 == curve.size() ? "+" : ""),
                   cut_bottom(column, 15), {11, inks::own, Align::centre, true});
        column = {column.x + 4, column.y, column.width - 8, column.height};
        hall_.easel.canvas.fill(column, 0, rgb(0x060912));
        Rect filled = column;
        hall_.easel.canvas.fill(
            cut_bottom(filled,
                       std::round(column.height * static_cast<float>(curve.at(i)) / tallest)),
            0, rgb(0x3c64b4));
        if (curve.at(i) > 0)
            write_line(hall_, std::to_string(curve.at(i)), cut_bottom(column, 18),
                       {12, colours::ivory, Align::centre, true});
    }
}

void DeckPane::draw_faults(Sheet& sheet, Rect area) {
    const std::vector<std::string> faults = draft_.faults();
    std::string text = faults.empty() ? hall_.say("builder.legal") : faults.front();
    if (faults.size() > 1) {
        text += ' ' + hall_.easel.catalogue.count("builder.more_faults",
                                                  static_cast<int>(faults.size()) - 1);
        std::string all;
        for (const std::string& fault : faults) all += (all.empty() ? "" : "\n") + fault;
        if (sheet.area("builder.faults", area).is_clicked)
            front_.ask({hall_.say("builder.faults"),
                        all,
                        {{"control.close", {}, Emphasis::primary}},
                        inks::wary,
                        Align::start});
    }
    hall_.easel.canvas.text(text, area,
                            {.size = 13,
                             .colour = faults.empty() ? inks::fine : inks::wary,
                             .min_size = 10,
                             .line_height = 1.15F});
}

}  // namespace cardhall::ui::decks
