#pragma once

// A scenario is a position, moves and expectations in a file; docs/scenarios.md has the format.

#include <set>
#include <string>
#include <vector>

#include "engine/duel/cards/pack.hpp"
#include "engine/text/catalogue.hpp"

namespace cardhall::duel {

inline constexpr int scenario_version = 1;

struct ScenarioResult {
    std::string about;
    std::vector<std::string> rules;  ///< the numbered rules that it says it shows
    std::vector<Error> failures;
    std::vector<std::string> log;
    /// The ids of the cards that it put to work; see `cards_at_work`.
    std::set<std::string> cards_at_work;
};

/// Runs each scenario of a file, with the cards of `packs` and those that the file defines.
[[nodiscard]] Result<std::vector<ScenarioResult>> run_scenarios(const Path& file,
                                                                std::vector<Pack> packs,
                                                                const Catalogue& catalogue);

}  // namespace cardhall::duel
