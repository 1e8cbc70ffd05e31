#pragma once

// What a network is told of the looks of a position: sums of learned vectors. Neighbouring values
// of a number share most of their terms, so they are learned together.

#include "engine/games/duel/bot/card_traits.hpp"
#include "engine/games/duel/bot/looks.hpp"

namespace cardhall::duel {

/// How many learned vectors the totals draw on.
[[nodiscard]] std::size_t total_input_count();
[[nodiscard]] SparseInput inputs_of(Total total, int value);

/// How many a card's look draws on, which has two parts: what is printed, and the rest.
[[nodiscard]] std::size_t card_input_count();
[[nodiscard]] SparseInput printed_inputs(const Pool& pool, CardId card, bool is_in_hand);
void add_present_inputs(const Pool& pool, CardLook look, SparseInput& terms);

}  // namespace cardhall::duel
