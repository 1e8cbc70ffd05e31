// The palette of a `GraphPane`.
#include "engine/core/unicode.hpp"
#include "engine/duel/design/presets.hpp"
#include "ui/screens/workshop/graph_pane.hpp"

namespace cardhall::ui::workshop {
namespace {

PaletteTab tab_for(design::Sort sort) {
    using enum design::Sort;
    if (sort == effect || sort == option) return PaletteTab::what;
    if (sort == cards || sort == pool) return PaletteTab::who;
    if (sort == amount || sort == range) return PaletteTab::amount;
    return sort == condition ? PaletteTab::check : PaletteTab::when;
}

}  // namespace

void GraphPane::draw_palette_tabs(Sheet& sheet, Rect area) {
    using enum design::Sort;
    constexpr std::array sorts{ability, effect, cards, condition, amount};
    const float width = (area.width + 2) / enum_count<PaletteTab> - 2;
    for (const PaletteTab tab : enum_values<PaletteTab>) {
        const Rect rect = cut_left(area, width, 2);
        const std::string key = "palette." + std::string(name_of(tab));
        const Sheet::Touch touch = sheet.area(key, rect);
        const bool is_open = tab == tab_ && search_.empty();
        canvas_.fill(rect, 5,
                     colour_of(sorts.at(index_of(tab)))
                         .lit(is_open            ? 0.8F
                              : touch.is_hovered ? 0.5F
                                                 : 0.3F));
        if (is_open) canvas_.stroke(rect, 5, 1.5F, inks::heading);
        write_line(hall_, hall_.say(key), rect,
                   {12, is_open ? colours::white : inks::soft, Align::centre, true});
        if (!touch.is_clicked) continue;
        tab_ = tab;
        search_.clear();
        palette_offset_ = 0;
    }
}

void GraphPane::add_piece(const Piece& piece) {
    bench_.draft.edit([&](design::Graph& graph) {
        const design::BlockId added = piece.add(graph);
        link_near(graph, added, bench_.selected);
        bench_.select(added);
    });
    // On to what the card now lacks.
    const PaletteTab before = std::exchange(tab_, PaletteTab::what);
    for (const design::Flaw& flaw : bench_.draft.proof().flaws) {
        const design::Field* field =
            bench_.draft.graph().find(flaw.port.block)->shape->field(flaw.port.field);
        if (!flaw.cause.empty() || field == nullptr || field->takes != design::Field::Takes::part)
            continue;
        tab_ = tab_for(field->sort);
        if (flaw.port.block == bench_.selected) break;
    }
    if (tab_ != before || !search_.empty()) palette_offset_ = 0;
    search_.clear();
}

void GraphPane::draw_palette(Sheet& sheet, Rect area) {
    const Catalogue& catalogue = bench_.catalogue();
    if (std::exchange(pieces_language_, catalogue.language()) != catalogue.language() ||
        pieces_.empty())
        pieces_ = pieces(catalogue);
    const std::string before = search_;
    const bool is_entered = sheet.field("palette.search", cut_top(area, 30, 5), search_, 40, false,
                                        {hall_.say("editor.palette")});
    if (search_ != before) palette_offset_ = 0;
    draw_palette_tabs(sheet, cut_top(area, 26, 5));
    const std::string wanted = fold_name(search_);
    std::vector<const Piece*> found;
    for (const Piece& piece : pieces_) {
        if (wanted.empty() ? tab_for(piece.sort) == tab_
                           : fold_name(piece.label + piece.id).find(wanted) != std::string::npos)
            found.push_back(&piece);
    }
    if (!wanted.empty())
        std::ranges::stable_partition(found, [&](const Piece* one) {
            return fold_name(one->label).starts_with(wanted) || one->id.ends_with('.' + wanted);
        });
    const Piece* picked = is_entered && !found.empty() ? found.front() : nullptr;
    for (const auto& [index, rect] :
         sheet.rows("palette", area, 25, found.size(), palette_offset_)) {
        const Piece& piece = *found[index];
        const Sheet::Touch touch = sheet.area("piece." + piece.id, rect, Desk::Use::carry);
        if (touch.is_clicked) picked = &piece;
        if (touch.is_hovered)
            bench_.help =
                catalogue.name("design.sort", piece.sort) + hall_.say("room.dot") + piece.help;
        Rect row = draw_row(hall_, {rect.x, rect.y, rect.width, rect.height + 2}, touch.is_hovered);
        canvas_.fill_circle(cut_left(row, 8, 8).centre(), 5, colour_of(piece.sort));
        write_line(hall_, piece.label, row, {13});
    }
    if (picked != nullptr) add_piece(*picked);
}

void GraphPane::draw_carried() {
    const Desk::Drag* drag = hall_.desk.drag_of("piece.");
    const auto piece = drag != nullptr ? std::ranges::find(pieces_, drag->id.substr(6), &Piece::id)
                                       : pieces_.end();
    if (piece == pieces_.end() || drag->is_dropped) return;
    const Rect plate{drag->at.x + 8, drag->at.y + 8, 178, node_head_height};
    canvas_.fill(plate, 6, colour_of(piece->sort).lit(0.6F));
    write_line(hall_, piece->label, plate.inset(3), {13, colours::white, Align::centre, true});
}

}  // namespace cardhall::ui::workshop
