#include "engine/core/picture_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace cardhall {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view png_signature = "\x89PNG\r\n\x1a\n";
constexpr std::string_view jpeg_signature = "\xff\xd8\xff";
/// Each scan is a pass over the whole picture. Encoders write about ten.
constexpr int max_jpeg_scans = 100;

/// Empty where `bytes` has ended.
std::string_view bytes_at(std::string_view bytes, std::size_t at,
                          std::size_t count = std::string_view::npos) {
    return bytes.substr(std::min(at, bytes.size()), count);
}

/// Zero where `bytes` has ended.
std::uint32_t unsigned_at(std::string_view bytes, std::size_t at, std::size_t count,
                          bool is_big_endian = true) {
    const std::string_view digits = bytes_at(bytes, at, count);
    if (digits.size() < count) return 0;
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < count; ++i)
        value = value << 8U | static_cast<std::uint8_t>(digits[is_big_endian ? i : count - 1 - i]);
    return value;
}

/// Notes that cannot be read leave a picture upright, as they do in a viewer.
int exif_orientation(std::string_view tiff) {
    constexpr std::uint32_t orientation_tag = 0x112;
    const auto read = [&](std::size_t at, std::size_t count) {
        return unsigned_at(tiff, at, count, tiff.starts_with("MM"));
    };
    const std::size_t directory = read(4, 4);
    for (std::size_t i = 0; i < read(directory, 2); ++i) {
        const std::size_t entry = directory + 2 + 12 * i;
        const std::uint32_t value = read(entry + 8, 2);
        if (read(entry, 2) == orientation_tag && value >= 1 && value <= 8)
            return static_cast<int>(value);
    }
    return 1;
}

Result<PictureHeader> header_of_size(PictureType type, std::uint32_t width, std::uint32_t height) {
    if (width == 0 || height == 0) return fail(error_of("error.picture.no_size"));
    if (std::max(width, height) > max_picture_side) {
        return fail(error_of("error.picture.too_large",
                             {{"width", width}, {"height", height}, {"limit", max_picture_side}}));
    }
    return PictureHeader{type, static_cast<int>(width), static_cast<int>(height)};
}

std::uint32_t png_checksum(std::string_view bytes) {
    static constexpr auto table = [] {
        std::array<std::uint32_t, 256> sums{};
        for (std::uint32_t byte = 0; byte < sums.size(); ++byte) {
            std::uint32_t sum = byte;
            for (int bit = 0; bit < 8; ++bit) sum = sum >> 1U ^ (sum & 1U) * 0xedb88320U;
            sums[byte] = sum;
        }
        return sums;
    }();
    std::uint32_t sum = ~0U;
    for (const char byte : bytes)
        sum = table[(sum ^ static_cast<std::uint8_t>(byte)) & 255U] ^ sum >> 8U;
    return ~sum;
}

Result<PictureHeader> read_png_header(std::string_view bytes) {
    constexpr std::size_t framing = 12;  // a chunk's length, name and checksum
    Result<PictureHeader> header;
    const bool is_deep_colour = bytes_at(bytes, 24, 2) == "\x10\x02";  // 16-bit RGB
    bool has_pixels = false;
    for (std::size_t at = png_signature.size(); bytes.size() - at >= framing;) {
        const std::size_t length = unsigned_at(bytes, at, 4);
        if (length > bytes.size() - at - framing) break;
        const std::string_view name = bytes.substr(at + 4, 4);
        const std::string_view data = bytes.substr(at + 8, length);
        // Decoders pass over a broken chunk whose name is in lower case.
        const bool is_broken = name[0] < 'a' && png_checksum(bytes.substr(at + 4, length + 4)) !=
                                                    unsigned_at(bytes, at + 8 + length, 4);
        has_pixels = has_pixels || name == "IDAT";
        if (is_broken || (name == "IHDR") != (at == png_signature.size()) ||
            (name == "IEND" && !has_pixels)) {
            return fail(error_of("error.picture.png_damaged", {{"byte", at}}));
        }
        if (name == "IHDR")
            header =
                header_of_size(PictureType::png, unsigned_at(data, 0, 4), unsigned_at(data, 4, 4));
        if (!header || name == "IEND") return header;
        if (name == "eXIf") header->orientation = exif_orientation(data);
        if (name == "tRNS" && is_deep_colour) {
            header->clear_colour = unsigned_at(data, 0, 1) << 16U | unsigned_at(data, 2, 1) << 8U |
                                   unsigned_at(data, 4, 1);
        }
        at += length + framing;
    }
    return fail(error_of("error.picture.png_cut"));
}

