#include "ui/games/duel/builder/deck_pane.hpp"

#include <fmt/format.h>

#include "engine/games/duel/decks/saved_decks.hpp"
#include "engine/games/duel/library/completion.hpp"
#include "engine/games/duel/text/names.hpp"
#include "ui/games/duel/builder/dialogs.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"
#include "ui/widgets/rows.hpp"

namespace cardhall::ui::builder {
namespace {

constexpr float deck_line_height = 22;

}  // namespace

std::optional<Collection::Tile> DeckPane::draw(Widgets& widgets, Rect area) {
    Rect top = cut_top(area, 36, 4);
    if (!draft_.pool().formats.empty()) draw_format(widgets, cut_right(top, 116, 4));
    draw_name(widgets, top);
    const Rect hero = cut_top(area, 46, 4);
    const Widgets::Touch touch = draw_hero(widgets, hero);
    draw_faults(widgets, cut_bottom(area, 36, 2));
    draw_curve(cut_bottom(area, 56, 2));
    std::optional<Collection::Tile> pointed = draw_lines(widgets, area);
    if (touch.is_hovered && draft_.file().deck.hero != duel::CardId::none)
        pointed = {draft_.file().deck.hero, hero, touch};
    return pointed;
}

void DeckPane::draw_name(Widgets& widgets, Rect area) {
    std::string name = draft_.file().name.in(language());
    widgets.field("builder.name", area, name, duel::max_deck_name_length, false,
                  {app_.say("builder.untitled")});
    if (name != draft_.file().name.in(language()))
        draft_.edit([&](duel::DeckFile& file) { file.name = Translated(name); }, "name");
}

void DeckPane::draw_format(Widgets& widgets, Rect area) {
    const Catalogue& catalogue = app_.drawing.catalogue;
    const duel::Pool& pool = draft_.pool();
    if (!widgets.drop_down("builder.format", area, format_name(catalogue, pool.format))) return;
    PickList list{.heading = app_.say("options.duel.format"), .beside = area, .width = 520};
    const auto offer = [&](const duel::GameFormat& format) {
        const auto pick = [this, id = format.id] {
            draft_.edit([&](duel::DeckFile& file) { file.format = id; });
        };
        list.choices.push_back({"format." + format.id, format_name(catalogue, format), pick,
                                format_differences(pool, catalogue, format),
                                format.id == pool.format.id});
    };
    offer({});
    for (const duel::GameFormat& format : pool.formats) {
        if (draft_.library()->in_format(format.id)) offer(format);
    }
    dialogs_.open(picker(app_, std::move(list)));
}

Widgets::Touch DeckPane::draw_hero(Widgets& widgets, Rect area) {
    const duel::CardId hero = draft_.file().deck.hero;
    const bool is_full = draft_.size() == draft_.full_size();
    write_line(app_, fmt::format("{}/{}", draft_.size(), draft_.full_size()),
               cut_right(area, 66, 6),
               {20,
                is_full                              ? inks::fine
                : draft_.size() > draft_.full_size() ? inks::alarm
                                                     : colours::ivory,
                Align::end, true});
    const Widgets::Touch touch = widgets.area("builder.hero", area);
    if (touch.is_clicked) dialogs_.open(hero_dialog(app_, draft_));
    Rect row = draw_row(app_, padded(area, {.bottom = -4}), touch.is_hovered);
    if (hero == duel::CardId::none) {
        write_line(app_, app_.say("builder.pick_hero"), row, {15, inks::wary, Align::start, true});
        return touch;
    }
    DuelFaces& faces = collection_.faces();
    faces.painter.draw(faces.spec(hero), FaceForm::portrait,
                       Pose{cut_left(row, 36, 10).centre(), {42, 42}});
    row = with_height(row, 38);
    const duel::Definition& card = draft_.pool()[hero];
    write_line(app_, card.name(language()), cut_top(row, 21),
               {15, colours::ivory, Align::start, true});
    write_line(
        app_,
        app_.say("builder.change_hero",
                 {{"faction", faction_name(draft_.pool(), app_.drawing.catalogue, card.faction)}}),
        row, {12, inks::faint});
    return touch;
}

std::optional<Collection::Tile> DeckPane::draw_lines(Widgets& widgets, Rect area) {
    const std::vector<std::pair<std::string, int>> missing(draft_.file().missing.begin(),
                                                           draft_.file().missing.end());
    const std::vector<std::pair<duel::CardId, int>> lines =
        counted(draft_.pool(), draft_.file().deck);
    if (lines.empty() && missing.empty())
        write_empty(app_, "card-pickup", "builder.empty", padded(area, -36));
    if (const auto found = std::ranges::find(lines, std::exchange(revealed_, {}),
                                             &std::pair<duel::CardId, int>::first);
        found != lines.end()) {
        const float top =
            deck_line_height * static_cast<float>(std::ssize(missing) + (found - lines.begin()));
        offset_ = std::clamp(offset_, top + 2 * deck_line_height - area.height, top);
    }
    std::optional<Collection::Tile> pointed;
    for (const auto& [index, rect] : widgets.rows("builder.lines", area, deck_line_height,
                                                  missing.size() + lines.size(), offset_)) {
        if (index < missing.size()) {
            draw_missing(widgets, missing[index].first, missing[index].second, rect);
            continue;
        }
        const auto [card, copies] = lines[index - missing.size()];
        if (const Widgets::Touch touch = draw_line(widgets, card, copies, rect); touch.is_hovered)
            pointed = {card, rect, touch};
    }
    return pointed;
}

Widgets::Touch DeckPane::draw_line(Widgets& widgets, duel::CardId card, int copies, Rect rect) {
    const duel::Pool& pool = draft_.pool();
    const duel::Definition& line = pool[card];
    const Widgets::Touch touch = widgets.area("line." + line.id, rect, WidgetState::Use::carry);
    if (touch.is_clicked) draft_.remove(card);
    DuelFaces& faces = collection_.faces();
    const Colour plate = frame_colour(pool[line.faction]);
    rect.height -= 2;
    app_.drawing.canvas.fill(rect, 5, plate.faded(touch.is_hovered ? 0.95F : 0.45F));
    faces.painter.draw_gem({GemKind::cost, line.cost},
                           Box(cut_left(rect, 24, 6).centre(), {21, 21}));
    write_line(
        app_,
        line.rarity == duel::Rarity::legendary && copies == 1 ? "★" : "×" + std::to_string(copies),
        cut_right(rect, 34), {13, colours::gold, Align::centre, true});
    const duel::Faction own = pool[draft_.file().deck.hero].faction;
    const bool is_at_fault = draft_.is_banned(card) || copies > line.copies_allowed() ||
                             !line.collectible ||
                             (line.faction != duel::Faction::neutral && line.faction != own);
    write_line(app_, line.name(language()), rect, {14, is_at_fault ? inks::alarm : colours::ivory});
    return touch;
}

void DeckPane::draw_missing(Widgets& widgets, const std::string& name, int copies, Rect rect) {
    const Widgets::Touch touch = widgets.area("missing." + name, rect);
    if (touch.is_clicked) draft_.edit([&](duel::DeckFile& file) { file.missing.erase(name); });
    rect.height -= 2;
    app_.drawing.canvas.fill(rect, 5, rgb(0x4a3418, touch.is_hovered ? 1 : 0.6F));
    write_line(app_, "?", cut_left(rect, 24, 6), {14, inks::wary, Align::centre, true});
    write_line(app_, "×" + std::to_string(copies), cut_right(rect, 34),
               {13, inks::wary, Align::centre, true});
    write_line(app_, name, rect, {14, inks::wary});
}

void DeckPane::draw_curve(Rect area) {
    const duel::ManaCurve curve = curve_of(draft_.pool(), draft_.file().deck);
    const auto tallest = static_cast<float>(std::max(8, std::ranges::max(curve)));
    const float width = std::floor(area.width / static_cast<float>(curve.size()));
    for (std::size_t i = 0; i < curve.size(); ++i) {
        Rect column = cut_left(area, width);
        write_line(app_,
                   i == 0 ? "0–1" : std::to_string(i + 1) + (i + 1 == curve.size() ? "+" : ""),
                   cut_bottom(column, 15), {11, inks::own, Align::centre, true});
        column = padded(column, 4);
        app_.drawing.canvas.fill(column, 0, rgb(0x060912));
        Rect filled = column;
        app_.drawing.canvas.fill(
            cut_bottom(filled,
                       std::round(column.height * static_cast<float>(curve.at(i)) / tallest)),
            0, rgb(0x3c64b4));
        if (curve.at(i) > 0)
            write_line(app_, std::to_string(curve.at(i)), cut_bottom(column, 18),
                       {12, colours::ivory, Align::centre, true});
    }
}

void DeckPane::draw_faults(Widgets& widgets, Rect area) {
    const std::vector<std::string> faults = draft_.faults();
    std::string text = faults.empty() ? app_.say("builder.legal") : faults.front();
    if (faults.size() > 1) {
        text += ' ' + app_.drawing.catalogue.count("builder.more_faults",
                                                   static_cast<int>(faults.size()) - 1);
        std::string all;
        for (const std::string& fault : faults) all += (all.empty() ? "" : "\n") + fault;
        if (widgets.area("builder.faults", area).is_clicked)
            dialogs_.ask({app_.say("builder.faults"),
                          all,
                          {{"control.close", {}, Emphasis::primary}},
                          inks::wary,
                          Align::start});
    }
    app_.drawing.canvas.text(text, area,
                             {.size = 13,
                              .colour = faults.empty() ? inks::fine : inks::wary,
                              .min_size = 10,
                              .line_height = 1.15F});
}

}  // namespace cardhall::ui::builder
