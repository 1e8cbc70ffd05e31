#include "tests/support/pictures.hpp"

#include <bit>
#include <cstdlib>

namespace cardhall::test {
namespace {

std::string big_endian(auto value, int count) {
    std::string bytes;
    while (count-- > 0) bytes += static_cast<char>(value >> (8 * count));
    return bytes;
}

/// One stored block, so at most 65,535 bytes.
std::string zlib_stream(const std::string& data) {
    std::uint32_t low = 1;
    std::uint32_t high = 0;
    for (const char byte : data) {
        low = (low + static_cast<std::uint8_t>(byte)) % 65521;
        high = (high + low) % 65521;
    }
    const auto size = static_cast<int>(data.size());
    return bytes_of({0x78, 1, 1, size, size >> 8, ~size, ~size >> 8}) + data +
           big_endian(high << 16U | low, 4);
}

/// Each block is the step from the last one's level: its size in four bits, then its value.
std::string jpeg_scan(const Jpeg& jpeg) {
    std::string bits;
    const auto put = [&](int value, int count) {
        while (count-- > 0) bits += (value >> count & 1) != 0 ? '1' : '0';
    };
    std::vector<int> last(jpeg.squares.front().size(), 128);
    for (const std::vector<int>& square : jpeg.squares) {
        for (std::size_t i = 0; i < square.size(); ++i) {
            const int step = square[i] - last[i];
            const auto size =
                static_cast<int>(std::bit_width(static_cast<unsigned>(std::abs(step))));
            put(size, 4);
            put(step < 0 ? step - 1 : step, size);
            if (!jpeg.is_progressive) put(0, 1);  // the end of the block
        }
        last = square;
    }
    while (bits.size() % 8 != 0) bits += '1';
    std::string bytes;
    for (std::size_t at = 0; at < bits.size(); at += 8) {
        bytes += static_cast<char>(std::stoi(bits.substr(at, 8), nullptr, 2));
        if (bytes.back() == '\xff') bytes += '\0';
    }
    return bytes;
}

}  // namespace

std::string bytes_of(const std::vector<int>& values) {
    std::string bytes;
    for (const int value : values) bytes += static_cast<char>(value);
    return bytes;
}

std::string png_chunk(const std::string& name, const std::string& data) {
    std::uint32_t sum = ~0U;
    for (const char byte : name + data) {
        sum ^= static_cast<std::uint8_t>(byte);
        for (int bit = 0; bit < 8; ++bit) sum = sum >> 1U ^ (sum & 1U) * 0xedb88320U;
    }
    return big_endian(data.size(), 4) + name + data + big_endian(~sum, 4);
}

std::string Png::bytes() const {
    std::string pixels;
    for (const std::vector<int>& row : rows) pixels += '\0' + bytes_of(row);
    const std::string header = big_endian(width, 4) + big_endian(height, 4) +
                               bytes_of({depth, kind, 0, 0, is_interlaced ? 1 : 0});
    return "\x89PNG\r\n\x1a\n" + png_chunk("IHDR", header) + chunks +
           png_chunk("IDAT", zlib_stream(pixels)) + png_chunk("IEND", "");
}

std::string jpeg_segment(int code, const std::string& data) {
    return bytes_of({0xff, code}) + big_endian(data.size() + 2, 2) + data;
}

std::string Jpeg::bytes() const {
    const auto parts = static_cast<int>(squares.front().size());
    std::string frame = bytes_of({8, 0, 8}) + big_endian(squares.size() * 8, 2) + bytes_of({parts});
    std::string scan = bytes_of({parts});
    for (int part = 1; part <= parts; ++part) {
        frame += bytes_of({part, 0x11, 0});
        scan += bytes_of({part, 0});
    }
    scan += bytes_of({0, is_progressive ? 0 : 63, 0});
    const std::string level_codes =
        bytes_of({0, 0, 0, 0, 9}) + std::string(12, '\0') + bytes_of({0, 1, 2, 3, 4, 5, 6, 7, 8});
    const std::string detail_codes = bytes_of({0x10, 1}) + std::string(16, '\0');
    return "\xff\xd8" + segments + jpeg_segment(0xdb, '\0' + std::string(64, '\x08')) +
           jpeg_segment(is_progressive ? 0xc2 : 0xc0, frame) +
           jpeg_segment(0xc4, level_codes + detail_codes) + jpeg_segment(0xda, scan) +
           jpeg_scan(*this) + "\xff\xd9";
}

std::string exif_notes(int orientation, bool is_big_endian) {
    const auto number = [&](int value, int count) {
        const std::string bytes = big_endian(value, count);
        return is_big_endian ? bytes : std::string(bytes.rbegin(), bytes.rend());
    };
    const auto entry = [&](int tag, int value) {
        return number(tag, 2) + number(3, 2) + number(1, 4) + number(value, 2) + number(0, 2);
    };
    return (is_big_endian ? "MM" : "II") + number(42, 2) + number(8, 4) + number(2, 2) +
           entry(0x100, 8) + entry(0x112, orientation) + number(0, 4);
}

std::string exif_segment(const std::string& notes) {
    return jpeg_segment(0xe1, "Exif" + bytes_of({0, 0}) + notes);
}

}  // namespace cardhall::test
