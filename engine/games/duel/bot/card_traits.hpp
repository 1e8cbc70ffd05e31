#pragma once

// Describes any card by what it does, in numbers that a network can take. Two cards with the same
// abilities get the same description, whatever they are called.

#include <vector>

#include "engine/games/duel/model/pool.hpp"

namespace cardhall::duel {

/// One of a list of learned vectors, and how much of it.
struct InputTerm {
    std::size_t input = 0;
    float weight = 1;
};
using SparseInput = std::vector<InputTerm>;

/// Every trait's `input` is below this.
[[nodiscard]] std::size_t trait_count();

/// For a card in play it leaves out the attack, health, keywords and rules, which may have changed,
/// and what the card did as it was played.
[[nodiscard]] SparseInput traits_of(const Pool& pool, CardId id, bool is_in_hand);

}  // namespace cardhall::duel
