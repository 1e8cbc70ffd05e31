#pragma once

#include <span>

#include "engine/bigtwo/view.hpp"
#include "engine/bots/bot_level.hpp"
#include "engine/core/random.hpp"

namespace cardhall::bigtwo {

/// The index of a bot's move among `actions`, the legal moves of the viewing seat.
///
/// `easy` sheds its lowest cards with no thought for what they break up. `normal` takes the moves
/// that leave it the best hand, and plays each to the end of the deal against many guesses at the
/// hidden cards.
[[nodiscard]] std::size_t pick_move(BotLevel level, const View& view,
                                    std::span<const Action> actions, RandomStream& random);

/// The plays that `normal` would split a hand into: singles, pairs, triples and then fives, each
/// kind rising.
[[nodiscard]] std::vector<CardSet> group_hand(CardSet hand, const Options& options);

}  // namespace cardhall::bigtwo
