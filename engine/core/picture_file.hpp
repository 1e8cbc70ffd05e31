#pragma once

// What can be known of a PNG or JPEG without decoding it.

#include <cstdint>
#include <optional>
#include <string>

#include "engine/core/files.hpp"

namespace cardhall {

inline constexpr std::uint32_t max_picture_side = 4096;
inline constexpr std::size_t max_picture_bytes = 64 * mebibyte;

enum class PictureType : std::uint8_t { png, jpeg };

struct PictureHeader {
    PictureType type = PictureType::png;
    int width = 0;  ///< as stored, before `orientation`
    int height = 0;
    int orientation = 1;  ///< EXIF's number, from 1 (stored upright) to 8
    bool is_cmyk = false;
    /// As 0xRRGGBB, in a 16-bit PNG that names one colour as transparent.
    std::optional<std::uint32_t> clear_colour;
};

/// A decoder is given these bytes and not the path, so that it gets what was checked.
struct PictureFile {
    PictureHeader header;
    std::string bytes;
};

/// Refuses a picture that is of another type, too large, cut short or broken in its structure. The
/// type is judged by content.
[[nodiscard]] Result<PictureHeader> read_picture_header(std::string_view bytes);
/// The same for a file. Errors start with the path.
[[nodiscard]] Result<PictureFile> read_picture_file(const Path& path);

}  // namespace cardhall
