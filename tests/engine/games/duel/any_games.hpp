#pragma once

#include <functional>

#include "tests/engine/games/duel/fixtures.hpp"

namespace cardhall::test {

using DecisionTest = std::function<void(const duel::Pool&, const duel::State&, RandomStream&)>;

/// Plays random games of the core set, of random packs and of extreme cards, and calls `test` at
/// each decision, until it fails. CARDHALL_PACKS=N tries N of each of the first two.
void at_decisions_of_any_cards(const DecisionTest& test);

}  // namespace cardhall::test
