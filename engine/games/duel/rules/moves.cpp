#include "engine/games/duel/rules/moves.hpp"

#include "engine/games/duel/rules/turn.hpp"

namespace cardhall::duel {
namespace {

constexpr Found no_card{SlotSet(Slot::none)};

[[gnu::noinline]] bool holds_for(const Pool& pool, const State& state, const Card& card,
                                 const Part<Condition>& condition) {
    const Scope scope = scope_of({.self = ref_to(card)});
    return Evaluator{pool, state, scope}.holds(condition);
}

std::optional<Refusal> why_no_room(const State& state, const Card& card) {
    const Side& side = state[card.controller];
    const Zone home = home_of(card.type);
    if (home == Zone::battlefield && side.is_full(home)) return Refusal::battlefield_full;
    if (home != Zone::secrets) return std::nullopt;
    for (const Slot secret : side.row(home)) {
        if (state[secret].id == card.id) return Refusal::secret_in_play;
    }
    return side.is_full(home) ? std::optional(Refusal::secrets_full) : std::nullopt;
}

/// For cards in a hand, and powers.
SlotSet affordable(const State& state, Seat seat, SlotSet cards) {
    return cards & state.masks.affordable(state[seat].resources.mana);
}

SlotSet instants_of(const State& state, Seat seat) {
    return state.cards_in(seat, Zone::hand) & state.masks.of_type[CardType::instant];
}

[[gnu::noinline]] bool has_any_move(const Pool& pool, const State& state, SlotSet casters) {
    MoveSearch search{state};
    for (const Slot slot : casters) {
        if (walk_casts(pool, state, state[slot], search)) return true;
    }
    return false;
}

Found without(const State& state, Found found, Handle handle) {
    if (handle == Handle::none) return found;
    if (const Link* link = state.find_link(handle)) {
        found.links.remove(static_cast<LinkIndex>(link - state.chain.begin()));
    } else {
        found.cards.remove(state[handle].slot);
    }
    return found;
}

}  // namespace

Price price_of(const Pool& pool, const Card& card) {
    const Definition& definition = pool[card.id];
    if (card.zone == Zone::hand) return {card.now.cost, definition.extra_cost};
    const Ability& ability = pool[definition.activated];
    return {card.zone == Zone::power ? card.now.cost : ability.mana, ability.extra_cost};
}

std::optional<Refusal> why_not_now(const State& state, Seat seat, ActionKind kind,
                                   bool is_instant) {
    const Flow& flow = state.flow;
    if (flow.stage != Stage::main && flow.stage != Stage::response) return Refusal::not_now;
    if (!is_instant && flow.active != seat) return Refusal::not_your_turn;
    if (!is_instant && !state.chain.empty()) return Refusal::chain_not_empty;
    if (flow.to_act != seat) return Refusal::not_now;
    if (state.chain.full()) return Refusal::chain_full;
    if (!is_instant && flow.skipped.has(phase_for(flow, kind, is_instant)))
        return Refusal::phase_skipped;
    return std::nullopt;
}

std::optional<Refusal> why_not_afford(const Pool& pool, const State& state, const Card& card) {
    const Definition& definition = pool[card.id];
    const bool is_played = card.zone == Zone::hand;
    if (!is_played) {
        if (definition.activated == AbilityId::none || state.is(card, Mark::silenced))
            return Refusal::no_ability;
        if (state.is(card, Mark::used)) return Refusal::already_used;
    }
    const Price price = price_of(pool, card);
    if (price.mana > state[card.controller].resources.mana) return Refusal::not_enough_mana;
    if (price.extra.health > 0 && price.extra.health >= state.hero(card.controller).health())
        return Refusal::cannot_pay;
    if (is_played) {
        if (const auto refusal = why_no_room(state, card)) return refusal;
    } else if (pool[definition.activated].check_names_targets) {
        return std::nullopt;
    }
    const Part<Condition>& condition =
        is_played ? definition.play_if : pool[definition.activated].check;
    if (condition && !holds_for(pool, state, card, condition)) return Refusal::condition_unmet;
    return std::nullopt;
}

Actors actors_of(const State& state) {
    const Masks& masks = state.masks;
    const Seat seat = state.flow.to_act;
    Actors actors;
    if (!why_not_now(state, seat, ActionKind::play, /*is_instant=*/false)) {
        const SlotSet usable = (masks.activatable & masks.of(seat)) - state.marked[Mark::used];
        const SlotSet power = usable & masks.in[Zone::power];
        actors.casters =
            affordable(state, seat, state.cards_in(seat, Zone::hand) | power) | (usable - power);
    } else if (!why_not_now(state, seat, ActionKind::play, /*is_instant=*/true)) {
        actors.casters = affordable(state, seat, instants_of(state, seat));
    }
    if (!why_not_now(state, seat, ActionKind::attack, /*is_instant=*/false))
        actors.attackers = attackers_of(state, seat);
    return actors;
}

bool can_respond(const Pool& pool, const State& state, Seat seat) {
    const SlotSet instants = affordable(state, seat, instants_of(state, seat));
    return !instants.empty() && has_any_move(pool, state, instants);
}

Found CardSteps::payments() const {
    if (payment_ == nullptr) return no_card;
    const Scope scope = scope_of({.self = ref_to(card_)});
    return without(state_, Evaluator{pool_, state_, scope}.find(*payment_),
                   is_played_ ? card_.handle : Handle::none);
}

bool CardSteps::asks_for_targets() const {
    // A card that stays in play asks for none when its check is known to fail.
    return !ability_.check || !stays_in_play() || ability_.check_names_targets ||
           holds_for(pool_, state_, card_, ability_.check);
}

Found CardSteps::targets(std::size_t index, Handle first) const {
    if (index >= ability_.targets.size()) return {};
    Scope scope = scope_of({.self = ref_to(card_)}, {first});
    const Evaluator evaluate{pool_, state_, scope};
    Found found = without(state_, evaluate.find(*ability_.targets[index]), first);
    found.cards -= out_of_reach(state_, card_.controller);
    if (is_played_ || !ability_.check_names_targets || index + 1 < ability_.targets.size())
        return found;
    const auto passes = [&](Handle target) {
        scope.targets[index] = target;
        return evaluate.holds(ability_.check);
    };
    return {found.cards.where([&](Slot slot) { return passes(state_[slot].handle); }),
            found.links.where(
                [&](LinkIndex link) { return passes(state_.chain[index_of(link)].handle); })};
}

Found CardSteps::offered(Found candidates, std::size_t index, Handle payment) const {
    candidates = without(state_, candidates, payment);
    // A card that stays in play is worth playing for that alone.
    const bool may_take_none = index >= ability_.targets.size() || stays_in_play();
    return candidates.empty() && may_take_none ? no_card : candidates;
}

}  // namespace cardhall::duel
