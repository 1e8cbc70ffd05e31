#include "engine/core/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>
#include <memory>
#include <numeric>
#include <vector>

namespace cardhall {
namespace {

constexpr char32_t replacement_character = 0xFFFD;

/// The length of the first character of `text`, or a negative number if it is not valid.
utf8proc_ssize_t first_character(std::string_view text, utf8proc_int32_t& character) {
    return utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                            std::ssize(text), &character);
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    std::u32string characters;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        const char32_t high = static_cast<std::uint8_t>(bytes[big_endian ? i : i + 1]);
        const char32_t unit = high << 8U | static_cast<std::uint8_t>(bytes[big_endian ? i + 1 : i]);
        const bool ends_pair = (unit & 0xFC00U) == 0xDC00U && !characters.empty() &&
                               (characters.back() & ~0x3FFU) == 0xD800U;
        if (ends_pair) {
            characters.back() = 0x10000U + ((characters.back() & 0x3FFU) << 10U) + (unit & 0x3FFU);
        } else {
            characters.push_back(unit);
        }
    }
    return encode_utf8(characters);
}

std::string normalised(std::string_view text, decltype(&utf8proc_NFKC) normalise) {
    const std::string valid = encode_utf8(decode_utf8(text));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> normal(
        normalise(reinterpret_cast<const utf8proc_uint8_t*>(valid.c_str())), std::free);
    return normal ? reinterpret_cast<const char*>(normal.get()) : valid;
}

/// Eight bytes at a time, since a journal has many millions.
std::string_view after_ascii(std::string_view text) {
    for (std::uint64_t eight = 0; text.size() >= sizeof eight; text.remove_prefix(sizeof eight)) {
        std::memcpy(&eight, text.data(), sizeof eight);
        if ((eight & 0x8080'8080'8080'8080U) != 0) break;
    }
    return text;
}

}  // namespace

bool mentions(std::string_view text, std::string_view name) {
    const std::u32string said = decode_utf8(fold_case(text));
    const std::u32string wanted = decode_utf8(fold_case(name));
    // Scripts that have no case, such as Chinese, mostly have no spaces between words either.
    const auto is_in_word = [&](std::size_t at) {
        if (at >= said.size()) return false;
        const utf8proc_category_t kind = utf8proc_category(static_cast<utf8proc_int32_t>(said[at]));
        return kind == UTF8PROC_CATEGORY_LL || kind == UTF8PROC_CATEGORY_ND;
    };
    const auto splits_word = [&](std::size_t at) {
        return at > 0 && is_in_word(at - 1) && is_in_word(at);
    };
    for (std::size_t at = said.find(wanted); !wanted.empty() && at != std::u32string::npos;
         at = said.find(wanted, at + 1)) {
        if (!splits_word(at) && !splits_word(at + wanted.size())) return true;
    }
    return false;
}

std::size_t edit_distance(std::u32string_view a, std::u32string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char32_t letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

std::string with_plain_line_ends(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] != '\r' || !text.substr(i + 1).starts_with('\n'))
            plain += text[i] == '\r' ? '\n' : text[i];
    }
    return plain;
}

std::u32string decode_utf8(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) {
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t length = first_character(text, character);
        characters.push_back(length > 0 ? static_cast<char32_t>(character) : replacement_character);
        text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
    }
    return characters;
}

std::string encode_utf8(std::u32string_view characters) {
    std::string text;
    for (const char32_t character : characters) {
        auto code = static_cast<utf8proc_int32_t>(character);
        if (!utf8proc_codepoint_valid(code)) code = replacement_character;
        std::array<utf8proc_uint8_t, 4> bytes{};
        text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(code, bytes.data()));
    }
    return text;
}

