#include "engine/games/duel/rules/combat.hpp"

#include "engine/games/duel/rules/damage.hpp"
#include "engine/games/duel/rules/triggers.hpp"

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

Row defenders_of(const Pool& pool, const State& state, Seat seat, bool attacker_flies) {
    const Row& row = state[seat].row(Zone::battlefield);
    const auto can_be_attacked = [&](const Card& card) {
        return !card.has(Keyword::stealth) && is_fighter(pool, card);
    };
    bool is_blocked = false;
    for (const Handle handle : row) {
        const Card& card = state[handle];
        is_blocked |= card.has(Keyword::guard) && can_be_attacked(card) &&
                      (card.has(Keyword::flying) || !attacker_flies);
    }
    Row defenders;
    if (const Card& hero = state.hero(seat); !is_blocked && can_be_attacked(hero))
        defenders.push_back(hero.handle);
    for (const Handle handle : row) {
        const Card& card = state[handle];
        if ((!is_blocked || card.has(Keyword::guard)) && can_be_attacked(card))
            defenders.push_back(handle);
    }
    return defenders;
}

std::optional<Refusal> why_not_defend(const Pool& pool, const State& state, const Card& attacker,
                                      const Card& defender) {
    if (defender.controller == attacker.controller || !is_fighter(pool, defender)) {
        return Refusal::bad_target;
    }
    if (defender.has(Keyword::stealth)) return Refusal::stealth;
    const Row defenders =
        defenders_of(pool, state, defender.controller, attacker.has(Keyword::flying));
    return defenders.contains(defender.handle) ? std::nullopt
                                               : std::optional(Refusal::guard_in_the_way);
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

    deal_combat_damage(referee, ref_to(*attacker), ref_to(*defender));
    if (Card* weapon = state.find(link.weapon)) {
        weapon->damage = saturate(weapon->damage + 1);
        referee.note_hurt(*weapon);
    }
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
    referee.note_change(card);
    if (card.controller == state.flow.active && !is_attacking && is_too_late) {
        card.marks.add(Mark::stays_frozen);
    }
    referee.tell(EventKind::frozen, card);
    raise(referee, {Moment::frozen, ref_to(card), referee.origin.card});
}

void thaw(Referee& referee) {
    State& state = referee.state;
    for (const Zone zone : {Zone::hero, Zone::battlefield}) {
        for (const Handle handle : state[state.flow.active].row(zone)) {
            Card& card = state[handle];
            if (!card.is(Mark::frozen) && !card.is(Mark::stays_frozen)) continue;
            card.marks.remove(card.is(Mark::stays_frozen) ? Mark::stays_frozen : Mark::frozen);
            referee.note_change(card);
        }
    }
}

}  // namespace cardhall::duel
