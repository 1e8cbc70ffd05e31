#pragma once

// Pictures for drafts and runs.

#include "engine/core/art.hpp"
#include "ui/scene/ornaments.hpp"

namespace cardhall::ui {

/// A card's backdrop alone, at any size, with rounded corners. `brightness` is from 0 to 1.
[[nodiscard]] Ornament landscape(Backdrop backdrop, Light light, Size size, float brightness = 1);

/// A sealed foil wrapper, five units wide to eight high.
[[nodiscard]] Ornament booster_wrapper(Light light);

/// A disc of coloured enamel in a metal rim, for a glyph to stand on. It is square.
[[nodiscard]] Ornament medallion(Light light);

}  // namespace cardhall::ui
