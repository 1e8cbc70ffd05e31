#pragma once

// A card's current values: the base, then buffs in the order given, then auras.

#include <vector>

#include "engine/games/duel/model/pool.hpp"
#include "engine/games/duel/state/card_view.hpp"
#include "engine/games/duel/state/state.hpp"

namespace cardhall::duel {

struct AuraOnCard {
    Handle card{};
    AuraShare share;
};

/// A card's stats before auras.
[[nodiscard]] Stats own_stats(const Pool& pool, const State& state, const Card& card);

/// Recomputes every card's `now`. Where maximum health falls, health is only capped.
void refresh(const Pool& pool, State& state);

struct Refreshed {
    SlotSet lifeless;  ///< of the cards that it may have changed, those with no health
    int work = 0;
};
/// The same, given that only the cards in `State::altered` can differ from their own stats.
Refreshed refresh_altered(const Pool& pool, State& state);

/// The state as a discount's filter sees it: with every aura, but no discount or card's own price.
[[nodiscard]] State before_prices(const Pool& pool, State state);

struct AurasInEffect {
    /// What each aura adds to each card. A card lists 16 at most; the last takes in any more.
    std::vector<AuraOnCard> shares;
    int work = 0;
};
/// For views.
[[nodiscard]] AurasInEffect auras_in_effect(const Pool& pool, const State& state);

}  // namespace cardhall::duel
