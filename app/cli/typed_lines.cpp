#include "app/cli/typed_lines.hpp"

#include "engine/core/unicode.hpp"

namespace cardhall::app {
namespace {

constexpr std::size_t longest_line = 4'096;

}  // namespace

std::optional<char32_t> TypedLines::next_unit() {
    constexpr int end = std::streambuf::traits_type::eof();
    const int first = input_.sbumpc();
    if (first == end) return std::nullopt;
    if (encoding_ == Encoding::unknown) {
        // With no byte-order mark, UTF-16 shows by the zero half of its first character.
        encoding_ = Encoding::utf8;
        if (first == 0xFF || input_.sgetc() == 0) encoding_ = Encoding::utf16_little;
        if (first == 0xFE || first == 0) encoding_ = Encoding::utf16_big;
    }
    if (encoding_ == Encoding::utf8) return static_cast<char32_t>(first);
    const int second = input_.sbumpc();
    if (second == end) return U'\uFFFD';
    return static_cast<char32_t>(encoding_ == Encoding::utf16_big ? first * 256 + second
                                                                  : second * 256 + first);
}

Result<std::optional<std::u32string>> TypedLines::next() {
    ++number_;
    std::optional<char32_t> unit = next_unit();
    if (follows_return_ && unit == U'\n') unit = next_unit();
    if (!unit) return std::nullopt;
    std::u32string units;
    for (; unit && unit != U'\n' && unit != U'\r'; unit = next_unit()) {
        if (units.size() == longest_line) return fail(error_of("error.hand.too_long"));
        units += *unit;
    }
    follows_return_ = unit == U'\r';
    if (encoding_ != Encoding::utf8) return units;
    std::string bytes;
    for (const char32_t byte : units) bytes += static_cast<char>(byte);
    return decode_utf8(bytes);
}

}  // namespace cardhall::app
