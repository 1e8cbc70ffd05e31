// Where a graph's nodes stand: a tree that grows to the right, with the loose nodes under it.
// A node that the user has put somewhere stays there.
#pragma once

#include "engine/text/catalogue.hpp"
#include "ui/games/duel/editor/card_draft.hpp"

namespace cardhall::ui::editor {

inline constexpr float node_head_height = 26;
inline constexpr float node_row_height = 24;

struct NodeRow {
    std::string key;
    const design::Field* field = nullptr;  ///< null if the grammar does not know it
    Rect rect;

    [[nodiscard]] bool has_socket() const {
        return field != nullptr && field->takes == design::Field::Takes::part;
    }
    [[nodiscard]] Point socket() const { return {rect.right(), rect.centre().y}; }
};

struct NodeBox {
    const design::Block* block = nullptr;
    std::string name;  ///< its shape's, with a number if it is not the first of that shape
    Rect rect;
    std::vector<NodeRow> rows;
    std::vector<const design::Field*> more;  ///< those that it could have too
    Rect more_row;
    std::string flaw;
    Rect flaw_area;
    bool is_loose = false;
    int rank = 0;  ///< from 1, among several of one field

    [[nodiscard]] Point socket() const { return {rect.x, rect.y + node_head_height / 2}; }
};

struct Wire {
    Point from;
    Point to;
    float elbow = 0;  ///< how far from its start it turns
    design::Sort sort = design::Sort::effect;
};

/// In the graph's own units. It points into the graph.
struct GraphLayout {
    std::vector<NodeBox> nodes;
    std::vector<Wire> wires;
    Rect bounds;

    /// Null if there is none.
    [[nodiscard]] const NodeBox* find(design::BlockId block) const;
};

/// `height_of` measures a flaw's text at a width. Nodes that the user has not placed make room for
/// those that the user has, except for the one that is being `dragged`.
[[nodiscard]] GraphLayout lay_out_graph(
    const design::Graph& graph, const Catalogue& catalogue,
    std::span<const design::CardFault> flaws,
    const std::function<float(const std::string&, float)>& height_of, design::BlockId dragged = {});

}  // namespace cardhall::ui::editor
