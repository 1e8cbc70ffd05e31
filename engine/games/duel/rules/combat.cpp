#include "engine/games/duel/rules/combat.hpp"

#include "engine/games/duel/rules/damage.hpp"
#include "engine/games/duel/rules/triggers.hpp"

namespace cardhall::duel {
namespace {

SlotSet out_of_attacks(const State& state) {
    const SlotSet attacked = state.masks.attacked;
    return attacked - (attacked & state.masks.having[Keyword::frenzy]).where([&](Slot slot) {
        return state[slot].attacks < 2;
    });
}

/// Visits each reason that keeps some cards of a seat from attacking, with those cards.
void for_each_bar(const State& state, Seat seat, auto&& visit) {
    const Masks& masks = state.masks;
    visit(Refusal::cannot_attack, ~masks.characters() | state.under(CardRule::cannot_attack));
    visit(Refusal::no_weapon,
          state[seat].row(Zone::weapon).empty() ? masks.in[Zone::hero] : SlotSet());
    visit(Refusal::frozen, state.marked[Mark::frozen]);
    visit(Refusal::exhausted, state.marked[Mark::exhausted]);
    visit(Refusal::no_attack, ~masks.forceful);
    visit(Refusal::just_arrived, too_new_to_attack(state));
    visit(Refusal::already_attacked, out_of_attacks(state));
}

/// The characters that a rule of theirs or of the attacker's keeps it from.
SlotSet barred_from(const State& state, const Card& attacker) {
    return state.under(CardRule::cannot_be_attacked) |
           (attacker.has(CardRule::cannot_attack_heroes) ? state.masks.in[Zone::hero] : SlotSet());
}

}  // namespace

std::optional<Refusal> why_not_attack(const State& state, const Card& attacker) {
    std::optional<Refusal> first;
    for_each_bar(state, attacker.controller, [&](Refusal reason, SlotSet barred) {
        if (!first && barred.has(attacker.slot)) first = reason;
    });
    return first;
}

SlotSet attackers_of(const State& state, Seat seat) {
    SlotSet attackers = state.masks.of(seat);
    for_each_bar(state, seat, [&](Refusal, SlotSet barred) { attackers -= barred; });
    return attackers;
}

SlotSet defenders_against(const State& state, const Card& attacker) {
    const Masks& masks = state.masks;
    const SlotSet in_sight = (masks.characters() & masks.of(other(attacker.controller))) -
                             masks.having[Keyword::stealth] - barred_from(state, attacker);
    const SlotSet guards = (in_sight & masks.in[Zone::battlefield] & masks.having[Keyword::guard]) -
                           state.marked[Mark::exhausted];
    const SlotSet can_block =
        attacker.has(Keyword::flying) ? masks.having[Keyword::flying] : SlotSet::all();
    return guards.meets(can_block) ? guards : in_sight;
}

std::optional<Refusal> why_not_defend(const State& state, const Card& attacker,
                                      const Card& defender) {
    if (defender.controller == attacker.controller || !defender.is_character())
        return Refusal::bad_target;
    if (defender.has(Keyword::stealth)) return Refusal::stealth;
    if (barred_from(state, attacker).has(defender.slot)) return Refusal::cannot_be_attacked;
    if (!defenders_against(state, attacker).has(defender.slot)) return Refusal::guard_in_the_way;
    return std::nullopt;
}

void resolve_attack(Referee& referee, const Link& link) {
    State& state = referee.state;
    const Seat seat = link.source.controller;
    Card* attacker = state.find(link.source.handle);
    Card* defender = state.find(link.targets[0]);
    const bool lands = attacker && defender && attacker->controller == seat &&
                       defender->controller == link.redirected_to.value_or(other(seat)) &&
                       !state.is(*attacker, Mark::frozen) &&
                       !state.is(*attacker, Mark::exhausted) &&
                       !attacker->has(CardRule::cannot_attack) &&
                       (attacker->zone != Zone::hero || state.weapon(seat).handle == link.weapon);
    referee.tell(lands ? EventKind::struck : EventKind::missed, link);
    if (!lands) return;

    deal_combat_damage(referee, *attacker, *defender);
    if (Card* weapon = state.find(link.weapon)) {
        weapon->damage = saturate(weapon->damage + 1);
        referee.note_hurt(*weapon);
    }
}

void exhaust(Referee& referee, const Card& card) {
    if (referee.state.is(card, Mark::exhausted)) return;
    referee.state.marked[Mark::exhausted].add(card.slot);
    referee.note_change(card);
    referee.tell(EventKind::exhausted, card);
    raise(referee, {Moment::exhausted, ref_to(card), referee.origin.card});
}

void ready(Referee& referee, Card& card) {
    State& state = referee.state;
    if (!(too_tired_to_pay(state) | state.marked[Mark::used]).has(card.slot)) return;
    state.marked[Mark::exhausted].remove(card.slot);
    state.marked[Mark::used].remove(card.slot);
    state.set_attacks(card, 0);
    referee.note_change(card);
    referee.tell(EventKind::readied, card);
}

void freeze(Referee& referee, Card& card) {
    State& state = referee.state;
    if (!card.is_character()) return;
    const bool is_attacking = std::ranges::any_of(state.chain, [&](const Link& link) {
        return link.kind == LinkKind::attack && link.source.handle == card.handle;
    });
    const bool is_too_late = state.flow.goal == Phase::end ||
                             state.flow.skipped.has(Phase::combat) ||
                             (too_new_to_attack(state) | out_of_attacks(state)).has(card.slot);
    state.marked[Mark::frozen].add(card.slot);
    referee.note_change(card);
    if (card.controller == state.flow.active && !is_attacking && is_too_late)
        state.marked[Mark::stays_frozen].add(card.slot);
    referee.tell(EventKind::frozen, card);
    raise(referee, {Moment::frozen, ref_to(card), referee.origin.card});
}

void thaw(Referee& referee) {
    State& state = referee.state;
    SlotSet& frozen = state.marked[Mark::frozen];
    SlotSet& stays_frozen = state.marked[Mark::stays_frozen];
    const SlotSet thawing = (frozen | stays_frozen) & state.masks.of(state.flow.active) &
                            (state.masks.in[Zone::hero] | state.masks.in[Zone::battlefield]);
    if (thawing.empty()) return;
    frozen -= thawing - stays_frozen;
    stays_frozen -= thawing;
    referee.note_change(thawing);
}

}  // namespace cardhall::duel
