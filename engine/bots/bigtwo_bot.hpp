#pragma once

#include <span>

#include "engine/bigtwo/view.hpp"
#include "engine/bots/bot_level.hpp"
#include "engine/bots/thought.hpp"
#include "engine/core/random.hpp"

namespace cardhall::bigtwo {

/// A bot's move among `actions`, the legal moves of the viewing seat. docs/table-bots.md describes
/// the levels.
[[nodiscard]] Thought think_about(BotLevel level, const View& view, std::span<const Action> actions,
                                  RandomStream& random, const Allowance& allowance);

/// The pick alone, with the default allowance.
[[nodiscard]] std::size_t pick_move(BotLevel level, const View& view,
                                    std::span<const Action> actions, RandomStream& random);

/// The plays that `normal` would split a hand into: singles, pairs, triples and then fives, each
/// kind rising.
[[nodiscard]] std::vector<CardSet> group_hand(CardSet hand, const Options& options);

}  // namespace cardhall::bigtwo
