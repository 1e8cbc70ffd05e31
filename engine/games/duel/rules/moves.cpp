#include "engine/games/duel/rules/moves.hpp"

#include "engine/games/duel/rules/turn.hpp"
#include "engine/games/duel/state/instances.hpp"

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
        if (walk_casts(pool, state, state[slot], ActionKind::play, search)) return true;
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

/// Visits the seat's cards that have an ability to use from the hand or the graveyard, or at any
/// time.
void for_each_specially_usable(const Pool& pool, const State& state, Seat seat, auto&& visit) {
    state.for_each_in_order(state.masks.specially_usable & state.masks.of(seat), visit);
    if ((state.masks.has_buried_use & only(seat)).empty()) return;
    const Pile& graveyard = state[seat].pile(Zone::graveyard);
    for (std::size_t i = 0; i < graveyard.size(); ++i) {
        if (pool[graveyard[i]].use_in(Zone::graveyard) != AbilityId::none &&
            graveyard.find(graveyard[i]) == i)
            visit(buried_card(pool, graveyard[i], seat));
    }
}

[[gnu::noinline]] bool can_use_at_any_time(const Pool& pool, const State& state, Seat seat) {
    MoveSearch search{state};
    bool found = false;
    for_each_specially_usable(pool, state, seat, [&](const Card& card) {
        found = found || (is_instant(pool, card, ActionKind::use) &&
                          walk_casts(pool, state, card, ActionKind::use, search));
    });
    return found;
}

/// A hero cannot pay its last point.
bool can_pay_health(const State& state, Seat seat, int health) {
    return health == 0 || health < state.hero(seat).health();
}

}  // namespace

bool is_instant(const Pool& pool, const State& state, const Action& move) {
    if (move.kind == ActionKind::play) return state[move.card].type == CardType::instant;
    if (move.kind != ActionKind::use) return false;
    return move.buried != CardId::none ? pool[pool[move.buried].use_in(Zone::graveyard)].is_instant
                                       : is_instant(pool, state[move.card], move.kind);
}

Card buried_card(const Pool& pool, CardId id, Seat seat) {
    return {.id = id,
            .zone = Zone::graveyard,
            .owner = seat,
            .controller = seat,
            .known = everyone,
            .type = pool[id].type,
            .now = printed_stats(pool[id])};
}

