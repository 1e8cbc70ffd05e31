#pragma once

#include <vector>

#include "engine/games/duel/model/pool.hpp"
#include "engine/games/duel/state/state.hpp"

namespace cardhall::duel {

/// The cards that each seat brought. A network that is told them need not guess at a deck's
/// strength from the cards in sight, which would make it cling to a good card as if to evidence.
class DeckContents {
public:
    /// Adds each seat's cards, wherever they are now. Several worlds make a blend of their lists.
    /// A short list, as in a scenario, is filled up with cards that the hero may use.
    void add(const Pool& pool, const State& world);

    [[nodiscard]] std::span<const CardId> operator[](Seat seat) const {
        return cards_[index_of(seat)];
    }

private:
    std::array<std::vector<CardId>, 2> cards_;
    std::size_t worlds_ = 0;
};

}  // namespace cardhall::duel
