#pragma once

#include "engine/match/match.hpp"

namespace cardhall::test {

/// A practice match of Ana, in seat 0, against an easy bot, saved in `folder`. With no entry, both
/// get starters.
[[nodiscard]] Match practice_match(const Ruleset& ruleset, const Path& folder,
                                   std::uint64_t seed = 1, const RawJson& entry = {});
/// A whole match between bots with starters, by seat. It is not saved.
[[nodiscard]] Match bots_match(const Ruleset& ruleset, const std::vector<BotLevel>& bots,
                               std::uint64_t seed, const SearchBudget& budget = {});
/// Makes random legal moves: that many, unless the match ends, and then more until Ana is to act.
void play_at_random(Match& match, std::size_t moves);
/// What of a view a table shows.
[[nodiscard]] RawJson board_of(const RawJson& view);

}  // namespace cardhall::test
