#pragma once

#include <string_view>

#include "ui/games/duel/art/face_spec.hpp"
#include "ui/platform/image.hpp"

namespace cardhall::ui {

[[nodiscard]] Backdrop backdrop_named(std::string_view name);

/// The light of a scene, from 0 to 1, to be coloured through a palette's ramp.
[[nodiscard]] Mask render_backdrop(Backdrop backdrop, std::uint32_t seed, PixelSize size);

}  // namespace cardhall::ui
