#pragma once

// What a seat's view tells of the other seat's hidden cards, as the inputs of a `BeliefModel`.

#include "engine/core/quick_random.hpp"
#include "engine/games/duel/bot/card_traits.hpp"
#include "engine/games/duel/view/view.hpp"

namespace cardhall::duel {

struct Clues {
    /// A card that the other seat's deck may still hold.
    struct Suspect {
        CardId card{};
        int copies = 0;      ///< that could be unseen
        SparseInput inputs;  ///< besides its traits
    };
    std::vector<Suspect> suspects;
    /// The hero's power, the cards that the seat has shown, and how far the game has come.
    SparseInput common;
    /// For each unseen card of the hand from the left, and last for any card of the deck.
    std::vector<SparseInput> places;
};

/// A suspect's traits are the first of its inputs.
[[nodiscard]] std::size_t suspect_input_count();
[[nodiscard]] std::size_t place_input_count();

/// About the seat that is not to act. Of a very large pool, only some cards are suspected.
[[nodiscard]] Clues clues_in(const Pool& pool, const View& view);

}  // namespace cardhall::duel
