#pragma once

// A position as the network of the `hard` bot is told it: a list of facts, each of which adds a
// vector to its first layer. They hold only what the seat may know, and no card's name.

#include "engine/games/duel/bot/card_traits.hpp"
#include "engine/games/duel/bot/looks.hpp"

namespace cardhall::duel {

/// That some measure of one side has some value, such as "an enemy creature has 3 health".
enum class FactId : std::uint16_t {};

struct CardFact {
    CardId card{};
    CardRole role = CardRole::in_hand;
};

struct Facts {
    FixedVector<FactId, 255> plain;
    FixedVector<CardFact, 48> cards;
    bool is_own_turn = false;
};

void add_facts(const Pool& pool, CardLook look, Facts& facts);
/// A value of 0 gives a fact that adds nothing.
[[nodiscard]] FactId fact_of(Total total, int value);

[[nodiscard]] Facts facts_of(const Pool& pool, const State& state, Seat seat);

/// How many learned vectors the sparse inputs draw on.
[[nodiscard]] std::size_t input_count();
/// By `FactId`. Neighbouring values share most of their terms, so they are learned together.
[[nodiscard]] std::vector<SparseInput> fact_inputs();
[[nodiscard]] SparseInput inputs_of(const Pool& pool, CardFact fact);

}  // namespace cardhall::duel
