#pragma once

// The bytes of small picture files, in forms that SDL_image cannot write.

#include <cstdint>
#include <string>
#include <vector>

namespace cardhall::test {

[[nodiscard]] std::string bytes_of(const std::vector<int>& values);

struct Png {
    enum Kind : std::uint8_t {
        grey = 0,
        colour = 2,
        palette = 3,
        grey_alpha = 4,
        colour_alpha = 6
    };

    int width = 1;
    int height = 1;
    Kind kind = grey;
    int depth = 8;
    std::vector<std::vector<int>> rows{{0}};  ///< bytes; if interlaced, pass after pass
    std::string chunks;                       ///< put before the pixels
    bool is_interlaced = false;

    [[nodiscard]] std::string bytes() const;
};

[[nodiscard]] std::string png_chunk(const std::string& name, const std::string& data);

/// A row of flat squares, each 8 pixels wide.
struct Jpeg {
    std::vector<std::vector<int>> squares{{0}};  ///< grey, YCbCr, or inverted CMYK
    std::string segments;                        ///< put before the frame
    bool is_progressive = false;

    [[nodiscard]] std::string bytes() const;
};

[[nodiscard]] std::string jpeg_segment(int code, const std::string& data);

/// EXIF notes that give an orientation, as a PNG's `eXIf` chunk holds them.
[[nodiscard]] std::string exif_notes(int orientation, bool is_big_endian = true);
[[nodiscard]] std::string exif_segment(const std::string& notes);

}  // namespace cardhall::test
