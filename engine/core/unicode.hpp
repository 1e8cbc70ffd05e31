#pragma once

#include <span>
#include <string>
#include <string_view>

#include "engine/core/result.hpp"

namespace cardhall {

/// The characters of UTF-8 text. Each byte that is not valid becomes U+FFFD.
[[nodiscard]] std::u32string decode_utf8(std::string_view text);
[[nodiscard]] std::string encode_utf8(std::u32string_view characters);

/// The UTF-8 of a text file saved as UTF-8 or UTF-16, with or without a byte-order mark.
[[nodiscard]] Result<std::string> decode_text_file(std::string bytes);

/// With LF for each CR LF and each CR.
[[nodiscard]] std::string with_plain_line_ends(std::string_view text);

/// One line of a user's text: valid UTF-8, with no control characters or outer spaces, and cut at
/// a character boundary after `most` characters.
[[nodiscard]] std::string clean_line(std::string_view text, std::size_t most);

/// NFKC: one form for an accent however it was typed, and for full-width letters and digits.
[[nodiscard]] std::string normal_form(std::string_view text);

/// The normal form, in lower case.
[[nodiscard]] std::string fold_case(std::string_view text);

/// Without case, accents, spacing or punctuation. Ids and file names are made from this.
[[nodiscard]] std::string strip_name(std::string_view text);

/// A form for comparing names: stripped, and with letters such as æ and ø as a plain keyboard types
/// them.
[[nodiscard]] std::string fold_name(std::string_view text);

/// Whether `text` has `name` in it, in any case, and not as part of a longer word.
[[nodiscard]] bool mentions(std::string_view text, std::string_view name);

/// How many characters must be added, dropped or changed to make one from the other.
[[nodiscard]] std::size_t edit_distance(std::u32string_view a, std::u32string_view b);

/// The candidate that is fewest edits from `word`; empty if there are none.
[[nodiscard]] std::string_view nearest_name(std::string_view word,
                                            std::span<const std::string_view> candidates);

}  // namespace cardhall
