#pragma once

#include "engine/games/duel/scenario/script.hpp"

namespace cardhall::duel {

/// A scenario's position, before its moves. Null if a problem is noted on it.
[[nodiscard]] std::unique_ptr<Script> stage_scenario(const Pool& pool, const JsonAt& scenario,
                                                     const Catalogue* catalogue = nullptr);

/// Notes what fails on `scenario`, and fills in the rest of `result`.
void run_scenario(const Pool& pool, const JsonAt& scenario, const Catalogue& catalogue,
                  ScenarioResult& result);

}  // namespace cardhall::duel
