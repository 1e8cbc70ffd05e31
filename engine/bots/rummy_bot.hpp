#pragma once

#include <span>

#include "engine/bots/bot_level.hpp"
#include "engine/bots/thought.hpp"
#include "engine/core/random.hpp"
#include "engine/rummy/view.hpp"

namespace cardhall::rummy {

/// A bot's move among `actions`, the legal moves of the viewing seat, of which there must be one.
/// docs/table-bots.md describes the levels.
[[nodiscard]] Thought think_about(BotLevel level, const View& view, std::span<const Action> actions,
                                  RandomStream& random, const Allowance& allowance);

/// The pick alone, with the default allowance.
[[nodiscard]] std::size_t pick_move(BotLevel level, const View& view,
                                    std::span<const Action> actions, RandomStream& random);

}  // namespace cardhall::rummy
