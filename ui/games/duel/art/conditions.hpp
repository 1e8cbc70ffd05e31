#pragma once

// What a card on Duel's table wears. Each takes the place of the face that it goes with.

#include "ui/games/duel/art/frames.hpp"
#include "ui/scene/ornaments.hpp"

namespace cardhall::ui::ornaments {

/// A glow around a face, or around the plate behind it.
[[nodiscard]] Ornament halo(Design design, FrameKind kind, Colour colour, bool has_plate = false);
/// A steel shield, behind a piece.
[[nodiscard]] Ornament plate();
[[nodiscard]] Ornament bubble(Design design);
[[nodiscard]] Ornament ice(Design design);
[[nodiscard]] Ornament smoke(Design design);
[[nodiscard]] Ornament cracks(Design design);

}  // namespace cardhall::ui::ornaments