/// Where the code of the next marker is, past any coded pixels, padding and restart marks.
std::size_t next_jpeg_marker(std::string_view bytes, std::size_t at) {
    for (at = bytes.find('\xff', at); at < bytes.size() - 1; at = bytes.find('\xff', at + 1)) {
        const std::uint32_t code = unsigned_at(bytes, at + 1, 1);
        if (code > 1 && code != 0xff && (code < 0xd0 || code > 0xd7)) return at + 1;
    }
    return bytes.size();
}

bool starts_jpeg_frame(std::uint32_t code) {
    return code >> 4U == 0xc && code != 0xc4 && code != 0xc8 && code != 0xcc;
}

Result<PictureHeader> read_jpeg_frame(std::uint32_t code, std::string_view data) {
    const bool is_lossless_or_layered = (code & 7U) > 2;
    if (is_lossless_or_layered || unsigned_at(data, 0, 1) != 8)
        return fail(error_of("error.picture.jpeg_kind"));
    Result<PictureHeader> header =
        header_of_size(PictureType::jpeg, unsigned_at(data, 3, 2), unsigned_at(data, 1, 2));
    if (header) header->is_cmyk = unsigned_at(data, 5, 1) == 4;
    return header;
}

/// Walks to the end mark, because a decoder would fill a short file out with grey.
Result<PictureHeader> read_jpeg_header(std::string_view bytes) {
    constexpr std::uint32_t end_of_image = 0xd9;
    constexpr std::uint32_t start_of_scan = 0xda;
    constexpr std::uint32_t exif_segment = 0xe1;
    Result<PictureHeader> header;
    int orientation = 1;
    int scans = 0;
    for (std::size_t at = next_jpeg_marker(bytes, 2); at < bytes.size();) {
        const std::uint32_t code = unsigned_at(bytes, at, 1);
        if (code == end_of_image && scans > 0) {
            header->orientation = orientation;
            return header;
        }
        if (code != end_of_image && bytes.size() - at < 3) break;
        const std::size_t length = unsigned_at(bytes, at + 1, 2);
        const bool has_frame = header->width > 0;
        if (length < 2 || code == end_of_image || (code == start_of_scan && !has_frame) ||
            (starts_jpeg_frame(code) && has_frame)) {
            return fail(error_of("error.picture.jpeg_damaged", {{"byte", at - 1}}));
        }
        if (length >= bytes.size() - at) break;
        const std::string_view data = bytes.substr(at + 3, length - 2);
        if (starts_jpeg_frame(code)) header = read_jpeg_frame(code, data);
        if (!header) return header;
        if (code == exif_segment && data.starts_with("Exif\0"sv))
            orientation = exif_orientation(bytes_at(data, 6));
        if (code == start_of_scan && ++scans > max_jpeg_scans)
            return fail(error_of("error.picture.jpeg_scans", {{"limit", max_jpeg_scans}}));
        at = next_jpeg_marker(bytes, at + 1 + length);
    }
    return fail(error_of("error.picture.jpeg_cut"));
}

}  // namespace

Result<PictureHeader> read_picture_header(std::string_view bytes) {
    if (bytes.size() > max_picture_bytes)
        return fail(error_of("error.file.too_large", {{"limit", max_picture_bytes / mebibyte}}));
    if (bytes.starts_with(png_signature)) return read_png_header(bytes);
    if (bytes.starts_with(jpeg_signature)) return read_jpeg_header(bytes);
    if (bytes.empty()) return fail(error_of("error.file.empty"));

    struct OtherType {
        std::size_t at;
        std::string_view mark;
        std::string_view name;
    };
    for (const auto& [at, mark, name] : {OtherType{0, "GIF8", "GIF"},
                                         {8, "WEBP", "WebP"},
                                         {0, "BM", "BMP"},
                                         {0, "II*\0"sv, "TIFF"},
                                         {0, "MM\0*"sv, "TIFF"},
                                         {4, "ftypavif", "AVIF"},
                                         {4, "ftyphei", "HEIC"}}) {
        if (bytes_at(bytes, at).starts_with(mark))
            return fail(error_of(name == "AVIF" ? "error.picture.an_other" : "error.picture.other",
                                 {{"type", name}}));
    }
    return fail(error_of("error.picture.unknown"));
}

Result<PictureFile> read_picture_file(const Path& path) {
    std::error_code error;
    if (std::filesystem::is_directory(path, error))
        return fail(at_place(path.string(), error_of("error.picture.folder")));
    Result<std::string> bytes = read_file(path, max_picture_bytes);
    if (!bytes) return fail(bytes.error());
    const Result<PictureHeader> header = read_picture_header(*bytes);
    if (!header) return fail(at_place(path.string(), header.error()));
    return PictureFile{*header, std::move(*bytes)};
}

}  // namespace cardhall
