#pragma once

// The forms of a selector, an amount or a node that have a wording of their own. None depends on
// what the text has said so far.

#include "engine/games/duel/model/node.hpp"

namespace cardhall::duel::phrasing {

inline constexpr Zones off_table{Zone::hand, Zone::deck, Zone::graveyard, Zone::exile};
inline constexpr CardTypes any_spell{CardType::spell, CardType::instant, CardType::secret};

[[nodiscard]] std::string_view side_of(const Selector& selector);
/// Whether it asks more of a card than its side, zone and type.
[[nodiscard]] bool is_filtered(const Selector& selector);
[[nodiscard]] bool is_whole_hand(const Selector& selector);
/// Enough of a selector to tell its cards from others.
[[nodiscard]] Selector kind_of_card(const Selector& selector);
/// Which of an ability's targets an anchor is, or else `max_targets`.
[[nodiscard]] std::size_t target_index(std::optional<Anchor> anchor);

[[nodiscard]] bool is_arithmetic(const Amount& amount);
[[nodiscard]] bool is_one(const Part<Amount>& amount);
[[nodiscard]] bool is_plain(const Range& range);

/// An amount that is so much for each of some cards, counters or past events.
struct PerCard {
    int factor = 1;
    const Amount* count = nullptr;  ///< null if the amount is of another form
};
[[nodiscard]] PerCard per_card(const Amount& amount);

/// Whether its clause may say "for each" or "or 6 if".
[[nodiscard]] bool has_qualifier(const Node& node);
[[nodiscard]] const Param* find_param(const Node& node, std::string_view name);

}  // namespace cardhall::duel::phrasing