Price price_of(const Pool& pool, const Card& card, ActionKind kind) {
    if (kind == ActionKind::play) return {card.now.cost, pool[card.id].extra_cost};
    const Ability& ability = pool[ability_of(pool, card, kind)];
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

std::optional<Refusal> why_not_afford(const Pool& pool, const State& state, const Card& card,
                                      ActionKind kind) {
    const AbilityId ability = ability_of(pool, card, kind);
    const bool is_played = kind == ActionKind::play;
    if (!is_played) {
        if (ability == AbilityId::none || state.is(card, Mark::silenced))
            return Refusal::no_ability;
        if (state.is(card, Mark::used)) return Refusal::already_used;
    }
    const Price price = price_of(pool, card, kind);
    if (price.mana > state[card.controller].resources.mana) return Refusal::not_enough_mana;
    if (!can_pay_health(state, card.controller, price.extra.health) ||
        (price.extra.counters > 0 &&
         price.extra.counters > counters_on(pool, state, card, price.extra.counter)))
        return Refusal::cannot_pay;
    if (is_played) {
        if (const auto refusal = why_no_room(state, card)) return refusal;
    } else if (pool[ability].check_names_targets) {
        return std::nullopt;
    }
    const Part<Condition>& condition = is_played ? pool[card.id].play_if : pool[ability].check;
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

SpecialUsers special_users(const Pool& pool, const State& state) {
    const Seat seat = state.flow.to_act;
    const SlotSet usual = actors_of(state).casters - state.masks.in[Zone::hand];
    SpecialUsers users;
    for_each_specially_usable(pool, state, seat, [&](const Card& card) {
        if (!usual.has(card.slot) &&
            !why_not_now(state, seat, ActionKind::use, is_instant(pool, card, ActionKind::use)))
            users.push_back(card);
    });
    return users;
}

[[gnu::noinline]] bool shows_instant_ability(const Pool& pool, const State& state, Seat seat) {
    bool found = false;
    for_each_specially_usable(pool, state, seat, [&](const Card& card) {
        found = found || (card.zone != Zone::hand && is_instant(pool, card, ActionKind::use));
    });
    return found;
}

bool can_respond(const Pool& pool, const State& state, Seat seat) {
    const SlotSet instants = affordable(state, seat, instants_of(state, seat));
    return (!instants.empty() && has_any_move(pool, state, instants)) ||
           (may_have_special_users(state, seat) && can_use_at_any_time(pool, state, seat));
}

Scope CardSteps::scope_for(const Outlay& outlay, Handle first) const {
    return scope_of({.self = ref_to(card_), .x = outlay.x, .paid_optional = outlay.pays_optional},
                    {first});
}

bool CardSteps::can_pay_optional() const {
    const ExtraCost& optional = pool_[card_.id].optional_cost;
    const Price price = price_of(pool_, card_, kind_);
    return is_played() && !optional.empty() &&
           price.mana + optional.mana <= state_[card_.controller].resources.mana &&
           can_pay_health(state_, card_.controller, price.extra.health + optional.health);
}

std::size_t CardSteps::most_x(bool pays_optional) const {
    const Price price = price_of(pool_, card_, kind_);
    const int spare = state_[card_.controller].resources.mana - price.mana -
                      (pays_optional ? pool_[card_.id].optional_cost.mana : 0);
    return price.extra.has_x ? static_cast<std::size_t>(std::min(spare, max_x)) : 0;
}

CardSteps::Dues CardSteps::dues_for(const Outlay& outlay) const {
    Dues dues;
    for_each_part_paid(pool_, card_, kind_, outlay.pays_optional, [&](const CardPayment& part) {
        for (std::size_t i = 0; i < part.count; ++i) dues.push_back({&part, i > 0});
    });
    return dues;
}

Found CardSteps::payments(const Dues& dues, const Outlay& outlay, std::size_t index) const {
    if (index >= dues.size()) return no_card;
    const CardPayment& part = *dues[index].part;
    const Scope scope = scope_for(outlay);
    SlotSet cards = Evaluator{pool_, state_, scope}.find(*part.cards).cards;
    const bool is_itself = part.cards->anchor == Anchor::self;
    if (card_.zone == Zone::hand && !is_itself) cards.remove(card_.slot);
    if (part.kind == PaymentKind::exhaust) cards -= too_tired_to_pay(state_);
    if (part.kind == PaymentKind::exhaust && is_itself && card_.type == CardType::creature)
        cards -= too_new_to_attack(state_);
    for (std::size_t i = 0; i < index; ++i) cards.remove(state_[outlay.cards[i]].slot);
    if (index == 0 || !dues[index].follows_its_like) return {cards};
    return {cards.where([&](Slot slot) { return state_[slot].handle > outlay.cards[index - 1]; })};
}

bool CardSteps::has_cards_to_pay() const {
    Outlay outlay;
    const Dues dues = dues_for(outlay);
    const auto can_go_on = [&](std::size_t index, const auto& itself) -> bool {
        return index == dues.size() ||
               MoveSearch{state_}.cards(payments(dues, outlay, index), [&](Handle card) {
                   outlay.cards[index] = card;
                   return itself(index + 1, itself);
               });
    };
    return can_go_on(0, can_go_on);
}

bool CardSteps::asks_for_targets(const Outlay& outlay) const {
    // A card that stays in play asks for none when its check is known to fail.
    if (!ability_.check || !stays_in_play() || ability_.check_names_targets) return true;
    const Scope scope = scope_for(outlay);
    return Evaluator{pool_, state_, scope}.holds(ability_.check);
}

Found CardSteps::targets(std::size_t index, Handle first, const Outlay& outlay) const {
    Scope scope = scope_for(outlay, first);
    const Evaluator evaluate{pool_, state_, scope};
    Found found = without(state_, evaluate.find(*ability_.targets[index]), first);
    found.cards -= out_of_reach(state_, card_.controller);
    if (outlay.cards[0] != Handle::none) {
        const Dues dues = dues_for(outlay);
        for (std::size_t i = 0; i < dues.size(); ++i) {
            if (dues[i].part->kind != PaymentKind::exhaust)
                found = without(state_, found, outlay.cards[i]);
        }
    }
    // A card that stays in play is worth playing for that alone.
    if (is_played()) return found.empty() && stays_in_play() ? no_card : found;
    if (!ability_.check_names_targets || index + 1 < ability_.targets.size()) return found;
    const auto passes = [&](Handle target) {
        scope.targets[index] = target;
        return evaluate.holds(ability_.check);
    };
    return {found.cards.where([&](Slot slot) { return passes(state_[slot].handle); }),
            found.links.where(
                [&](LinkIndex link) { return passes(state_.chain[index_of(link)].handle); })};
}

}  // namespace cardhall::duel
