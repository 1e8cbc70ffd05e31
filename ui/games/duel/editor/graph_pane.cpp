#include "ui/games/duel/editor/graph_pane.hpp"

#include "engine/games/duel/design/presets.hpp"
#include "ui/widgets/layout.hpp"

namespace cardhall::ui::editor {
namespace {

constexpr std::array zoom_steps{0.35F, 0.5F, 0.65F, 0.8F, 0.9F, 1.F, 1.25F, 1.5F};
constexpr std::size_t legible_step = 3;
constexpr std::size_t full_size_step = 5;
constexpr float graph_margin = 14;

}  // namespace

float GraphPane::zoom() const {
    return zoom_steps.at(zoom_step_);
}

Point GraphPane::shown(Point point) const {
    const Point at = Point{area_.x, area_.y} + pan_ + panned_ + point * zoom();
    return {std::round(at.x), std::round(at.y)};
}

Rect GraphPane::shown(Rect rect) const {
    const Point corner = shown(Point{rect.x, rect.y});
    return {corner.x, corner.y, std::round(rect.width * zoom()), std::round(rect.height * zoom())};
}

GraphLayout GraphPane::layout_of(const design::Graph& graph, design::BlockId dragged) const {
    return lay_out_graph(
        graph, context_.catalogue(), context_.draft.proof().faults,
        [this](const std::string& text, float width) {
            return std::ceil(
                       canvas_.measure(text, {.size = 12, .line_height = 1.3F}, width).height) +
                   2;
        },
        dragged);
}

void GraphPane::zoom_by(int steps, Point about) {
    const float before = zoom();
    zoom_step_ = static_cast<std::size_t>(
        std::clamp<int>(static_cast<int>(zoom_step_) + steps, 0, zoom_steps.size() - 1));
    const Point fixed = about - Point{area_.x, area_.y};
    pan_ = fixed - (fixed - pan_) * (zoom() / before);
}

void GraphPane::fit(const GraphLayout& layout, std::size_t least_step) {
    const Rect room = area_.inset(graph_margin);
    zoom_step_ = full_size_step;
    while (zoom_step_ > least_step && (layout.bounds.width * zoom() > room.width ||
                                       layout.bounds.height * zoom() > room.height - 30))
        --zoom_step_;
    pan_ = Point{graph_margin, graph_margin} - Point{layout.bounds.x, layout.bounds.y} * zoom();
}

void GraphPane::follow_selection(const GraphLayout& layout) {
    if (!std::exchange(has_been_fitted_, true)) fit(layout, legible_step);
    const NodeBox* node = layout.find(context_.selected);
    if (!std::exchange(context_.must_show_selected, false) || node == nullptr) return;
    const Rect room = area_.inset(graph_margin - 1);
    const auto way_in = [&](Rect rect) {
        rect = shown(rect);
        return Point{std::max(room.x - rect.x, std::min(0.F, room.right() - rect.right())),
                     std::max(room.y - rect.y, std::min(0.F, room.bottom() - rect.bottom()))};
    };
    const Rect all = shown(layout.bounds);
    const bool is_too_large = all.width > room.width || all.height > room.height;
    if (way_in(node->rect) != Point{} ||
        (is_too_large && zoom_step_ > legible_step && zoom_step_ <= full_size_step))
        fit(layout, std::min(zoom_step_, legible_step));
    pan_ = pan_ + way_in(node->rect);
}

std::optional<GraphPane::Carried> GraphPane::carried(const GraphLayout& layout) const {
    using Kind = Carried::Kind;
    const design::Graph& graph = context_.draft.graph();
    if (const WidgetState::Drag* drag = app_.widget_state.drag_of("piece.")) {
        const auto piece = std::ranges::find(pieces_, drag->id.substr(6), &Piece::id);
        if (piece == pieces_.end()) return std::nullopt;
        Carried one{Kind::piece, *drag, graph};
        one.block = piece->add(one.graph);
        return one;
    }
    const WidgetState::Drag* drag = app_.widget_state.drag_of("node.");
    if (drag == nullptr) return std::nullopt;
    for (const NodeBox& node : layout.nodes) {
        const std::string id = "node." + node.name;
        if (drag->id == id || drag->id == id + ".body")
            return Carried{Kind::node, *drag, graph, node.block->id};
        if (drag->id == id + ".socket")
            return Carried{Kind::from_node, *drag, graph, node.block->id};
        for (const NodeRow& row : node.rows) {
            if (drag->id == id + '.' + row.key + ".socket")
                return Carried{Kind::from_port, *drag, graph, node.block->id, row.key};
        }
    }
    return std::nullopt;
}

std::optional<GraphPane::Landing> GraphPane::landing_of(const Carried& carried,
                                                        const GraphLayout& layout) const {
    const Point at = carried.drag.at;
    if (!area_.contains(at)) return std::nullopt;
    const design::Graph& graph = carried.graph;
    for (const NodeBox& node : layout.nodes) {
        const design::BlockId under = node.block->id;
        if (!shown(node.rect).inset(-10).contains(at)) continue;
        if (carried.kind == Carried::Kind::from_port) {
            if (graph.can_link({carried.block, carried.field}, under))
                return Landing{{carried.block, carried.field}, under};
            continue;
        }
        for (const NodeRow& row : node.rows) {
            const Rect rect = shown(row.rect);
            // A node that is moved up to its own field is only moved.
            if (carried.kind == Carried::Kind::node &&
                graph.holder_of(carried.block) == design::Port{under, row.key})
                continue;
            if (at.y >= rect.y && at.y < rect.bottom() &&
                graph.can_link({under, row.key}, carried.block))
                return Landing{{under, row.key}, carried.block};
        }
        // A node that is only being moved should not be caught by one that it passes.
        if (const auto port = free_port(graph, under, carried.block);
            port && carried.kind != Carried::Kind::node)
            return Landing{*port, carried.block};
    }
    return std::nullopt;
}

void GraphPane::place_at(design::Graph& graph, design::BlockId block, Point at) const {
    const Point socket = (at - shown(Point{})) * (1 / zoom());
    graph.put(block, design::NodePlace{nearest_int(socket.x),
                                       nearest_int(socket.y - node_head_height / 2)});
}

void GraphPane::drop(const Carried& carried, const std::optional<Landing>& landing,
                     const GraphLayout& layout) {
    using Kind = Carried::Kind;
    const Point at = carried.drag.at;
    if (!area_.contains(at)) return;
    if (carried.kind == Kind::from_port && !landing)
        return choose_value(context_, {carried.block, carried.field}, {at.x, at.y, 1, 1});
    // There is only one place for it.
    if (carried.kind == Kind::piece && !landing &&
        carried.graph.can_link({carried.graph.card().id, "abilities"}, carried.block))
        return add_piece(*std::ranges::find(pieces_, carried.drag.id.substr(6), &Piece::id));
    const NodeBox* node = layout.find(carried.block);
    const Point was_at = node != nullptr ? shown(node->socket()) : at - Point{60, 0};
    context_.selected = landing ? landing->block : carried.block;
    context_.draft.edit([&](design::Graph& graph) {
        graph = carried.graph;
        // Dropped on a field, it would hide that. Linked by a wire, it stays where it is.
        if (landing && carried.kind == Kind::node) graph.put(carried.block, std::nullopt);
        if (landing) return link_and_aim(graph, landing->port, landing->block);
        if (carried.kind == Kind::from_node) graph.unlink(carried.block);
        place_at(graph, carried.block,
                 was_at + (carried.kind == Kind::node
                               ? at - carried.drag.origin
                               : Point{carried.kind == Kind::from_node ? 24.F : 0.F, 0}));
    });
    context_.must_show_selected = landing.has_value();
}

void GraphPane::draw(Widgets& widgets, Rect area) {
    area_ = area;
    canvas_.fill(area, 0, rgb(0x0b1120));
    if (!app_.is_behind_panel) app_.widget_state.add_scroller("graph", area);
    if (widgets.area("graph.floor", area, WidgetState::Use::surface).is_clicked)
        context_.selected = {};
    if (const float turned = app_.widget_state.take_scroll("graph");
        std::abs(turned) >= WidgetState::scroll_step)
        zoom_by(turned < 0 ? 1 : -1, app_.widget_state.pointer().value_or(area.centre()));
    const WidgetState::Drag* panning = app_.widget_state.drag_of("graph.floor");
    panned_ = panning != nullptr ? panning->at - panning->origin : Point{};
    if (panning != nullptr && panning->is_dropped) pan_ = pan_ + std::exchange(panned_, {});

    // A copy, since what is clicked while it is drawn changes the draft's.
    design::Graph graph = context_.draft.graph();
    GraphLayout layout = layout_of(graph);
    std::optional<Carried> held = carried(layout);
    std::optional<Landing> landing = held ? landing_of(*held, layout) : std::nullopt;
    if (held && held->drag.is_dropped) {
        drop(*std::exchange(held, std::nullopt), std::exchange(landing, std::nullopt), layout);
        graph = context_.draft.graph();
    } else if (held && held->kind == Carried::Kind::node) {
        place_at(graph, held->block,
                 shown(layout.find(held->block)->socket()) + held->drag.at - held->drag.origin);
    }
    layout = layout_of(
        graph, held && held->kind == Carried::Kind::node ? held->block : design::BlockId::none);
    follow_selection(layout);
    canvas_.clipped(area, [&] {
        for (const Wire& wire : layout.wires)
            draw_wire(shown(wire.from), shown(wire.to), wire.elbow * zoom(), colour_of(wire.sort));
        for (const NodeBox& node : layout.nodes)
            draw_node(widgets, node, held ? &*held : nullptr, landing);
        if (held &&
            (held->kind == Carried::Kind::from_node || held->kind == Carried::Kind::from_port))
            draw_wire(held->drag.origin, held->drag.at, (held->drag.at.x - held->drag.origin.x) / 2,
                      landing ? inks::fine : inks::heading);
    });
    if (layout.nodes.size() == 1)
        write_empty(app_, "family-tree", "editor.graph.empty", padded(area, 200));
    canvas_.stroke(area.inset(-1), 3, 1, colours::gold.faded(0.5F));
    draw_tools(widgets, layout);
}

void GraphPane::draw_tools(Widgets& widgets, const GraphLayout& layout) {
    Rect row = right_strip(bottom_strip(area_.inset(8), 30), 254);
    if (widgets.button("graph.tidy", cut_left(row, 84, 4))) {
        context_.draft.edit(&design::Graph::tidy);
        has_been_fitted_ = false;
    }
    if (widgets.button("graph.fit", cut_left(row, 84, 10))) fit(layout, 0);
    if (widgets.button("graph.out", "−", cut_left(row, 34, 4), plain_if(zoom_step_ > 0)))
        zoom_by(-1, area_.centre());
    if (widgets.button("graph.in", "+", row, plain_if(zoom_step_ + 1 < zoom_steps.size())))
        zoom_by(1, area_.centre());
}

void GraphPane::remove_selected() {
    const design::Graph& graph = context_.draft.graph();
    if (graph.find(context_.selected) == nullptr || context_.selected == graph.card().id) return;
    const design::BlockId doomed = std::exchange(
        context_.selected, graph.holder_of(context_.selected).value_or(design::Port{}).block);
    context_.draft.edit([&](design::Graph& next) { next.remove(doomed); });
}

void GraphPane::duplicate_selected() {
    context_.draft.edit([&](design::Graph& graph) {
        const std::optional<design::Port> holder = graph.holder_of(context_.selected);
        context_.select(graph.duplicate(context_.selected));
        if (holder && graph.find(holder->block)->shape->field(holder->field)->count !=
                          design::Field::Count::one)
            graph.link(*holder, context_.selected);
    });
}

}  // namespace cardhall::ui::editor
