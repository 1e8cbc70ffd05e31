#pragma once

#include "engine/games/duel/run/course.hpp"
#include "engine/text/catalogue.hpp"

namespace cardhall::duel::run {

/// All that an answer does, in sentences that are made from its data.
[[nodiscard]] std::string answer_effects(const Pool& pool, const Catalogue& catalogue,
                                         const Answer& answer);
/// The cards and treasures that those sentences name.
[[nodiscard]] std::vector<CardId> cards_named_by(const Answer& answer);

}  // namespace cardhall::duel::run
