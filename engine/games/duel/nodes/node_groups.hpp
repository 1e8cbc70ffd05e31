#pragma once

// The node table is written in six files, by subject. This is what they share.

#include "engine/games/duel/model/node.hpp"
#include "engine/games/duel/nodes/benefits.hpp"

namespace cardhall::duel {

[[nodiscard]] std::vector<NodeType> control_nodes();
[[nodiscard]] std::vector<NodeType> card_nodes();
[[nodiscard]] std::vector<NodeType> status_nodes();
[[nodiscard]] std::vector<NodeType> moving_nodes();
[[nodiscard]] std::vector<NodeType> making_nodes();
[[nodiscard]] std::vector<NodeType> table_nodes();

inline constexpr auto statement = Phrase::Mood::statement;

namespace param {

inline constexpr auto required = Param::Need::required;
inline constexpr auto optional = Param::Need::optional;
inline constexpr auto alternative = Param::Need::alternative;

inline constexpr Zones characters{Zone::hero, Zone::battlefield};
inline constexpr Zones piles{Zone::deck, Zone::graveyard, Zone::exile};
inline constexpr Zones movable =
    piles | Zones{Zone::hand, Zone::battlefield, Zone::weapon, Zone::secrets, Zone::chain};
inline constexpr CardTypes playable{CardType::creature, CardType::spell,  CardType::instant,
                                    CardType::secret,   CardType::weapon, CardType::relic};
inline constexpr CardTypes standing{CardType::creature, CardType::relic};

/// With `types`, the node does nothing to cards of other types, and its text does not name them.
constexpr Param target(Zones zones, CardTypes types = {}) {
    return {"target", &Node::target, required, zones, types};
}
inline constexpr Param character_target = target(characters, {CardType::creature, CardType::hero});
inline constexpr Param amount{"amount", &Node::amount, required};
inline constexpr Param count{"count", &Node::count};
inline constexpr Param who{"who", &Node::who};
inline constexpr Param counter{"counter", &Node::counter, required};
inline constexpr Param to{"to", &Node::to};
inline constexpr Param duration{"duration", &Node::duration};

}  // namespace param
}  // namespace cardhall::duel
