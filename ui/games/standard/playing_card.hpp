#pragma once

#include "engine/games/standard/card.hpp"
#include "ui/scene/ornaments.hpp"

namespace cardhall::ui {

/// The face of a standard card, five units wide to seven high. Its left quarter says what it is.
/// With `four_colours`, diamonds are blue and clubs green.
[[nodiscard]] Ornament playing_card(const Fonts& fonts, standard::Card card, bool four_colours);

}  // namespace cardhall::ui
