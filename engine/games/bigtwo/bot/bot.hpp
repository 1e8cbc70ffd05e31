#pragma once

#include <span>

#include "engine/bots/bot_level.hpp"
#include "engine/bots/decision.hpp"
#include "engine/core/random.hpp"
#include "engine/games/bigtwo/rules/view.hpp"

namespace cardhall::bigtwo {

/// A bot's move among `actions`, the legal moves of the viewing seat. docs/table-bots.md describes
/// the levels.
[[nodiscard]] BotDecision think_about(BotLevel level, const View& view,
                                      std::span<const Action> actions, RandomStream& random,
                                      const SearchBudget& budget,
                                      const std::optional<Comparing>& comparing = {});

/// The plays that `normal` would split a hand into: singles, pairs, triples and then fives, each
/// kind rising.
[[nodiscard]] std::vector<CardSet> group_hand(CardSet hand, const Options& options);

}  // namespace cardhall::bigtwo
