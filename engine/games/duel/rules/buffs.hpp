#pragma once

#include "engine/games/duel/rules/referee.hpp"

namespace cardhall::duel {

/// Gives `buff` to its card, as its node's duration and mode say. `you` gave it.
void give_buff(Referee& referee, Buff buff, Seat you);

/// Uses up the discounts on its controller's next card that apply to this one, which is about to
/// leave the hand.
void spend_discounts(Referee& referee, const Card& card);

void silence(Referee& referee, Card& card);

/// Call after cards were given buffs, or lost some.
void buffs_changed(Referee& referee, SlotSet cards);

/// Ends the buffs that `ends` picks out.
void end_buffs(Referee& referee, auto&& ends) {
    State& state = referee.state;
    SlotSet losers;
    state.buffs.erase_if([&](const Buff& buff) {
        if (!ends(buff)) return false;
        losers.add(state[buff.card].slot);
        return true;
    });
    if (!losers.empty()) buffs_changed(referee, losers);
}

}  // namespace cardhall::duel
