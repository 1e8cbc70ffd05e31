#pragma once

#include "engine/replays/opening.hpp"

namespace cardhall {

/// One match of a run, or of a tournament that is played alone.
struct SeriesMatch {
    SharedRuleset ruleset;
    std::vector<Entrant> entrants;  ///< the player first
    std::uint64_t seed = 0;
};

/// Goes on with that match from `journal`, the name of its file. It is dealt afresh, with the same
/// cards, if the name is empty or the file is gone.
[[nodiscard]] OfflineAuthority::Made open_series_match(const SeriesMatch& match,
                                                       const std::string& journal,
                                                       const Games& games, TableOptions options);

}  // namespace cardhall
