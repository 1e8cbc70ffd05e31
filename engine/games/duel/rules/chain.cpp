#include "engine/games/duel/rules/chain.hpp"

#include "engine/games/duel/rules/buffs.hpp"
#include "engine/games/duel/rules/combat.hpp"
#include "engine/games/duel/rules/interpreter.hpp"
#include "engine/games/duel/rules/moves.hpp"
#include "engine/games/duel/rules/loop_guard.hpp"
#include "engine/games/duel/rules/move_card.hpp"
#include "engine/games/duel/rules/triggers.hpp"
#include "engine/games/duel/state/instances.hpp"
#include "engine/games/duel/state/places.hpp"

namespace cardhall::duel {
namespace {

/// Past this much work the referee asks for every pass again, so that a search can give up.
constexpr int most_work_unasked = 1'000'000;

void pay(Referee& referee, Card& card, const Action& action, Link& link) {
    State& state = referee.state;
    const Price price = price_of(referee.pool, card);
    const Seat seat = card.controller;
    if (card.zone == Zone::hand) spend_discounts(referee, card);
    Resources& resources = state[seat].resources;
    resources.mana = saturate(resources.mana - price.mana);
    resources.fleeting_mana = saturate(std::max(0, resources.fleeting_mana - price.mana));
    if (price.extra.health != 0) {
        state.hero(seat).damage = saturate(state.hero(seat).damage + price.extra.health);
        referee.note_hurt(state.hero(seat));
    }

    const Card* payment = state.find(action.payment);
    if (payment == nullptr) return;
    const bool stands = payment->zone == Zone::battlefield;
    const std::size_t index = state.place_of(*payment);
    move_card(referee, ref_to(*payment),
              {Zone::graveyard, price.extra.discards() ? Moment::discarded : Moment::destroyed});
    if (!stands || state.find(action.payment) != nullptr) return;
    if (action.payment == action.card) {
        note_gap_of_link(state.flow, link, index);
    } else {
        follow_leaving(state.flow, link.place, index);
        link.place = catch_up_place(state.flow, link.place);
    }
}

/// Whether a link may still affect `card` as its target number `index`.
bool suits(const Referee& referee, const Link& link, std::size_t index, const CardRef& card,
           bool either_side) {
    const Scope scope = scope_of({.self = link.source}, link.targets);
    const Selector& wanted = *referee.pool[link.ability].targets[index];
    return card && wanted.zones.has(card.zone) &&
           Evaluator{referee.pool, referee.state, scope}.passes(wanted, card, either_side);
}

void drop_lost_targets(const Referee& referee, Link& link) {
    for (std::size_t i = 0; i < referee.pool[link.ability].targets.size(); ++i) {
        const CardRef card = ref_by_handle(referee.state, link.targets[i]);
        const bool was_redirected = i == 0 && link.redirected_to == card.controller;
        if (!suits(referee, link, i, card, was_redirected)) link.targets[i] = Handle::none;
    }
}

void raise_linked(Referee& referee, const Link& link) {
    const auto ref = [&](Handle handle) { return ref_by_handle(referee.state, handle); };
    TriggerBatch batch(referee);
    if (is_awaited(referee, Moment::linked, link.source.id))
        batch.add({Moment::linked, ref(link.handle)});
    if (link.kind == LinkKind::attack) {
        if (is_awaited(referee, Moment::attacks)) batch.add({Moment::attacks, link.source});
        if (is_awaited(referee, Moment::attacked))
            batch.add({Moment::attacked, ref(link.targets[0]), link.source});
    }
    batch.queue();
}

/// Puts a played card where it belongs. Returns it, or nothing if it found no room there.
CardRef arrive(Referee& referee, const Link& link) {
    CardRef card = ref_to(referee.state[link.handle]);
    const Zone home = home_of(referee.pool[card.id].type);
    if (home == Zone::graveyard) {
        referee.state.flow.resolving = card.handle;
    } else {
        Move move{.to = home};
        if (home == Zone::battlefield) move.index = link.place;
        card = move_card(referee, card, move);
        referee.update();
        if (card.zone != home) return {};
        card = ref_to(referee.state[card.handle]);
    }
    raise(referee, {Moment::played, card});
    return card;
}

}  // namespace

void add_link(Referee& referee, const Action& action) {
    State& state = referee.state;
    Card& card = state[action.card];
    const Definition& definition = referee.pool[card.id];
    Link link{.place = action.index, .source = ref_to(card)};
    for (std::size_t i = 0; i < max_targets && i < action.targets.size(); ++i)
        link.targets[i] = action.targets[i];
    referee.origin = by_a_player;
    restart_counts(referee);

    if (action.kind == ActionKind::attack) {
        link.kind = LinkKind::attack;
        link.weapon = card.zone == Zone::hero ? state.weapon(card.controller).handle : Handle::none;
        state.set_attacks(card, static_cast<std::uint8_t>(card.attacks + 1));
        if (card.has(Keyword::stealth)) spend_keyword(state, card, Keyword::stealth, Mark::stealth_spent);
    } else if (action.kind == ActionKind::use) {
        link.kind = card.zone == Zone::power ? LinkKind::power : LinkKind::ability;
        link.ability = definition.activated;
        link.place = static_cast<std::uint8_t>(state.place_of(card));
        state.marked[Mark::used].add(card.slot);
        pay(referee, card, action, link);
    } else {
        link.ability = definition.play;
        pay(referee, card, action, link);
        link.source = put_on_chain(referee, card);
    }
    link.handle = link.kind == LinkKind::card ? link.source.handle : next_handle(state);
    state.chain.push_back(link);
    referee.update();
    referee.tell(EventKind::linked, link);

    Flow& flow = state.flow;
    flow.links = static_cast<std::uint8_t>(std::min(flow.links + 1, max_links_in_a_turn));
    flow.passes = 0;
    flow.priority = other(link.source.controller);
    flow.agenda = Agenda::offer_priority;

    raise_linked(referee, link);
}

bool is_offered_response(const State& state, Seat seat) {
    return !state.chain.full() && state[seat].resources.mana >= 1 &&
           state[seat].count(Zone::hand) > 0;
}

bool ask_for_response(Referee& referee, Seat seat) {
    State& state = referee.state;
    state.flow.to_act = seat;
    const bool passes = referee.passing == Passing::forced
                            ? !can_respond(referee.pool, state, seat)
                            : referee.passing == Passing::all;
    if (!passes || referee.meter.of_move().work > most_work_unasked) {
        state.flow.stage = Stage::response;
        return true;
    }
    // The pass is a move of its own, with its own allowance.
    referee.meter.go_on_to_next_move();
    ++referee.passes_made;
    referee.tell(EventKind::passed, seat);
    return false;
}

bool offer_priority(Referee& referee) {
    State& state = referee.state;
    Flow& flow = state.flow;
    if (state.chain.empty())
        flow.agenda = Agenda::reach_phase;  // a secret has countered the only link
    while (flow.agenda == Agenda::offer_priority) {
        const bool is_offered = is_offered_response(state, flow.priority);
        if (is_offered && ask_for_response(referee, flow.priority)) return false;
        pass_priority(state);
        if (is_offered && referee.stats_are_stale) return false;
    }
    return true;
}

void pass_priority(State& state) {
    state.flow.priority = other(state.flow.priority);
    if (++state.flow.passes == 2) state.flow.agenda = Agenda::resolve_chain;
}

void resolve_last_link(Referee& referee) {
    State& state = referee.state;
    Link link = state.chain.back();
    state.chain.pop_back();
    restart_counts(referee);
    referee.origin = by_a_player;
    if (link.kind == LinkKind::attack) return resolve_attack(referee, link);

    drop_lost_targets(referee, link);
    referee.tell(EventKind::resolving, link);
    if (state.chain.empty()) {
        link.place = catch_up_place(state.flow, link.place);
        state.flow.place_shift = 0;
    }
    Trigger trigger{.ability = link.ability, .self = link.source, .place = link.place};
    if (link.kind == LinkKind::card) trigger.self = arrive(referee, link);
    if (!trigger.self || link.ability == AbilityId::none) return;
    const Ability& ability = referee.pool[link.ability];
    referee.meter.count_work(ability.looks);
    if (ability.check &&
        !referee.passes_check({referee.pool, state, scope_of(trigger, link.targets)})) {
        return;
    }
    referee.trace(&Tracer::begin, trigger);
    start_effect(referee, trigger, link.targets);
}

void counter(Referee& referee, Handle handle) {
    State& state = referee.state;
    const Link* link = state.find_link(handle);
    if (link == nullptr) return;
    const CardRef subject = ref_by_handle(state, handle);
    raise(referee, {Moment::countered, subject, referee.origin.card});
    if (link->kind == LinkKind::card) {
        move_card(referee, subject, {.to = Zone::graveyard});
    } else {
        referee.tell(EventKind::countered, *link);
        state.chain.erase(static_cast<std::size_t>(link - state.chain.begin()));
    }
}

void redirect(Referee& referee, Handle handle, const CardRef& target) {
    Link* link = referee.state.find_link(handle);
    if (link == nullptr || link->targets[0] == Handle::none || target.handle == link->handle ||
        std::ranges::count(link->targets, target.handle) > 0) {
        return;
    }
    const bool can_be_target =
        link->kind == LinkKind::attack
            ? character(referee.state, target.handle) != nullptr && target.handle != link->source.handle
            : suits(referee, *link, 0, target, /*either_side=*/true);
    referee.meter.count_work(referee.pool[link->ability].looks);
    if (!can_be_target) return;
    link->targets[0] = target.handle;
    link->redirected_to = target.controller;
    referee.tell(EventKind::redirected, *link);
}

}  // namespace cardhall::duel
