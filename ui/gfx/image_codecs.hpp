#pragma once

// An image as the bytes of a file. Alpha is left out. Any thread may call these.

#include <string>

#include "engine/core/result.hpp"
#include "ui/platform/image.hpp"

namespace cardhall::ui {

/// Comes before any use of PNG or JPEG, whose codecs SDL_image would start with no lock.
void start_image_codecs();

/// The file says that it has 300 pixels to the inch.
[[nodiscard]] Result<std::string> png_at_300_dpi(const Image& image);
/// At a quality that keeps small text sharp.
[[nodiscard]] Result<std::string> jpeg_of(const Image& image);

}  // namespace cardhall::ui
