#include "app/cli/typed_cards.hpp"

#include <fmt/format.h>

#include <utility>

#include "engine/core/unicode.hpp"

namespace cardhall::app {
namespace {

using standard::Card;
using standard::CardSet;

constexpr std::size_t longest_line = 4'096;
constexpr std::u32string_view commas = U",;，、；";
/// With the kinds of space and quote that word processors give, and the byte-order mark.
constexpr std::u32string_view spaces = U" \t|\"'[]“”‘’\u00A0\u2009\u202F\u3000\u200B\uFEFF";
/// Solid and then hollow, each in the order of `Suit`.
constexpr std::u32string_view suit_symbols = U"♣♦♥♠♧♢♡♤";

/// In lower case and half width, with "t" for "10", and without the marks that pick an emoji's
/// look.
std::u32string plain_form(std::u32string_view word) {
    std::u32string plain;
    for (char32_t character : word) {
        if (character == U'\uFE0E' || character == U'\uFE0F') continue;
        if (character >= U'！' && character <= U'～') character -= U'！' - U'!';
        if (character >= U'A' && character <= U'Z') character += U'a' - U'A';
        if (character == U'0' && plain.ends_with(U'1')) {
            plain.back() = U't';
        } else {
            plain += character;
        }
    }
    return plain;
}

std::optional<Card> card_of(char32_t first, char32_t second) {
    if (suit_symbols.find(first) != std::u32string_view::npos) std::swap(first, second);
    const std::size_t rank = std::u32string_view(U"23456789tjqka").find(first);
    const std::size_t suit =
        std::min(std::u32string_view(U"cdhs").find(second), suit_symbols.find(second));
    if (rank == std::u32string_view::npos || suit == std::u32string_view::npos) return std::nullopt;
    return Card(static_cast<standard::Rank>(rank), static_cast<standard::Suit>(suit % 4));
}

/// A control character must show, or a word that looks like a card would be called none.
std::string shown_form(std::u32string_view word) {
    std::u32string shown(word);
    std::ranges::replace_if(
        shown, [](char32_t one) { return one < U' ' || one == U'\x7F'; }, U'\uFFFD');
    return clean_line(encode_utf8(shown), 40);
}

Result<> add_cards(std::u32string_view word, CardSet& cards) {
    const std::u32string plain = plain_form(word);
    for (std::size_t i = 0; i < plain.size(); i += 2) {
        const auto card = i + 1 < plain.size() ? card_of(plain[i], plain[i + 1]) : std::nullopt;
        if (!card) {
            return fail(
                fmt::format("\"{}\" is not a card: give a rank (A, 2 to 10, J, Q, K) and a suit "
                            "(c, d, h, s), as in 10d",
                            shown_form(word)));
        }
        if (cards.has(*card)) return fail(card->to_text() + " is there twice");
        cards.push_back(*card);
    }
    return {};
}

/// Cuts off the start of `text`, up to and with the first of `separators`.
std::u32string_view take_part(std::u32string_view& text, std::u32string_view separators) {
    const std::u32string_view part = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(std::min(text.size(), part.size() + 1));
    return part;
}

}  // namespace

Result<CardSet> read_cards(std::u32string_view line) {
    CardSet cards;
    bool has_gap = false;
    while (!line.empty()) {
        const CardSet before = cards;
        for (std::u32string_view part = take_part(line, commas); !part.empty();) {
            const Result<> added = add_cards(take_part(part, spaces), cards);
            if (!added) return fail(added.error());
        }
        // Commas at the end are only how a spreadsheet pads a short row.
        if (has_gap && cards != before) return fail("a card is missing before a comma");
        has_gap = cards == before;
    }
    return cards;
}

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
        if (units.size() == longest_line) return fail("this line is too long to be a hand");
        units += *unit;
    }
    follows_return_ = unit == U'\r';
    if (encoding_ != Encoding::utf8) return units;
    std::string bytes;
    for (const char32_t byte : units) bytes += static_cast<char>(byte);
    return decode_utf8(bytes);
}

}  // namespace cardhall::app
