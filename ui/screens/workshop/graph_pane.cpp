#include "ui/screens/workshop/graph_pane.hpp"

#include "engine/duel/design/presets.hpp"

namespace cardhall::ui::workshop {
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

GraphLayout GraphPane::layout_of(const design::Graph& graph) const {
    return lay_out_graph(
        graph, bench_.draft.proof().flaws, [this](const std::string& text, float width) {
            return std::ceil(
                       canvas_.measure(text, {.size = 12, .line_height = 1.3F}, width).height) +
                   2;
        });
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
    const NodeBox* node = layout.find(bench_.selected);
    if (!std::exchange(bench_.must_show_selected, false) || node == nullptr) return;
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
    const design::Graph& graph = bench_.draft.graph();
    if (const Desk::Drag* drag = hall_.desk.drag_of("piece.")) {
        const auto piece = std::ranges::find(pieces_, drag->id.substr(6), &Piece::id);
        if (piece == pieces_.end()) return std::nullopt;
        Carried one{Kind::piece, *drag, graph};
        one.block = piece->add(one.graph);
        return one;
    }
    const Desk::Drag* drag = hall_.desk.drag_of("node.");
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
    const Point way = (at - shown(layout_of(graph).find(block)->socket())) * (1 / zoom());
    graph.move(block, way.x, way.y);
}

void GraphPane::drop(const Carried& carried, const std::optional<Landing>& landing,
                     const GraphLayout& layout) {
    using Kind = Carried::Kind;
    const Point at = carried.drag.at;
    if (!area_.contains(at)) return;
    if (carried.kind == Kind::from_port && !landing)
        return choose_value(bench_, {carried.block, carried.field}, {at.x, at.y, 1, 1});
    // There is only one place for it.
    if (carried.kind == Kind::piece && !landing &&
        carried.graph.can_link({carried.graph.card().id, "abilities"}, carried.block))
        return add_piece(*std::ranges::find(pieces_, carried.drag.id.substr(6), &Piece::id));
    const NodeBox* node = layout.find(carried.block);
    const Point was_at = node != nullptr ? shown(node->socket()) : at - Point{60, 0};
    bench_.selected = landing ? landing->block : carried.block;
    bench_.draft.edit([&](design::Graph& graph) {
        graph = carried.graph;
        if (landing) return graph.link(landing->port, landing->block);
        if (carried.kind == Kind::from_node) graph.unlink(carried.block);
        place_at(graph, carried.block,
                 was_at + (carried.kind == Kind::node
                               ? at - carried.drag.origin
                               : Point{carried.kind == Kind::from_node ? 24.F : 0.F, 0}));
    });
    bench_.must_show_selected = landing.has_value();
}

void GraphPane::draw(Sheet& sheet, Rect area) {
    area_ = area;
    canvas_.fill(area, 0, rgb(0x0b1120));
    if (!hall_.is_behind_panel) hall_.desk.add_scroller("graph", area);
    if (sheet.area("graph.floor", area, Desk::Use::surface).is_clicked) bench_.selected = {};
    if (const float turned = hall_.desk.take_scroll("graph"); std::abs(turned) >= Desk::scroll_step)
        zoom_by(turned < 0 ? 1 : -1, hall_.desk.pointer().value_or(area.centre()));
    const Desk::Drag* panning = hall_.desk.drag_of("graph.floor");
    panned_ = panning != nullptr ? panning->at - panning->origin : Point{};
    if (panning != nullptr && panning->is_dropped) pan_ = pan_ + std::exchange(panned_, {});

    // A copy, since what is clicked while it is drawn changes the draft's.
    design::Graph graph = bench_.draft.graph();
    GraphLayout layout = layout_of(graph);
    std::optional<Carried> held = carried(layout);
    std::optional<Landing> landing = held ? landing_of(*held, layout) : std::nullopt;
    if (held && held->drag.is_dropped) {
        drop(*std::exchange(held, std::nullopt), std::exchange(landing, std::nullopt), layout);
        graph = bench_.draft.graph();
    } else if (held && held->kind == Carried::Kind::node) {
        const Point way = (held->drag.at - held->drag.origin) * (1 / zoom());
        graph.move(held->block, way.x, way.y);
    }
    layout = layout_of(graph);
    follow_selection(layout);
    canvas_.clipped(area, [&] {
        for (const Wire& wire : layout.wires)
            draw_wire(shown(wire.from), shown(wire.to), wire.elbow * zoom(), colour_of(wire.sort));
        for (const NodeBox& node : layout.nodes)
            draw_node(sheet, node, held ? &*held : nullptr, landing);
        if (held &&
            (held->kind == Carried::Kind::from_node || held->kind == Carried::Kind::from_port))
            draw_wire(held->drag.origin, held->drag.at, (held->drag.at.x - held->drag.origin.x) / 2,
                      landing ? inks::fine : inks::heading);
    });
    if (layout.nodes.size() == 1)
        write_empty(hall_, "family-tree", "editor.graph.empty",
                    {area.x + 200, area.y, area.width - 400, area.height});
    canvas_.stroke(area.inset(-1), 3, 1, colours::gold.faded(0.5F));
    draw_tools(sheet, layout);
}

void GraphPane::draw_tools(Sheet& sheet, const GraphLayout& layout) {
    Rect row{area_.right() - 262, area_.bottom() - 38, 254, 30};
    if (sheet.button("graph.tidy", cut_left(row, 84, 4))) {
        bench_.draft.edit(&design::Graph::tidy);
        has_been_fitted_ = false;
    }
    if (sheet.button("graph.fit", cut_left(row, 84, 10))) fit(layout, 0);
    if (sheet.button("graph.out", "−", cut_left(row, 34, 4), plain_if(zoom_step_ > 0)))
        zoom_by(-1, area_.centre());
    if (sheet.button("graph.in", "+", row, plain_if(zoom_step_ + 1 < zoom_steps.size())))
        zoom_by(1, area_.centre());
}

void GraphPane::remove_selected() {
    const design::Graph& graph = bench_.draft.graph();
    if (graph.find(bench_.selected) == nullptr || bench_.selected == graph.card().id) return;
    const design::BlockId doomed = std::exchange(
        bench_.selected, graph.holder_of(bench_.selected).value_or(design::Port{}).block);
    bench_.draft.edit([&](design::Graph& next) { next.remove(doomed); });
}

void GraphPane::duplicate_selected() {
    bench_.draft.edit([&](design::Graph& graph) {
        const std::optional<design::Port> holder = graph.holder_of(bench_.selected);
        bench_.select(graph.duplicate(bench_.selected));
        if (holder && graph.find(holder->block)->shape->field(holder->field)->count !=
                          design::Field::Count::one)
            graph.link(*holder, bench_.selected);
    });
}

}  // namespace cardhall::ui::workshop
