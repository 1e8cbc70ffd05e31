#pragma once

#include "ui/games/duel/draft/arrange.hpp"

namespace cardhall::ui::draft {

[[nodiscard]] Scenery draft_scenery();

/// The seats, the panels and what they say: all that is no spot.
void paint_surroundings(Model& model);
/// Any but a card of the booster, which moves.
void paint_spot(Model& model, const Spot& spot, bool is_hovered);
void paint_booster_card(Model& model, const Spot& spot, const Stance& stance, bool is_hovered);

}  // namespace cardhall::ui::draft
