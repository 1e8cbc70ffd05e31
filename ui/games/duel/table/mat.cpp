#include "ui/games/duel/table/mat.hpp"

#include "ui/games/duel/table/layout.hpp"
#include "ui/scene/table_materials.hpp"

namespace cardhall::ui {
namespace {

/// The stone that a hero, its weapon and its power stand on.
void paint_dais(Sketch& sketch, layout::Edge edge) {
    const Point centre = layout::hero(edge).centre;
    const Figure wings = Figure::chamfered(Rect::around(centre + Point{0, 4}, {300, 70}), 20, 35);
    sketch.glow_outside(wings, 10, colours::black.faded(0.8F));
    sketch.fill(wings, {rgb(0x4a5062), rgb(0x262a38)}, 8);
    sketch.rim(wings, 3, gilt);
    for (const duel::Zone zone : {duel::Zone::weapon, duel::Zone::power})
        paint_tray(sketch, Figure::circle(layout::in_row(zone, edge, 0, 1).centre, 27));
    const Figure niche = Figure::arch(Rect::around(centre, {112, 110}), 56, 12);
    sketch.glow_outside(niche, 10, colours::black.faded(0.8F));
    sketch.fill(niche, {rgb(0x343a4c), rgb(0x1a1e2a)});
    sketch.rim(niche, 2.5F, bronze);
}

void paint_mat(Sketch& sketch) {
    paint_wood(sketch);
    paint_cloth(sketch, layout::cloth, rgb(0x1b3c56));
    const Point middle = layout::cloth.centre();
    sketch.fill(Figure::line({layout::cloth.x + 18, middle.y},
                             {layout::cloth.right() - 18, middle.y}, 0.6F),
                colours::gold.faded(0.5F));
    paint_tray(sketch, Figure::chamfered(layout::phase_bar.inset(-1), 10, 12));
    for (const Rect tray : {layout::log_panel, layout::chain_area.inset(-2), layout::prompt})
        paint_tray(sketch, Figure::rounded(tray, 11));
    for (const layout::Edge edge : {layout::Edge::near, layout::Edge::far}) {
        paint_dais(sketch, edge);
        for (const Rect tray : {layout::name_plate(edge), layout::mana_tray(edge)})
            paint_tray(sketch, Figure::rounded(tray, 11));
        for (const duel::Zone zone : {duel::Zone::deck, duel::Zone::graveyard, duel::Zone::exile}) {
            const Pose pile = layout::pile(zone, edge);
            paint_tray(sketch, Figure::rounded(Rect::around(pile.centre, pile.size).inset(-3), 7));
        }
    }
    paint_lamplight(sketch, middle + Point{0, 60});
}

}  // namespace

Scenery duel_mat() {
    return {"duel", rgb(0x24160e), paint_mat};
}

}  // namespace cardhall::ui
