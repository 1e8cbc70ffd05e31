#pragma once

// Making a deck from a pool. It is all in whole numbers, so every machine builds the same.

#include "engine/games/duel/draft/ratings.hpp"
#include "engine/games/duel/model/deck.hpp"

namespace cardhall::duel::draft {

/// Card names in the reason are in `language`.
[[nodiscard]] std::optional<Message> why_not_build(const Supply& supply,
                                                   std::span<const CardId> pool, const Deck& deck,
                                                   Language language = Language::english);

/// What a card adds to the cards that are there already, besides its rating. It is below 0 if they
/// have enough cards of its cost, or enough that are no creatures.
[[nodiscard]] int fit_of(const Supply& supply, std::span<const CardId> cards, CardId card);

/// The strongest that it finds; with that hero, if one is given.
[[nodiscard]] Deck suggested_deck(const Supply& supply, const Ratings& ratings,
                                  std::span<const CardId> pool, CardId hero = CardId::none);
/// One for each hero, up to a screenful, built with no ratings.
[[nodiscard]] std::vector<Deck> plain_decks(const Supply& supply, std::span<const CardId> pool);

}  // namespace cardhall::duel::draft
