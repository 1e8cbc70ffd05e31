#pragma once

#include <optional>

#include "engine/games/duel/rating/rating.hpp"

namespace cardhall::duel::rating {

/// The next cost to rate the card at, from `cheapest` on, or nothing once the search is over.
/// `rating.costs` must have its own cost.
[[nodiscard]] std::optional<int> next_cost_to_try(const CardRating& rating, int cheapest);

/// The cost in `rating.costs` whose edge is nearest to 0, if that is fair or lies beside a cost
/// that errs the other way.
[[nodiscard]] std::optional<int> even_cost_of(const CardRating& rating);

}  // namespace cardhall::duel::rating
