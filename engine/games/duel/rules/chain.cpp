#include "engine/games/duel/rules/chain.hpp"

#include "engine/games/duel/rules/casting.hpp"
#include "engine/games/duel/rules/combat.hpp"
#include "engine/games/duel/rules/interpreter.hpp"
#include "engine/games/duel/rules/loop_guard.hpp"
#include "engine/games/duel/rules/move_card.hpp"
#include "engine/games/duel/rules/moves.hpp"
#include "engine/games/duel/rules/paying.hpp"
#include "engine/games/duel/rules/triggers.hpp"
#include "engine/games/duel/state/instances.hpp"
#include "engine/games/duel/state/places.hpp"

namespace cardhall::duel {
namespace {

/// Past this much work the referee asks for every pass again, so that a search can give up.
constexpr int most_work_unasked = 1'000'000;

Link& push_link(State& state, Handle handle, LinkKind kind, const CardRef& source) {
    Link& link = state.chain.emplace_back();
    link.handle = handle;
    link.kind = kind;
    link.source = source;
    return link;
}

Link& link_attack(Referee& referee, Card& card) {
    State& state = referee.state;
    Link& link = push_link(state, next_handle(state), LinkKind::attack, ref_to(card));
    referee.note_in_history(Moment::attacks, link.source);
    if (card.zone == Zone::hero) link.weapon = state.weapon(card.controller).handle;
    state.set_attacks(card, static_cast<std::uint8_t>(card.attacks + 1));
    if (card.has(Keyword::stealth))
        spend_keyword(state, card, Keyword::stealth, Mark::stealth_spent);
    return link;
}

Link& link_use(Referee& referee, const Card& card, const Action& action) {
    State& state = referee.state;
    if (card.zone == Zone::hand) show(referee, state[card.handle], everyone);
    const CardRef source = ref_to(card);
    if (card.zone != Zone::graveyard) state.marked[Mark::used].add(card.slot);
    const bool has_place = locus_of(card.zone) == Locus::play && state.chain.empty();
    const std::uint8_t place = pay_for(
        referee, card, action, has_place ? static_cast<std::uint8_t>(state.place_of(card)) : 0);
    // A card that pays with itself is, to its ability, the card where it has gone.
    const bool has_gone =
        locus_of(source.zone) != Locus::play && state.find(source.handle) == nullptr;
    Link& link =
        push_link(state, next_handle(state),
                  source.zone == Zone::power ? LinkKind::power : LinkKind::ability, source);
    link.ability = referee.pool[source.id].use_in(source.zone);
    if (has_gone)
        link.source.zone =
            referee.pool[link.ability].extra_cost.exiles_itself ? Zone::exile : Zone::graveyard;
    link.place = has_place ? place : no_place;
    return link;
}

[[gnu::noinline]] Link& link_buried_use(Referee& referee, const Action& action) {
    return link_use(referee, buried_card(referee.pool, action.buried, referee.state.flow.to_act),
                    action);
}

Link& link_play(Referee& referee, Card& card, const Action& action) {
    const std::uint8_t place = pay_for(referee, card, action, action.index);
    const Card& played = put_on_chain(referee, card);
    Link& link = push_link(referee.state, played.handle, LinkKind::card, ref_to(played));
    link.ability = referee.pool[played.id].play;
    link.place = place;
    return link;
}

/// Whether a link may still affect `card` as its target number `index`.
bool suits(const Referee& referee, const Link& link, std::size_t index, const CardRef& card,
           bool either_side) {
    const Scope scope = scope_of({.ability = link.ability,
                                  .self = link.source,
                                  .x = link.x,
                                  .paid_optional = link.paid_optional},
                                 link.targets);
    return suits_target(referee, scope, index, card, either_side);
}

void drop_lost_targets(const Referee& referee, Link& link) {
    for (std::size_t i = 0; i < referee.pool[link.ability].targets.size(); ++i) {
        const CardRef card = ref_by_handle(referee.state, link.targets[i]);
        const bool was_redirected = i == 0 && link.redirected_to == card.controller;
        if (!suits(referee, link, i, card, was_redirected)) link.targets[i] = Handle::none;
    }
}

[[gnu::noinline]] void raise_linked(Referee& referee, const Link& link) {
    const auto ref = [&](Handle handle) { return ref_by_handle(referee.state, handle); };
    TriggerBatch batch(referee);
    if (awaited(referee, link.source.id).has(Moment::linked))
        batch.add({Moment::linked, ref(link.handle)});
    if (link.kind == LinkKind::attack) {
        if (awaited(referee).has(Moment::attacks)) batch.add({Moment::attacks, link.source});
        if (awaited(referee).has(Moment::attacked))
            batch.add({Moment::attacked, ref(link.targets[0]), link.source});
    } else if (awaited(referee).has(Moment::targeted)) {
        for (const Handle target : link.targets) {
            if (const CardRef card = ref(target); in_play.has(card.zone))
                batch.add({Moment::targeted, card, ref(link.handle)});
        }
    }
    batch.queue();
}

/// Puts a played card where it belongs. Returns it, or null if it found no room there.
const Card* arrive(Referee& referee, const Link& link) {
    Card* card = &referee.state[link.handle];
    if (home_of(card->type) == Zone::graveyard) {
        referee.state.flow.resolving = link.handle;
    } else {
        card = take_off_chain(referee, *card, link.place);
        referee.update();
        if (card == nullptr) return nullptr;
    }
    if (referee.pool.in_history.has(Moment::played))
        referee.note_in_history(Moment::played, ref_to(*card));
    if (awaited(referee, card->zone == Zone::chain ? card->id : CardId::none).has(Moment::played))
        queue_triggers_of(referee, {Moment::played, ref_to(*card)});
    return card;
}

}  // namespace

void add_link(Referee& referee, const Action& action) {
    State& state = referee.state;
    const Seat seat = state.flow.to_act;
    referee.origin = by_a_player;
    restart_counts(referee);
    const bool is_attack = action.kind == ActionKind::attack;
    Link& link = is_attack                         ? link_attack(referee, state[action.card])
                 : action.kind == ActionKind::play ? link_play(referee, state[action.card], action)
                 : action.buried == CardId::none   ? link_use(referee, state[action.card], action)
                                                   : link_buried_use(referee, action);
    link.x = action.x;
    link.paid_optional = action.pays_optional;
    for (std::size_t i = 0; i < max_targets && i < action.targets.size(); ++i)
        link.targets[i] = action.targets[i];
    referee.update();
    referee.tell(EventKind::linked, link);

    Flow& flow = state.flow;
    if (flow.links < max_links_in_a_turn) ++flow.links;
    flow.passes = 0;
    flow.priority = other(seat);
    flow.agenda = Agenda::offer_priority;
    const Moments moments = is_attack ? Moments{Moment::linked, Moment::attacks, Moment::attacked}
                                      : Moments{Moment::linked, Moment::targeted};
    if (!(awaited(referee, link.source.id) & moments).empty()) raise_linked(referee, link);
}

bool is_offered_response(const Pool& pool, const State& state, Seat seat) {
    return !state.chain.full() && state[seat].resources.mana >= 1 &&
           (state[seat].count(Zone::hand) > 0 ||
            (may_have_special_users(state, seat) && shows_instant_ability(pool, state, seat)));
}

bool ask_for_response(Referee& referee, Seat seat) {
    State& state = referee.state;
    state.flow.to_act = seat;
    const bool passes = referee.passing == Passing::forced ? !can_respond(referee.pool, state, seat)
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
        const bool is_offered = is_offered_response(referee.pool, state, flow.priority);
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
        if (link.place != no_place) link.place = catch_up_place(state.flow, link.place);
        state.flow.place_shift = 0;
    }
    const Card* played = link.kind == LinkKind::card ? arrive(referee, link) : nullptr;
    if ((link.kind == LinkKind::card && played == nullptr) || link.ability == AbilityId::none)
        return;
    Scope& scope = new_effect(state);
    scope.trigger.ability = link.ability;
    scope.trigger.self = played != nullptr ? ref_to(*played) : link.source;
    scope.trigger.place = link.place;
    scope.trigger.x = link.x;
    scope.trigger.paid_optional = link.paid_optional;
    scope.targets = link.targets;
    referee.meter.count_work(referee.pool[link.ability].looks);
    if (!referee.passes_check({referee.pool, state, scope})) return;
    referee.trace(&Tracer::begin, scope.trigger);
    start_effect(referee);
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
    const bool can_be_target = link->kind == LinkKind::attack
                                   ? character(referee.state, target.handle) != nullptr &&
                                         target.handle != link->source.handle
                                   : suits(referee, *link, 0, target, /*either_side=*/true);
    referee.meter.count_work(referee.pool[link->ability].looks);
    if (!can_be_target) return;
    link->targets[0] = target.handle;
    link->redirected_to = target.controller;
    referee.tell(EventKind::redirected, *link);
}

}  // namespace cardhall::duel
