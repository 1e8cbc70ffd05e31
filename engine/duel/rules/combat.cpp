#include "engine/duel/rules/combat.hpp"

#include "engine/duel/rules/damage.hpp"
#include "engine/duel/rules/triggers.hpp"

namespace cardhall::duel {
namespace {

std::optional<Refusal> why_no_attack_left(const Card& card) {
    if (card.is(Mark::just_arrived) && !card.has(Keyword::haste)) return Refusal::just_arrived;
    if (card.attacks >= (card.has(Keyword::frenzy) ? 2 : 1)) return Refusal::already_attacked;
    return std::nullopt;
}

bool is_fighter(const Pool& pool, const Card& card) {
    return card.zone == Zone::hero ||
           (card.zone == Zone::battlefield && pool[card.id].type == CardType::creature);
}

bool blocks(const Pool& pool, const Card& card, const Card& attacker) {
    return card.has(Keyword::guard) && !card.has(Keyword::stealth) && is_fighter(pool, card) &&
           (card.has(Keyword::flying) || !attacker.has(Keyword::flying));
}

void strike(Referee& referee, const CardRef& striker, const CardRef& struck) {
    referee.origin = {Cause::combat, striker};
    deal_damage(referee, struck, striker.attack);
}

}  // namespace

std::optional<Refusal> why_not_attack(const Pool& pool, const State& state, const Card& attacker) {
    if (!is_fighter(pool, attacker)) return Refusal::cannot_attack;
    if (attacker.zone == Zone::hero && state.weapon(attacker.controller) == Handle::none) {
        return Refusal::no_weapon;
    }
    if (attacker.is(Mark::frozen)) return Refusal::frozen;
    if (attacker.now.attack == 0) return Refusal::no_attack;
    return why_no_attack_left(attacker);
}

std::optional<Refusal> why_not_defend(const Pool& pool, const State& state, const Card& attacker,
                                      const Card& defender) {
    if (defender.controller == attacker.controller || !is_fighter(pool, defender)) {
        return Refusal::bad_target;
    }
    if (defender.has(Keyword::stealth)) return Refusal::stealth;
    if (defender.zone == Zone::battlefield && defender.has(Keyword::guard)) return std::nullopt;
    for (const Handle handle : state[defender.controller].row(Zone::battlefield)) {
        if (blocks(pool, state[handle], attacker)) return Refusal::guard_in_the_way;
    }
    return std::nullopt;
}

void resolve_attack(Referee& referee, const Link& link) {
    State& state = referee.state;
    const Seat seat = link.source.controller;
    const Card* attacker = state.find(link.source.handle);
    const Card* defender = state.find(link.targets[0]);
    const bool lands = attacker && defender && attacker->controller == seat &&
                       defender->controller == link.redirected_to.value_or(other(seat)) &&
                       !attacker->is(Mark::frozen) &&
                       (attacker->zone != Zone::hero || state.weapon(seat) == link.weapon);
    referee.tell(lands ? EventKind::struck : EventKind::missed, link);
    if (!lands) return;

    // Both blows are measured before either lands.
    const CardRef first = ref_to(*attacker);
    const CardRef second = ref_to(*defender);
    const bool is_answered = second.zone != Zone::hero;
    // A hero is struck first, so that its own Lifesteal can heal the wound as if all were at once.
    if (is_answered && first.zone == Zone::hero) strike(referee, second, first);
    strike(referee, first, second);
    if (is_answered && first.zone != Zone::hero) strike(referee, second, first);
    if (Card* weapon = state.find(link.weapon)) weapon->damage = saturate(weapon->damage + 1);
}

void freeze(Referee& referee, Card& card) {
    const State& state = referee.state;
    if (!is_fighter(referee.pool, card)) return;
    const bool is_attacking = std::ranges::any_of(state.chain, [&](const Link& link) {
        return link.kind == LinkKind::attack && link.source.handle == card.handle;
    });
    const bool is_too_late = state.flow.goal == Phase::end ||
                             state.flow.skipped.has(Phase::combat) || why_no_attack_left(card);
    card.marks.add(Mark::frozen);
    if (card.controller == state.flow.active && !is_attacking && is_too_late) {
        card.marks.add(Mark::stays_frozen);
    }
    referee.tell(EventKind::frozen, card);
    raise(referee, {Moment::frozen, ref_to(card), referee.origin.card});
}

void thaw(State& state) {
    for (const Zone zone : {Zone::hero, Zone::battlefield}) {
        for (const Handle handle : state[state.flow.active].row(zone)) {
            Card& card = state[handle];
            card.marks.remove(card.is(Mark::stays_frozen) ? Mark::stays_frozen : Mark::frozen);
        }
    }
}

}  // namespace cardhall::duel
