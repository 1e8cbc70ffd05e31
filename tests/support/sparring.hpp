#pragma once

// Opponents for Duel's bots that the product does not have.

#include <functional>

#include "engine/bots/bot_level.hpp"
#include "engine/bots/decision.hpp"
#include "engine/games/duel/view/duel.hpp"

namespace cardhall::test {

/// Picks a legal move of the seat to act, from the whole state.
using Sparrer = std::function<std::size_t(
    const duel::State& state, std::span<const duel::Action> moves, RandomStream& random)>;

/// A bot of the product, which is given only its view.
[[nodiscard]] Sparrer honest(const duel::Pool& pool, BotLevel level, const SearchBudget& budget);

/// `hard`, shown both hands, the secrets and what each deck holds; or the decks' order too.
enum class Peeking : std::uint8_t { cards, cards_and_order };
[[nodiscard]] Sparrer peeking(const duel::Pool& pool, Peeking what, const SearchBudget& budget);

/// A sensible person who has just read the rules. It plays its dearest card that does some good,
/// then its power; it makes a trade that wins or breaks even, and otherwise hits the hero. It never
/// responds, and never plans two moves together.
[[nodiscard]] Sparrer rule_of_thumb(const duel::Pool& pool);

/// The first seat's points, from 0 to 1.
[[nodiscard]] double spar(const duel::Pool& pool, std::span<const duel::Deck> decks,
                          const Sparrer& first, const Sparrer& second, std::uint64_t seed);

}  // namespace cardhall::test
