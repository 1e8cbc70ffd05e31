#pragma once

// Scenario files of any game. docs/scenarios.md has the format.

#include "engine/duel/cards/pack.hpp"
#include "engine/match/recording.hpp"
#include "engine/scenario/scripted_game.hpp"

namespace cardhall {

/// Runs each scenario of a file, with the cards of `packs` and those that the file defines.
[[nodiscard]] Result<std::vector<ScenarioResult>> run_scenarios(const Path& file,
                                                                std::vector<duel::Pack> packs,
                                                                const Catalogue& catalogue);

/// What `OfflineAuthority::branch` needs to start a scenario, at step 0.
struct OpenedScenario {
    std::shared_ptr<const Ruleset> ruleset;  ///< with the cards that the file defines
    Recording recording;                     ///< only a header, with the position in it
    Seat to_act{};                           ///< the seat for the person
    std::string about;
};

/// The moment after the moves of a file's first scenario, or before the move that would end the
/// match. Expectations are passed over. An error names the file, the line and the cause.
[[nodiscard]] Result<OpenedScenario> open_scenario(const Path& file, const Path& assets,
                                                   const std::optional<Path>& data);
/// The same for what `file` holds or might hold, among the cards of `packs`.
[[nodiscard]] Result<OpenedScenario> open_scenario(Json json, const Path& file,
                                                   std::vector<duel::Pack> packs,
                                                   const Path& assets);

}  // namespace cardhall
