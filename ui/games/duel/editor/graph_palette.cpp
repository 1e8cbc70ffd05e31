// The palette of a `GraphPane`.
#include "engine/core/unicode.hpp"
#include "engine/games/duel/design/presets.hpp"
#include "ui/games/duel/editor/graph_pane.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"
#include "ui/widgets/rows.hpp"

namespace cardhall::ui::editor {
namespace {

PaletteTab tab_for(design::Sort sort) {
    using enum design::Sort;
    if (sort == effect || sort == option) return PaletteTab::what;
    if (sort == cards || sort == pool) return PaletteTab::who;
    if (sort == amount || sort == range) return PaletteTab::amount;
    return sort == condition ? PaletteTab::check : PaletteTab::when;
}

}  // namespace

void GraphPane::draw_palette_tabs(Widgets& widgets, Rect area) {
    using enum design::Sort;
    constexpr std::array sorts{ability, effect, cards, condition, amount};
    const float width = (area.width + 2) / enum_count<PaletteTab> - 2;
    for (const PaletteTab tab : enum_values<PaletteTab>) {
        const Rect rect = cut_left(area, width, 2);
        const std::string key = "palette." + std::string(name_of(tab));
        const Widgets::Touch touch = widgets.area(key, rect);
        const bool is_open = tab == tab_ && search_.empty();
        canvas_.fill(rect, 5,
                     colour_of(sorts.at(index_of(tab)))
                         .lit(is_open            ? 0.8F
                              : touch.is_hovered ? 0.5F
                                                 : 0.3F));
        if (is_open) canvas_.stroke(rect, 5, 1.5F, inks::heading);
        write_line(app_, app_.say(key), rect,
                   {12, is_open ? colours::white : inks::soft, Align::centre, true});
        if (!touch.is_clicked) continue;
        tab_ = tab;
        search_.clear();
        palette_offset_ = 0;
    }
}

void GraphPane::add_piece(const Piece& piece) {
    context_.draft.edit([&](design::Graph& graph) {
        const design::BlockId added = piece.add(graph);
        link_near(graph, added, context_.selected);
        context_.select(added);
    });
    // On to what the card now lacks.
    const PaletteTab before = std::exchange(tab_, PaletteTab::what);
    for (const design::CardFault& flaw : context_.draft.proof().faults) {
        const design::Field* field =
            context_.draft.graph().find(flaw.port.block)->shape->field(flaw.port.field);
        if (flaw.cause || field == nullptr || field->takes != design::Field::Takes::part) continue;
        tab_ = tab_for(field->sort);
        if (flaw.port.block == context_.selected) break;
    }
    if (tab_ != before || !search_.empty()) palette_offset_ = 0;
    search_.clear();
}

void GraphPane::draw_palette(Widgets& widgets, Rect area) {
    const Catalogue& catalogue = context_.catalogue();
    if (std::exchange(pieces_language_, catalogue.language()) != catalogue.language() ||
        pieces_.empty())
        pieces_ = pieces(catalogue);
    const std::string before = search_;
    const bool is_entered = widgets.field("palette.search", cut_top(area, 30, 5), search_, 40,
                                          false, {app_.say("editor.palette")});
    if (search_ != before) palette_offset_ = 0;
    draw_palette_tabs(widgets, cut_top(area, 26, 5));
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
         widgets.rows("palette", area, 25, found.size(), palette_offset_)) {
        const Piece& piece = *found[index];
        const Widgets::Touch touch =
            widgets.area("piece." + piece.id, rect, WidgetState::Use::carry);
        if (touch.is_clicked) picked = &piece;
        if (touch.is_hovered)
            context_.help =
                catalogue.name("design.sort", piece.sort) + app_.say("room.dot") + piece.help;
        Rect row = draw_row(app_, padded(rect, {.bottom = -2}), touch.is_hovered);
        canvas_.fill_circle(cut_left(row, 8, 8).centre(), 5, colour_of(piece.sort));
        write_line(app_, piece.label, row, {13});
    }
    if (picked != nullptr) add_piece(*picked);
}

void GraphPane::draw_carried() {
    const WidgetState::Drag* drag = app_.widget_state.drag_of("piece.");
    const auto piece = drag != nullptr ? std::ranges::find(pieces_, drag->id.substr(6), &Piece::id)
                                       : pieces_.end();
    if (piece == pieces_.end() || drag->is_dropped) return;
    const Rect plate{drag->at.x + 8, drag->at.y + 8, 178, node_head_height};
    canvas_.fill(plate, 6, colour_of(piece->sort).lit(0.6F));
    write_line(app_, piece->label, plate.inset(3), {13, colours::white, Align::centre, true});
}

}  // namespace cardhall::ui::editor