Result<std::string> decode_text_file(std::string bytes) {
    const std::string_view all = bytes;
    if (all.starts_with("\xFF\xFE")) return from_utf16(all.substr(2), false);
    if (all.starts_with("\xFE\xFF")) return from_utf16(all.substr(2), true);
    // UTF-16 with no mark shows by the zero half of its first, ASCII, character.
    if (all.size() >= 2 && (all[0] == 0) != (all[1] == 0)) return from_utf16(all, all[0] == 0);
    if (all.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);

    for (std::string_view rest = after_ascii(bytes); !rest.empty(); rest = after_ascii(rest)) {
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t length = first_character(rest, character);
        if (length <= 0) {
            const auto line = 1 + std::count(bytes.begin(), bytes.end() - std::ssize(rest), '\n');
            return fail(error_of("error.text.not_utf8", {{"line", line}}));
        }
        rest.remove_prefix(static_cast<std::size_t>(length));
    }
    return bytes;
}

std::string clean_line(std::string_view text, std::size_t most) {
    std::u32string characters = decode_utf8(text);
    for (char32_t& character : characters) {
        const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
        if (category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
            category == UTF8PROC_CATEGORY_ZP) {
            character = U' ';
        }
    }
    characters.erase(0, characters.find_first_not_of(U' '));
    characters.resize(std::min(characters.size(), most));
    characters.erase(characters.find_last_not_of(U' ') + 1);
    return encode_utf8(characters);
}

std::string normal_form(std::string_view text) {
    return normalised(text, utf8proc_NFKC);
}

std::string fold_case(std::string_view text) {
    return normalised(text, utf8proc_NFKC_Casefold);
}

std::string strip_name(std::string_view text) {
    constexpr auto options = static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT |
                                                            UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK);
    std::u32string folded;
    for (const char32_t character : decode_utf8(text)) {
        std::array<utf8proc_int32_t, 18> parts{};  // the longest decomposition in Unicode
        int boundary = 0;
        const utf8proc_ssize_t count =
            utf8proc_decompose_char(static_cast<utf8proc_int32_t>(character), parts.data(),
                                    std::ssize(parts), options, &boundary);
        for (const utf8proc_int32_t part :
             std::span(parts.begin(), parts.begin() + std::clamp(count, {}, std::ssize(parts)))) {
            const char group = *utf8proc_category_string(part);
            const bool is_apostrophe = part == '`' || part == 0x2BC;
            if ((group == 'L' || group == 'N' || group == 'S') && !is_apostrophe) {
                folded.push_back(static_cast<char32_t>(part));
            }
        }
    }
    return encode_utf8(folded);
}

std::string fold_name(std::string_view text) {
    // Unicode does not take these apart into a plain letter and a mark.
    constexpr std::array<std::pair<std::string_view, std::string_view>, 11> spellings{{{"æ", "ae"},
                                                                                       {"œ", "oe"},
                                                                                       {"ø", "o"},
                                                                                       {"ð", "d"},
                                                                                       {"đ", "d"},
                                                                                       {"þ", "th"},
                                                                                       {"ł", "l"},
                                                                                       {"ħ", "h"},
                                                                                       {"ı", "i"},
                                                                                       {"ŧ", "t"},
                                                                                       {"ŋ", "n"}}};
    std::string folded = strip_name(text);
    if (folded.find_first_of("\xC3\xC4\xC5") == std::string::npos) return folded;
    std::string plain;
    for (std::string_view rest = folded; !rest.empty();) {
        const auto* const found = std::ranges::find_if(
            spellings, [&](const auto& one) { return rest.starts_with(one.first); });
        plain += found != spellings.end() ? found->second : rest.substr(0, 1);
        rest.remove_prefix(found != spellings.end() ? found->first.size() : 1);
    }
    return plain;
}

std::string_view nearest_name(std::string_view word, std::span<const std::string_view> candidates) {
    const std::u32string wanted = decode_utf8(fold_name(word.substr(0, 256)));
    std::string_view nearest;
    std::size_t least = std::numeric_limits<std::size_t>::max();
    for (const std::string_view candidate : candidates) {
        const std::size_t distance = edit_distance(wanted, decode_utf8(fold_name(candidate)));
        if (distance < least) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

}  // namespace cardhall
