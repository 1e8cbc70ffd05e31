#pragma once

#include <span>

#include "engine/bigtwo/bigtwo.hpp"
#include "engine/bots/thought.hpp"

namespace cardhall::bigtwo {

/// `hard`'s move. The view must be a match's, and the actions legal in it.
[[nodiscard]] Thought search_move(const View& view, std::span<const Action> actions,
                                  RandomStream& random, const Allowance& allowance);

}  // namespace cardhall::bigtwo
