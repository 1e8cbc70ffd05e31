#pragma once

#include "engine/text/catalogue.hpp"
#include "ui/audio/speaker.hpp"
#include "ui/input/gesture.hpp"
#include "ui/scene/painter.hpp"
#include "ui/settings/settings.hpp"

namespace cardhall::ui {

/// What every screen and table draws, speaks and sounds with.
struct DrawContext {
    Canvas& canvas;
    Painter& painter;
    const Catalogue& catalogue;  ///< its language can change between any two frames
    Speaker& speaker;
    Settings& settings;
    InputDevice device = InputDevice::keyboard;  ///< the one that was used last
};

}  // namespace cardhall::ui
