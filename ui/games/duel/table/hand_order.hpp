#pragma once

#include <span>
#include <vector>

#include "engine/games/duel/model/pool.hpp"
#include "engine/games/duel/state/card_view.hpp"

namespace cardhall::ui {

/// The order in which the player holds their cards. The rules and the other seat never hear of it.
class HandOrder {
public:
    /// By cost if `is_sorted`; otherwise as they were put, with new cards at the right.
    [[nodiscard]] std::vector<const duel::CardView*> of(std::span<const duel::CardView> hand,
                                                        bool is_sorted) const;
    void keep(std::span<const duel::CardView* const> cards);

private:
    std::vector<duel::Handle> order_;
};

/// Does nothing if the card is not among them. Returns whether it has moved.
bool move_in_hand(std::vector<const duel::CardView*>& cards, duel::Handle card, std::size_t place);

}  // namespace cardhall::ui
