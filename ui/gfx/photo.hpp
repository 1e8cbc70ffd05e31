#pragma once

#include "engine/core/files.hpp"
#include "ui/platform/image.hpp"

namespace cardhall::ui {

/// Fills `size` with the picture, cropped about its middle and resampled by area; keeps alpha. Any
/// thread may call it.
[[nodiscard]] Result<Image> load_photo(const Path& file, PixelSize size);

}  // namespace cardhall::ui
