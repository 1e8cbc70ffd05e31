// Decks as people type, paste and export them. docs/decks.md says what is understood.
#pragma once

#include "engine/core/encoding.hpp"
#include "engine/games/duel/decks/deck_file.hpp"

namespace cardhall::duel {

/// What became of a line. An `unknown` or `ambiguous` one stays in the deck, as a missing card. A
/// `surplus` one follows a whole deck and a blank line.
NAMED_ENUM(LineFate, card, hero, title, comment, unknown, ambiguous, too_many, second_hero,
           other_code, aside, surplus, passed_over);

/// Left out with a note, though nothing is wrong with the deck.
[[nodiscard]] constexpr bool is_noted(LineFate fate) {
    return fate >= LineFate::aside;
}
[[nodiscard]] constexpr bool is_fault(LineFate fate) {
    return fate >= LineFate::unknown && !is_noted(fate);
}

struct ListLine {
    std::size_t number = 0;  ///< from 1
    std::string text;
    LineFate fate = LineFate::comment;
    std::string nearest;  ///< the name that it may have meant, or the ids if it is `ambiguous`
    std::string code;     ///< a share code in it, which may be longer than `text` is kept
};

struct DeckList {
    /// Its `unknown_cards` has an error for each line that is a fault.
    DeckFile file;
    std::vector<ListLine> lines;  ///< all that are not blank
    bool is_hero_inferred = false;
    TextEncoding encoding;
};

/// A `cube` has no size at which the rest is surplus.
enum class ListKind : std::uint8_t { deck, cube };

/// A list, a share code or a deck file's JSON, in `encoding` or else the likeliest one. `origin`
/// is put before errors, and names a deck that has no title.
[[nodiscard]] Result<DeckList> read_deck_list(const Pool& pool, const std::string& bytes,
                                              const Path& origin = {},
                                              const std::string& encoding = {},
                                              ListKind kind = ListKind::deck);
[[nodiscard]] Result<DeckList> open_deck_list(const Pool& pool, const Path& file,
                                              const std::string& encoding = {});

/// `2 Card Name` lines, under comments that give the title and the hero. It reads back the same.
[[nodiscard]] std::string write_deck_list(const Pool& pool, const DeckFile& file,
                                          Language language);

/// For a line that is a fault or is noted.
[[nodiscard]] Error error_for(const ListLine& line, const Path& origin);

}  // namespace cardhall::duel
