#pragma once

// What each kind of node is worth to a bot. A node's entry names one of the functions here, and the
// network of the `hard` bot is told of a card by their results.

#include <optional>

#include "engine/games/duel/model/pool.hpp"

namespace cardhall::duel {

/// The network has inputs for each of these, so it must be trained again if they change.
NAMED_ENUM(BenefitKind, hit_creature, hit_anything, hit_all, hit_own, protect, remove_one,
           remove_all, strengthen_one, strengthen_all, weaken, gain_cards, lose_cards, summon,
           bring_back, counter, send_back, freeze, silence, steal, gain_mana, cheapen, mill, other);

/// What a node is for, and how much of it there is.
struct Benefit {
    BenefitKind kind = BenefitKind::other;
    float size = 0;  ///< about 1 for a strong effect; at 0 it counts only by being there
};

/// A node where it stands in a card.
struct NodeUse {
    const Pool& pool;
    const Ability& ability;
    const Node& node;
};

namespace benefit {

/// An amount that is worked out in play is taken to be small.
[[nodiscard]] float estimate(const Part<Amount>& amount, float if_absent = 0);

/// It counts for as much as the effects that it runs, now or later.
[[nodiscard]] std::optional<Benefit> of_its_parts(const NodeUse& use);
/// It only serves other nodes, and is worth nothing in itself.
[[nodiscard]] std::optional<Benefit> nothing(const NodeUse& use);
/// It does something that the network has no input of its own for.
[[nodiscard]] std::optional<Benefit> unclassified(const NodeUse& use);

[[nodiscard]] std::optional<Benefit> damage(const NodeUse& use);
[[nodiscard]] std::optional<Benefit> protection(const NodeUse& use);
[[nodiscard]] std::optional<Benefit> removal(const NodeUse& use);
[[nodiscard]] std::optional<Benefit> added_stats(const NodeUse& use);
/// On any but one's own cards, it is taken to weaken.
[[nodiscard]] std::optional<Benefit> set_stats(const NodeUse& use);
[[nodiscard]] std::optional<Benefit> new_in_play(const NodeUse& use);
[[nodiscard]] std::optional<Benefit> new_in_hand(const NodeUse& use);
[[nodiscard]] std::optional<Benefit> discard(const NodeUse& use);
[[nodiscard]] std::optional<Benefit> brought_back(const NodeUse& use);
[[nodiscard]] std::optional<Benefit> counter(const NodeUse& use);
[[nodiscard]] std::optional<Benefit> redirect(const NodeUse& use);
[[nodiscard]] std::optional<Benefit> sent_back(const NodeUse& use);
/// A card misses an attack, or a player a phase.
[[nodiscard]] std::optional<Benefit> lost_chance(const NodeUse& use);
[[nodiscard]] std::optional<Benefit> silence(const NodeUse& use);
[[nodiscard]] std::optional<Benefit> theft(const NodeUse& use);
[[nodiscard]] std::optional<Benefit> mana(const NodeUse& use);
[[nodiscard]] std::optional<Benefit> discount(const NodeUse& use);
[[nodiscard]] std::optional<Benefit> mill(const NodeUse& use);
[[nodiscard]] std::optional<Benefit> fixed_price(const NodeUse& use);
[[nodiscard]] std::optional<Benefit> set_health(const NodeUse& use);
/// A creature is readied or equipped.
[[nodiscard]] std::optional<Benefit> second_chance(const NodeUse& use);
[[nodiscard]] std::optional<Benefit> extra_turn(const NodeUse& use);
[[nodiscard]] std::optional<Benefit> victory(const NodeUse& use);

}  // namespace benefit
}  // namespace cardhall::duel
