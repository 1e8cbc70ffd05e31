#pragma once

#include <cstdint>
#include <optional>
#include <streambuf>

#include "engine/core/result.hpp"

namespace cardhall::app {

/// The lines of UTF-8 or UTF-16 text, ended by LF, CRLF or CR. It never reads past the end of a
/// line, so that each can be answered as it is typed.
class TypedLines {
public:
    explicit TypedLines(std::streambuf& input) : input_(input) {}

    /// Nothing at the end of the input.
    [[nodiscard]] Result<std::optional<std::u32string>> next();
    /// That of the last line, counted from 1.
    [[nodiscard]] std::size_t number() const { return number_; }

private:
    enum class Encoding : std::uint8_t { unknown, utf8, utf16_little, utf16_big };

    /// A byte of UTF-8, or two of UTF-16.
    [[nodiscard]] std::optional<char32_t> next_unit();

    std::streambuf& input_;
    Encoding encoding_ = Encoding::unknown;
    bool follows_return_ = false;
    std::size_t number_ = 0;
};

}  // namespace cardhall::app
