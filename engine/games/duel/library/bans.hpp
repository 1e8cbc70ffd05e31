#pragma once

// Decks under a room's bans. A ban keeps a card or a hero out of decks, not out of the game: an
// effect may still make it. Bans are card ids, and one that the pool lacks bans nothing.

#include <set>
#include <span>

#include "engine/games/duel/decks/deck_file.hpp"

namespace cardhall::duel {

/// Why a deck may not be played, or nothing if it may: its first banned hero or card, or else the
/// first rule that it breaks. The card is named in `language`.
[[nodiscard]] std::optional<Message> why_not_allowed(const Pool& pool, const Deck& deck,
                                                     std::span<const std::string> banned,
                                                     Language language = Language::english);

/// One of `starters`, with what it may not hold replaced by cards of about the same cost. If none
/// can be made legal it is a random deck, which is illegal only if every deck would be.
[[nodiscard]] Deck allowed_deck(const Pool& pool, std::span<const DeckFile> starters,
                                std::span<const std::string> banned, RandomStream& random);

/// The packs of the deck's cards and hero, which are of `own`, that a room's pool does not have.
[[nodiscard]] std::set<std::string> packs_lacking(const Deck& deck, const Pool& own,
                                                  const Pool& room);

}  // namespace cardhall::duel
