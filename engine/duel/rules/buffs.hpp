#pragma once

#include "engine/duel/rules/referee.hpp"

namespace cardhall::duel {

/// Gives `buff` to its card, as its node's duration and mode say. `you` gave it.
void give_buff(Referee& referee, Buff buff, Seat you);

/// Uses up the discounts on its controller's next card that apply to this one, which is about to
/// leave the hand.
void spend_discounts(Referee& referee, Card& card);

void silence(Referee& referee, Card& card);

/// Call after buffs were given or taken.
void buffs_changed(Referee& referee);

/// Ends the buffs that `ends` picks out.
void end_buffs(Referee& referee, auto&& ends) {
    if (referee.state.buffs.erase_if(ends) > 0) buffs_changed(referee);
}

}  // namespace cardhall::duel
