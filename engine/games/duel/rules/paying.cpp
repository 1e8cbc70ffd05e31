#include "engine/games/duel/rules/paying.hpp"

#include "engine/games/duel/rules/buffs.hpp"
#include "engine/games/duel/rules/combat.hpp"
#include "engine/games/duel/rules/move_card.hpp"
#include "engine/games/duel/rules/moves.hpp"
#include "engine/games/duel/state/places.hpp"

namespace cardhall::duel {
namespace {

/// Discards or sacrifices a card. Returns where the link's `place` then is.
std::uint8_t give_up(Referee& referee, const Card& payment, bool is_itself, std::uint8_t place) {
    State& state = referee.state;
    const CardRef card = ref_to(payment);
    const std::size_t index = state.place_of(payment);
    move_card(referee, card,
              {Zone::graveyard, card.zone == Zone::hand ? Moment::discarded : Moment::destroyed});
    if (card.zone != Zone::battlefield || state.find(card.handle) != nullptr) return place;
    // On an open chain, the place that waits is the oldest link's.
    if (!state.chain.empty() && referee.pool.edition != RulesEdition::first) return place;
    if (is_itself) {
        note_gap(state.flow, place, index);
        return place;
    }
    follow_leaving(state.flow, place, index);
    return catch_up_place(state.flow, place);
}

[[gnu::noinline]] std::uint8_t pay_extra(Referee& referee, const Card card, const Action& action,
                                         std::uint8_t place) {
    State& state = referee.state;
    const ExtraCost& extra = price_of(referee.pool, card, action.kind).extra;
    pay_health(
        referee, card.controller,
        extra.health + (action.pays_optional ? referee.pool[card.id].optional_cost.health : 0));
    if (extra.counters > 0)
        remove_counters(referee, state[card.handle], extra.counter, extra.counters);
    if (extra.exiles_itself) move_card(referee, ref_to(card), {Zone::exile, Moment::exiled});
    const auto paid = action.payments();
    const Handle* next = paid.begin();
    for_each_part_paid(
        referee.pool, card, action.kind, action.pays_optional, [&](const CardPayment& part) {
            for (std::size_t i = 0; i < part.count; ++i) {
                const Card* payment = state.find(*next++);
                if (payment == nullptr) continue;
                if (part.kind == PaymentKind::exhaust) {
                    exhaust(referee, *payment);
                } else {
                    place = give_up(referee, *payment, payment->handle == card.handle, place);
                }
            }
        });
    return place;
}

}  // namespace

int mana_for(const Pool& pool, const Card& card, const Action& action) {
    return price_of(pool, card, action.kind).mana + action.x +
           (action.pays_optional ? pool[card.id].optional_cost.mana : 0);
}

void pay_mana(Resources& resources, int mana) {
    resources.mana = static_cast<Number>(resources.mana - mana);
    resources.fleeting_mana = static_cast<Number>(std::max(0, resources.fleeting_mana - mana));
}

void pay_health(Referee& referee, Seat seat, int health) {
    if (health <= 0) return;
    Card& hero = referee.state.hero(seat);
    hero.damage = saturate(hero.damage + health);
    referee.note_hurt(hero);
}

std::uint8_t pay_for(Referee& referee, const Card& card, const Action& action, std::uint8_t place) {
    State& state = referee.state;
    const Seat seat = card.controller;
    const int mana = mana_for(referee.pool, card, action);
    if (action.kind == ActionKind::play &&
        state.masks.aura_sources.meets(state.cards_in(seat, Zone::hero)))
        spend_discounts(referee, card);
    pay_mana(state[seat].resources, mana);
    if (!action.pays_optional && price_of(referee.pool, card, action.kind).extra.empty())
        return place;
    return pay_extra(referee, card, action, place);
}

}  // namespace cardhall::duel
