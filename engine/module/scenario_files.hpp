#pragma once

// Scenario files of any game. docs/scenarios.md has the format.

#include "engine/match/recording.hpp"
#include "engine/module/games.hpp"
#include "engine/scenario/scripted_game.hpp"

namespace cardhall {

/// A scenario may define a pack's worth of cards.
inline constexpr std::size_t max_scenario_bytes = 32 * mebibyte;

/// Runs each scenario of a file, with the installed cards and those that the file defines.
[[nodiscard]] Result<std::vector<ScenarioResult>> run_scenarios(const Path& file,
                                                                const Games& games,
                                                                const Catalogue& catalogue);

/// What `OfflineAuthority::branch` needs to start a scenario, at step 0.
struct OpenedScenario {
    SharedRuleset ruleset;  ///< with the cards that the file defines
    Recording recording;    ///< only a header, with the position in it
    Seat to_act{};          ///< the seat for the person
    std::string about;
};

/// The moment after the moves of a file's first scenario, or before the move that would end the
/// match. Expectations are passed over. An error names the file, the line and the cause.
[[nodiscard]] Result<OpenedScenario> open_scenario(const Path& file, const Games& games);
/// The same for a scenario whose rules are known.
[[nodiscard]] Result<OpenedScenario> open_scenario(const JsonAt& scenario, SharedRuleset ruleset);

/// Takes the cards and tribes out of what a file holds. Fails if a newer Cardhall wrote it.
[[nodiscard]] Result<Json> take_cards_of_file(Json& json, const Path& file);

}  // namespace cardhall
