#pragma once

#include "engine/games/duel/rules/referee.hpp"

namespace cardhall::duel {

/// Gives a seat one more turn, and moves the ends of the buffs that last until a seat's next turn.
void give_extra_turn(Referee& referee, Seat seat);

/// Gives `buff` to its card, as its node's duration and mode say. `you` gave it.
void give_buff(Referee& referee, Buff buff, Seat you);

/// Uses up the discounts on its controller's next card that apply to this one, which is about to
/// leave the hand.
void spend_discounts(Referee& referee, const Card& card);

/// Gives `to` the buffs and counters of `from` that can last in play, and its silence.
void copy_buffs(Referee& referee, const Card& from, Card& to);

/// Adds counters of the kind that `node` names, and raises that.
void add_counters(Referee& referee, Card& card, BuffId node, int count);
/// As many as there are, up to `count`.
void remove_counters(Referee& referee, Card& card, CounterId counter, int count);

/// Attaches a relic to a creature, and so takes it off any other.
void attach(Referee& referee, const Card& relic, const Card& bearer, BuffId node);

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
