#include "ui/games/duel/run/parts.hpp"

#include "ui/games/duel/art/card_list.hpp"
#include "ui/games/duel/art/landscape.hpp"

namespace cardhall::ui::run {
namespace {

/// Returns whether it is.
bool note_if_pointed_at(RunContext& context, Widgets& widgets, const std::string& id, CardId card,
                        Rect rect) {
    const bool is_hovered = widgets.area(id, rect, WidgetState::Use::look).is_hovered;
    if (is_hovered) context.pointed_at = {card, rect};
    return is_hovered;
}

void draw_deck_list(RunContext& context, Widgets& widgets, const duel::Deck& deck, Rect list) {
    const std::vector<std::pair<CardId, int>> lines = counted(context.pool(), deck);
    const float pitch = std::min(26.F, std::floor(list.height / static_cast<float>(lines.size())));
    for (const auto& [card, copies] : lines) {
        const Rect bar = cut_top(list, pitch - 2, 2);
        const bool is_hovered =
            note_if_pointed_at(context, widgets, "run.deck." + context.pool()[card].id, card, bar);
        paint_card_bar(context.app.drawing, context.pool(), context.faces(), card, bar,
                       {copies_tag(copies), is_hovered});
    }
}

}  // namespace

void draw_scenery(RunContext& context, Rect area, float brightness) {
    const DrawContext& drawing = context.app.drawing;
    const duel::run::Act& act = context.course().acts[context.run() ? context.run()->act : 0];
    drawing.canvas.fill(area, 9, colours::panel);
    // One picture serves every page, and is dimmed as it is drawn.
    drawing.painter.draw(landscape(act.backdrop, act.light, area.size()), Box(area));
    drawing.canvas.fill(area, 9, colours::black.faded(1 - brightness));
    drawing.canvas.stroke(area, 9, 2, {rgb(0xe6c478), rgb(0x86621f)});
}

void draw_treasures(RunContext& context, Widgets& widgets, const std::string& id,
                    std::span<const std::string> treasures, Rect row) {
    const float side = row.height;
    const float pitch = std::min(
        side + 3, (row.width - side) / std::max(1.F, static_cast<float>(treasures.size()) - 1));
    for (const std::string& name : treasures) {
        const CardId treasure = context.course().card(name);
        const Rect place = cut_left(row, side, pitch - side);
        paint_treasure(context.app.drawing, context.pool()[treasure], place);
        note_if_pointed_at(context, widgets, std::string(id).append(".").append(name), treasure,
                           place);
    }
}

void draw_belongings(RunContext& context, Widgets& widgets, const Belongings& shown, Rect panel) {
    AppContext& app = context.app;
    DuelFaces& faces = context.faces();
    const CardId power = context.pool()[shown.deck.hero].power;
    draw_frame(app.drawing, panel);
    Rect rest = padded(panel, 20, 22, 22);
    write_line(app, context.name_of(shown.deck.hero), cut_top(rest, 24, 6),
               {16, inks::heading, Align::centre, true});
    const Rect head = cut_top(rest, 84, 10);
    const Point middle = head.centre();
    faces.draw_face(faces.printed(shown.deck.hero), FaceForm::portrait, Pose{middle, {84, 84}});
    faces.painter.draw_gem({GemKind::health, shown.health}, Box(middle + Point{-80, 8}, {52, 52}));
    const Rect button = Rect::around(middle + Point{80, 8}, {58, 58});
    faces.draw(faces.printed(power), FaceForm::button, Pose{button.centre(), button.size()});
    note_if_pointed_at(context, widgets, "run.power", power, button);
    if (!shown.treasures.empty())
        draw_treasures(context, widgets, "run.treasure", shown.treasures, cut_top(rest, 38, 8));
    write_line(
        app,
        app.drawing.catalogue.count("packs.pack.cards", static_cast<int>(shown.deck.cards.size())),
        cut_top(rest, 20, 4), {13, inks::faint, Align::centre});
    draw_deck_list(context, widgets, shown.deck, rest);
}

void draw_banner(RunContext& context, Rect& area, const std::string& heading,
                 const std::string& line) {
    const DrawContext& drawing = context.app.drawing;
    const Rect band = with_width(cut_top(area, 60, 8), 720);
    drawing.painter.draw(ornaments::ribbon(band.size(), rgb(0x27407c)), Box(band));
    draw_heading(drawing.canvas, padded(band, 110), heading, 34, rgb(0xfff4d6));
    drawing.canvas.text(line, cut_top(area, 28, 6),
                        {.size = 17, .colour = rgb(0xffe9a8), .min_size = 12, .shadow = true});
}

void draw_pointed_at(RunContext& context) {
    if (!context.pointed_at) return;
    const DrawContext& drawing = context.app.drawing;
    const auto [card, beside] = *std::exchange(context.pointed_at, std::nullopt);
    if (std::ranges::count(context.course().treasures, card, &duel::run::Treasure::card) == 0)
        return paint_enlarged(drawing, context.pool(), context.faces(), card, beside);
    const bool is_at_the_right = beside.centre().x > table_area.centre().x;
    paint_notes(drawing, {note_on_card(context.pool(), drawing.catalogue, card)},
                is_at_the_right ? beside.x - note_width - 6 : beside.right() + 6, beside.y);
}

}  // namespace cardhall::ui::run
