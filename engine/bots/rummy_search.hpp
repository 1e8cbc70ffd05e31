#pragma once

#include <span>

#include "engine/bots/thought.hpp"
#include "engine/rummy/rummy.hpp"

namespace cardhall::rummy {

/// `hard`'s move, or nothing if the view and the actions are not those of any match.
[[nodiscard]] std::optional<Thought> search_turn(const View& view, std::span<const Action> actions,
                                                 RandomStream& random, const Allowance& allowance);

}  // namespace cardhall::rummy
