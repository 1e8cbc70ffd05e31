#pragma once

#include "engine/text/catalogue.hpp"
#include "ui/platform/settings.hpp"
#include "ui/platform/speaker.hpp"
#include "ui/scene/painter.hpp"

namespace cardhall::ui {

/// What every screen and table draws, speaks and sounds with.
struct Easel {
    Canvas& canvas;
    Painter& painter;
    const Catalogue& catalogue;  ///< its language can change between any two frames
    Speaker& speaker;
    Settings& settings;
};

}  // namespace cardhall::ui
