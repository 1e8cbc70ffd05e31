#pragma once

// Which types of card a verb can affect, so that its noun names no others.

#include "engine/games/duel/model/pool.hpp"

namespace cardhall::duel {

inline constexpr CardTypes any_character{CardType::creature, CardType::hero};
inline constexpr CardTypes any_with_stats = any_character | CardTypes{CardType::weapon};

/// The types that a selector's cards can have; empty if it does not tell.
[[nodiscard]] CardTypes possible_types(const Selector& selector);

/// The types that a node does something to; empty if it affects all.
[[nodiscard]] CardTypes reach_of(const Node& node);
/// The same for the attack, health, cost and keywords of a buff or an aura.
[[nodiscard]] CardTypes reach_of_buff(const Node& buff);
/// What all the nodes of an ability together do something to, as its target.
[[nodiscard]] CardTypes reach_on_target(const Pool& pool, const Ability& ability, Anchor target);

/// The selector without the types beyond `reach`, unless none would be left.
[[nodiscard]] Selector within(Selector selector, CardTypes reach);

/// Visits a node and all the nodes that it runs.
void for_each_node_in(const Pool& pool, NodeId root, const auto& visit) {
    if (root == NodeId::none) return;
    const Node& node = pool[root];
    visit(node);
    for (const NodeId step : node.body) for_each_node_in(pool, step, visit);
    for (const Branch& branch : node.branches) for_each_node_in(pool, branch.effect, visit);
    for (const NodeId way : {node.then, node.otherwise}) for_each_node_in(pool, way, visit);
}

}  // namespace cardhall::duel
