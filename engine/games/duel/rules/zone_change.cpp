#include "engine/games/duel/rules/zone_change.hpp"

namespace cardhall::duel {

void carry_buffs(const Pool& pool, State& state, Handle was, Card& card) {
    const Zone kind = in_play.has(card.zone) ? Zone::battlefield : card.zone;
    // The chain is only on the way to somewhere, so every buff lasts there.
    state.buffs.erase_if([&](const Buff& buff) {
        const bool goes_back = kind == Zone::hand && buff.counters > 0;
        return buff.card == was && kind != Zone::chain &&
               (goes_back || !pool[buff.node].lasts_in.has(kind));
    });
    for (Buff& buff : state.buffs) {
        if (buff.card == was) buff.card = card.handle;
    }
    index_buffs(pool, state);
    state.set_stats(card, own_stats(pool, state, card));
    index_abilities(pool, state, card);
}

void note_last_abilities(const Referee& referee, const Card& card, Moment moment,
                         Departed& departed) {
    for_each_ability(referee.pool, referee.state, card, [&](AbilityId id) {
        const Ability& ability = referee.pool[id];
        if (ability.kind == AbilityKind::trigger && ability.moment == moment &&
            ability.locus == Locus::play && !departed.abilities.full())
            departed.abilities.push_back(id);
    });
}

void note_move_in_history(Referee& referee, const Moved& moved) {
    constexpr Moments moves{Moment::drawn, Moment::discarded, Moment::destroyed};
    if (moved.moment && moves.has(*moved.moment))
        referee.note_in_history(*moved.moment, moved.last);
    if (moved.instance != nullptr && is_on_table(moved.last.zone) && moved.from != moved.last.zone)
        referee.note_in_history(Moment::entered, ref_to(*moved.instance));
}

void tell_move(const Referee& referee, const Moved& moved, std::size_t from_index,
               std::size_t index) {
    const CardRef& last = moved.last;
    // A place in a deck is nobody's business.
    const auto told = [](Zone zone, std::size_t place) {
        return static_cast<std::uint8_t>(zone == Zone::deck ? 0 : place);
    };
    referee.narrate(
        {.kind = EventKind::moved,
         .seat = last.controller,
         .card = moved.instance != nullptr
                     ? referee.narrator->describe(*moved.instance)
                     : CardView{{}, last.zone, last.owner, last.owner, last.known, 0, last.id},
         .index = told(last.zone, index),
         .from = moved.from,
         .was = last.handle,
         .was_at = told(moved.from, from_index),
         .moment = moved.moment});
}

}  // namespace cardhall::duel
