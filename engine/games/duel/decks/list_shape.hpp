// What only a deck list as a whole can tell about one of its lines.
#pragma once

#include "engine/games/duel/decks/deck_list.hpp"
#include "engine/games/duel/decks/list_entry.hpp"

namespace cardhall::duel {

/// How far a line looks like a card, apart from its count.
enum class Likeness : std::uint8_t {
    none,
    part,  ///< it has a part of a card's name, or a whole one among other words
    typo,  ///< it is a near miss for one
    sure
};

/// A line that may be meant as a card.
struct ListedCard {
    ListLine* line = nullptr;
    ListEntry entry;
    Likeness likeness = Likeness::sure;
    bool may_be_title = false;
};

/// Numbers in brackets are costs if each is its card's cost, and otherwise they become counts.
void settle_brackets(const Pool& pool, std::vector<ListedCard>& cards);

/// Takes out the lines that are no cards after all, and gives each its fate: a title, or a heading
/// or other text that is passed over.
void take_out_other_text(std::vector<ListedCard>& cards, int whole_deck);

/// Takes out the cards under a list's one blank line, if those above it are a whole deck.
void take_out_surplus(const Pool& pool, std::vector<ListedCard>& cards, int whole_deck);

}  // namespace cardhall::duel
