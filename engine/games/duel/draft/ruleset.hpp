#pragma once

#include "engine/games/duel/draft/draft.hpp"
#include "engine/games/duel/draft/rating_store.hpp"
#include "engine/match/ruleset.hpp"

namespace cardhall::duel::draft {

/// The ratings are looked for, and cached, in `folders`.
[[nodiscard]] SharedRuleset make_ruleset(Supply supply, const Folders& folders);

/// These two are of a ruleset that `make_ruleset` gave.
[[nodiscard]] std::shared_ptr<const Supply> supply_of(const Ruleset& ruleset);
[[nodiscard]] std::shared_ptr<const RatingStore> ratings_of(const Ruleset& ruleset);

/// "Round 1, pick 3".
[[nodiscard]] std::string stage_text(const Catalogue& catalogue, Stage stage, int turn);

}  // namespace cardhall::duel::draft
