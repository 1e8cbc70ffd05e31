#pragma once

#include "engine/core/art.hpp"
#include "ui/audio/synth.hpp"

namespace cardhall::ui {

/// Makes a sound from its recipe, the same every time. A long one takes some milliseconds.
[[nodiscard]] Samples synthesise(Sound sound);

}  // namespace cardhall::ui
