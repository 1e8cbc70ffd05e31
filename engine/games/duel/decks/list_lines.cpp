#include "engine/games/duel/decks/list_lines.hpp"

#include "engine/core/unicode.hpp"
#include "engine/games/duel/decks/share_code.hpp"

namespace cardhall::duel {

std::string tidy_line(std::string_view line) {
    std::u32string characters = decode_utf8(line);
    // The id that ends a line is never cut off.
    if (!line.ends_with('>')) characters.resize(std::min(characters.size(), most_line_characters));
    // Marks that nobody sees, which web pages and joined files leave behind.
    std::erase_if(characters, [](char32_t one) {
        return one == 0xFEFF || one == 0x200B || one == 0x200E || one == 0x200F || one == 0x1A;
    });
    std::ranges::replace_if(
        characters,
        [](char32_t one) { return (one < U' ' && one != U'\t') || one == 0xA0 || one == 0x3000; },
        U' ');
    characters.erase(0, characters.find_first_not_of(U" \t"));
    characters.erase(characters.find_last_not_of(U" \t") + 1);
    return encode_utf8(characters);
}

std::vector<ListLine> lines_of_list(std::string_view whole) {
    // Word processors break lines in ways of their own.
    std::u32string characters = decode_utf8(with_plain_line_ends(whole));
    std::ranges::replace_if(
        characters,
        [](char32_t one) { return one == U'\v' || one == 0x85 || one == 0x2028 || one == 0x2029; },
        U'\n');
    const std::string plain = encode_utf8(characters);
    std::string_view text = plain;
    std::vector<ListLine> lines;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find('\n'));
        if (std::string tidy = tidy_line(line); !tidy.empty())
            lines.push_back({.number = number,
                             .text = std::move(tidy),
                             .code = std::string(share_code_in(line))});
        text.remove_prefix(std::min(text.size(), line.size() + 1));
    }
    return lines;
}

std::optional<std::pair<int, std::string_view>> numbered(std::string_view line) {
    const std::size_t figures = line.find_first_not_of("0123456789");
    if (figures == 0 || figures > 3) return std::nullopt;
    constexpr const char* ideographic_comma = "\u3001";
    for (const std::string_view mark : {". ", ") ", ".\t", ideographic_comma}) {
        if (line.substr(figures).starts_with(mark))
            return {{std::stoi(std::string(line.substr(0, figures))),
                     line.substr(figures + mark.size())}};
    }
    return std::nullopt;
}

}  // namespace cardhall::duel
