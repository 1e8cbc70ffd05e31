#pragma once

#include <vector>

#include "engine/core/message.hpp"
#include "engine/core/random.hpp"
#include "engine/games/duel/model/pool.hpp"

namespace cardhall::duel {

/// What a seat brings to a duel.
struct Deck {
    CardId hero{};
    std::vector<CardId> cards;

    bool operator==(const Deck&) const = default;
    static void fields(auto&& field) {
        field("hero", &Deck::hero);
        field("cards", &Deck::cards);
    }
};

/// Whether it is of a type that can be in a deck at all.
[[nodiscard]] bool is_playable(const Definition& card);

/// Each way in which a deck breaks the rules. Card names in them are in `language`.
[[nodiscard]] std::vector<Message> deck_problems(const Pool& pool, const Deck& deck,
                                                 Language language = Language::english);

/// A random hero, and as many random cards for it as the rules and the pool allow.
[[nodiscard]] Deck random_deck(const Pool& pool, RandomStream& random);

/// Each card once, with its number of copies, by cost and then by name.
[[nodiscard]] std::vector<std::pair<CardId, int>> counted(const Pool& pool, const Deck& deck);

}  // namespace cardhall::duel
