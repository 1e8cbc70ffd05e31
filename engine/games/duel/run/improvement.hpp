#pragma once

// The better form that a camp gives a card. It is a card of its own, made from the first one's
// JSON.

#include "engine/games/duel/model/pool.hpp"

namespace cardhall::duel::run {

/// Ends its id and its name.
inline constexpr std::string_view improved_mark = "+";

/// A creature gains attack and health, a weapon attack, and the rest cost less. Nothing for a card
/// that cannot gain so.
[[nodiscard]] std::optional<Json> improved_json(const Definition& card, Json json);

/// `none` if it has none.
[[nodiscard]] CardId improved_form(const Pool& pool, CardId card);
/// The card itself, unless it is an improved one.
[[nodiscard]] CardId plain_form(const Pool& pool, CardId card);

}  // namespace cardhall::duel::run
