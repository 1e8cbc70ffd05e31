// Decks as people type, paste and export them. docs/decks.md says what is understood.
#pragma once

#include "engine/core/encoding.hpp"
#include "engine/duel/cards/deck.hpp"

namespace cardhall::duel {

/// What became of a line. Those from `unknown` on are reported; an `unknown` or `ambiguous` one
/// also stays in the deck, as a missing card.
NAMED_ENUM(LineFate, card, hero, title, comment, unknown, ambiguous, too_many, second_hero, aside,
           other_code);

struct ListLine {
    std::size_t number = 0;  ///< from 1
    std::string text;
    LineFate fate = LineFate::comment;
    std::string nearest;  ///< the name or id that it may have meant
};

struct DeckList {
    /// Its `unknown_cards` has an error for each line that is reported, other than `aside`.
    DeckFile file;
    std::vector<ListLine> lines;  ///< all that are not blank
    bool is_hero_inferred = false;
    TextEncoding encoding;
};

/// A list, a share code or a deck file's JSON, in `encoding` or else the likeliest one. `origin`
/// is put before errors, and names a deck that has no title.
[[nodiscard]] Result<DeckList> read_deck_list(const Pool& pool, const std::string& bytes,
                                              const Path& origin = {},
                                              const std::string& encoding = {});
[[nodiscard]] Result<DeckList> open_deck_list(const Pool& pool, const Path& file,
                                              const std::string& encoding = {});

/// `2 Card Name` lines, under comments that give the title and the hero. It reads back the same.
[[nodiscard]] std::string write_deck_list(const Pool& pool, const DeckFile& file,
                                          Language language);

/// In English, for a line that is reported.
[[nodiscard]] Error error_for(const ListLine& line, const Path& origin);

}  // namespace cardhall::duel
