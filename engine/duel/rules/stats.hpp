#pragma once

// A card's current values: the base, then buffs in the order given, then auras.

#include <vector>

#include "engine/duel/cards/pool.hpp"
#include "engine/duel/rules/state.hpp"
#include "engine/duel/view/card_view.hpp"

namespace cardhall::duel {

struct AuraOnCard {
    Handle card{};
    AuraShare share;
};

/// A card's stats before auras.
[[nodiscard]] Stats own_stats(const Pool& pool, const State& state, const Card& card);

/// Recomputes every card's `now`. Auras see the stats from before any aura, so their order does
/// not matter. Where maximum health falls, health is only capped.
void refresh(const Pool& pool, State& state);
/// The same, given that only the cards in `State::altered` can differ from their own stats. Returns
/// the cards that it may have changed.
SlotSet refresh_altered(const Pool& pool, State& state);

/// What each aura adds to each card, for views.
[[nodiscard]] std::vector<AuraOnCard> auras_in_effect(const Pool& pool, const State& state);

}  // namespace cardhall::duel
