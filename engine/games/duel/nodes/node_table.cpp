#include "engine/games/duel/nodes/node_groups.hpp"

namespace cardhall::duel {

std::span<const NodeType> node_types() {
    static const std::vector<NodeType> table = [] {
        std::vector<NodeType> all;
        for (const auto group :
             {control_nodes, card_nodes, status_nodes, moving_nodes, making_nodes, table_nodes}) {
            std::ranges::move(group(), std::back_inserter(all));
        }
        return all;
    }();
    return table;
}

const NodeType& sequence_type() {
    return node_types().front();
}

const NodeType& spent_note_type() {
    static const NodeType type{.traits = {NodeTrait::keeps_note}, .benefit = benefit::nothing};
    return type;
}

}  // namespace cardhall::duel
