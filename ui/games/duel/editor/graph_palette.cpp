// The palette of a `GraphPane`.
#include <imgui.h>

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

design::BlockId GraphPane::add_to(design::Graph& graph, const Piece& piece) const {
    const design::BlockId added = piece.add(graph);
    const design::CardFault* flaw = context_.named_flaw();
    // A field that is set, but wrongly, is not replaced unasked.
    const bool is_gap = flaw != nullptr && (!flaw->cause || flaw->port.field.empty());
    link_near(graph, added, context_.selected, is_gap ? flaw->port : design::Port{});
    return added;
}

std::string GraphPane::help_for(const Piece& piece) const {
    const Catalogue& catalogue = context_.catalogue();
    design::Graph graph = context_.draft.graph();
    const std::optional<design::Port> port = graph.holder_of(add_to(graph, piece));
    if (!port) return app_.say("editor.goes_nowhere", {{"help", piece.help}});
    const design::Shape& holder = *graph.find(port->block)->shape;
    return app_.say("editor.goes_to", {{"node", shape_label(catalogue, holder)},
                                       {"field", field_label(catalogue, holder, port->field)},
                                       {"help", piece.help}});
}

void GraphPane::add_piece(const Piece& piece) {
    context_.draft.edit([&](design::Graph& graph) { context_.select(add_to(graph, piece)); });
    // On to what the card now lacks.
    const PaletteTab before = std::exchange(tab_, PaletteTab::what);
    if (const design::CardFault* flaw = context_.named_flaw(); flaw != nullptr && !flaw->cause) {
        const design::Field* field =
            context_.draft.graph().find(flaw->port.block)->shape->field(flaw->port.field);
        if (field != nullptr && field->takes == design::Field::Takes::part)
            tab_ = tab_for(field->sort);
    }
    if (tab_ != before || !search_.empty()) palette_offset_ = 0;
    if (!search_.empty() && app_.drawing.device == InputDevice::keyboard) start_search();
    search_.clear();
}

bool GraphPane::draw_search(Widgets& widgets, Rect area) {
    const std::string id = "palette.search";
    const std::string before = search_;
    const bool is_entered = widgets.field(id, area, search_, 40, search_frames_ == frames_to_focus,
                                          {.hint = app_.say("editor.palette"), .keeps_hint = true});
    search_frames_ = std::max(0, search_frames_ - 1);
    if (search_ != before) palette_offset_ = 0;
    if (is_entered && app_.drawing.device == InputDevice::keyboard) start_search();
    // With nothing typed, these keys can only mean the card.
    const bool is_searching = app_.widget_state.typed_in() == id;
    if (std::exchange(was_searching_, is_searching) && is_searching && before.empty() &&
        search_.empty() && ImGui::GetIO().KeyCtrl) {
        if (ImGui::IsKeyPressed(ImGuiKey_Z, false))
            ImGui::GetIO().KeyShift ? context_.draft.redo() : context_.draft.undo();
        if (ImGui::IsKeyPressed(ImGuiKey_Y, false)) context_.draft.redo();
    }
    return is_entered;
}

void GraphPane::draw_palette(Widgets& widgets, Rect area) {
    const Catalogue& catalogue = context_.catalogue();
    if (std::exchange(pieces_language_, catalogue.language()) != catalogue.language() ||
        pieces_.empty()) {
        pieces_ = pieces(catalogue);
        index_ = PieceSearch(pieces_);
    }
    const bool is_entered = draw_search(widgets, cut_top(area, 30, 5));
    draw_palette_tabs(widgets, cut_top(area, 26, 5));
    const bool is_searched = search_.find_first_not_of(' ') != std::string::npos;
    std::vector<const Piece*> found;
    for (const std::size_t index : index_.find(search_)) {
        if (is_searched || tab_for(pieces_[index].sort) == tab_) found.push_back(&pieces_[index]);
    }
    if (found.empty())
        write_line(app_, app_.say("picker.nothing"), cut_top(area, 30),
                   {13, inks::faint, Align::centre});
    const Piece* entered = is_searched && !found.empty() ? found.front() : nullptr;
    if (entered != nullptr) context_.help = help_for(*entered);
    const Piece* picked = is_entered ? entered : nullptr;
    for (const auto& [index, rect] :
         widgets.rows("palette", area, 25, found.size(), palette_offset_)) {
        const Piece& piece = *found[index];
        const Widgets::Touch touch =
            widgets.area("piece." + piece.id, rect, WidgetState::Use::carry);
        if (touch.is_clicked) picked = &piece;
        if (touch.is_hovered) context_.help = help_for(piece);
        Rect row =
            draw_row(app_, padded(rect, {.bottom = -2}), touch.is_hovered || &piece == entered);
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
