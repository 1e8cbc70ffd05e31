#include "ui/games/duel/editor/graph_layout.hpp"
#include "ui/widgets/layout.hpp"

namespace cardhall::ui::editor {
namespace {

using design::Block;
using design::Field;

constexpr float node_width = 178;
constexpr float card_node_width = 112;
constexpr float gap_across = 32;
constexpr float gap_down = 14;

Point corner_of(design::NodePlace place) {
    return {static_cast<float>(place.x), static_cast<float>(place.y)};
}

struct GraphPlacer {
    const design::Graph& graph;
    const Catalogue& catalogue;
    std::span<const design::CardFault> flaws;
    const std::function<float(const std::string&, float)>& height_of;
    std::vector<Rect> taken;  ///< by nodes that the user has placed
    GraphLayout layout;
    std::map<std::string_view, int> seen;

    void add_rows(NodeBox& node) const {
        const Block& block = *node.block;
        const design::Shape& shape = *block.shape;
        const bool is_card = shape.is_root();
        const auto add = [&](std::string_view key, const Field* field) {
            node.rows.push_back(
                {std::string(key),
                 field,
                 {node.rect.x, node.rect.bottom(), node.rect.width, node_row_height}});
            node.rect.height += node_row_height;
        };
        for (const Field& field : shape.fields) {
            // The card's own are on its form.
            if (is_card && field.takes != Field::Takes::part) continue;
            const bool is_apt = applies(graph, block, field);
            if (block.slot(field.name) != nullptr || is_needed(graph, block, field) ||
                (is_apt && field.need == Field::Need::usual && block.slot("is") == nullptr)) {
                add(field.name, &field);
            } else if (is_apt) {
                node.more.push_back(&field);
            }
        }
        for (const design::Slot& slot : block.slots) {
            if (shape.field(slot.key) == nullptr && slot.key != shape.marker &&
                !(is_card && slot.key == "id"))
                add(slot.key, nullptr);
        }
    }

    [[nodiscard]] NodeBox box_for(const Block& block, Point corner) const {
        const bool is_card = block.shape->is_root();
        NodeBox node{
            &block,
            std::string(block.shape->name),
            {corner.x, corner.y, is_card ? card_node_width : node_width, node_head_height + 2}};
        add_rows(node);
        if (!node.more.empty()) node.more_row = strip_below(node.rect, 20);
        node.rect.height += node.more_row.height + 3;
        for (const design::CardFault& flaw : flaws) {
            if (flaw.port.block == block.id && !is_card && node.flaw.empty() && flaw.cause)
                node.flaw = catalogue.say(*flaw.cause);
        }
        if (node.flaw.empty()) return node;
        const Rect inside = padded(node.rect, 8);
        node.flaw_area = strip_below(inside, height_of(node.flaw, inside.width));
        node.rect.height += node.flaw_area.height + 6;
        return node;
    }

    /// How far down `rect` must go to be clear of what is taken.
    [[nodiscard]] float way_clear(Rect rect) const {
        const float top = rect.y;
        const auto is_in_the_way = [&](const Rect& other) {
            return rect.x < other.right() && other.x < rect.right() && rect.y < other.bottom() &&
                   other.y < rect.bottom();
        };
        for (auto other = std::ranges::find_if(taken, is_in_the_way); other != taken.end();
             other = std::ranges::find_if(taken, is_in_the_way))
            rect.y = other->bottom() + gap_down;
        return rect.y - top;
    }

    /// Returns the height of it and all that is linked to it, had none been moved.
    float place(const Block& block, Point corner, bool is_loose, int rank) {
        const float lowered = block.place ? 0 : way_clear(box_for(block, corner).rect);
        corner = block.place ? corner_of(*block.place) : corner + Point{0, lowered};
        NodeBox node = box_for(block, corner);
        if (const int count = ++seen[block.shape->name]; count > 1)
            node.name += std::to_string(count);
        node.is_loose = is_loose;
        node.rank = rank;
        layout.nodes.push_back(node);
        float height = 0;
        float elbow = gap_across - 6;
        for (const NodeRow& row : node.rows) {
            const design::Slot* slot = block.slot(row.key);
            if (slot == nullptr || slot->links.empty()) continue;
            elbow = std::max(8.F, elbow - 5);
            int number = 0;
            for (const Block& linked : slot->links) {
                const std::size_t index = layout.nodes.size();
                height +=
                    gap_down + place(linked, {node.rect.right() + gap_across, corner.y + height},
                                     is_loose, slot->links.size() > 1 ? ++number : 0);
                layout.wires.push_back(
                    {row.socket(), layout.nodes[index].socket(), elbow, linked.shape->sort});
            }
        }
        return lowered + std::max(node.rect.height, height - gap_down);
    }
};

}  // namespace

const NodeBox* GraphLayout::find(design::BlockId block) const {
    const auto found =
        std::ranges::find(nodes, block, [](const NodeBox& one) { return one.block->id; });
    return found == nodes.end() ? nullptr : &*found;
}

GraphLayout lay_out_graph(const design::Graph& graph, const Catalogue& catalogue,
                          std::span<const design::CardFault> flaws,
                          const std::function<float(const std::string&, float)>& height_of,
                          design::BlockId dragged) {
    GraphPlacer placer{graph, catalogue, flaws, height_of};
    for (const Block& root : graph.roots()) {
        for_each_block(root, [&](const Block& block) {
            if (block.place && block.id != dragged)
                placer.taken.push_back(placer.box_for(block, corner_of(*block.place)).rect);
        });
    }
    float top = 0;
    for (const Block& root : graph.roots()) {
        const bool is_loose = &root != &graph.card();
        top += 2 * gap_down +
               placer.place(root, {is_loose ? card_node_width + gap_across : 0, top}, is_loose, 0);
    }
    Rect& bounds = placer.layout.bounds = placer.layout.nodes.front().rect;
    for (const NodeBox& node : placer.layout.nodes) {
        const Point corner{std::min(bounds.x, node.rect.x), std::min(bounds.y, node.rect.y)};
        bounds = {corner.x, corner.y, std::max(bounds.right(), node.rect.right()) - corner.x,
                  std::max(bounds.bottom(), node.rect.bottom()) - corner.y};
    }
    return std::move(placer.layout);
}

}  // namespace cardhall::ui::editor
