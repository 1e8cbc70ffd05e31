#include "engine/duel/rules/legal.hpp"

#include "engine/duel/effects/interpreter.hpp"
#include "engine/duel/rules/combat.hpp"
#include "engine/duel/rules/turn.hpp"

namespace cardhall::duel {
namespace {

std::optional<Refusal> why_not_now(const Pool& pool, const State& state, const Card& card,
                                   ActionKind kind) {
    const Flow& flow = state.flow;
    const bool is_instant = kind == ActionKind::play && pool[card.id].type == CardType::instant;
    if (flow.stage != Stage::main && flow.stage != Stage::response) return Refusal::not_now;
    if (!is_instant && flow.active != card.controller) return Refusal::not_your_turn;
    if (!is_instant && !state.chain.empty()) return Refusal::chain_not_empty;
    if (flow.to_act != card.controller) return Refusal::not_now;
    if (state.chain.full()) return Refusal::chain_full;
    if (!is_instant && flow.skipped.has(phase_for(pool, flow, kind, card.id))) {
        return Refusal::phase_skipped;
    }
    return std::nullopt;
}

std::optional<Refusal> why_no_room(const Pool& pool, const State& state, const Card& card) {
    const Side& side = state[card.controller];
    const Zone home = home_of(pool[card.id].type);
    if (home == Zone::battlefield && side.is_full(home)) return Refusal::battlefield_full;
    if (home != Zone::secrets) return std::nullopt;
    for (const Handle secret : side.row(home)) {
        if (state[secret].id == card.id) return Refusal::secret_in_play;
    }
    return side.is_full(home) ? std::optional(Refusal::secrets_full) : std::nullopt;
}

/// Every reason but a lack of targets or of a card to pay with.
std::optional<Refusal> why_not_begin(const Pool& pool, const State& state, const Card& card,
                                     ActionKind kind) {
    if (const auto refusal = why_not_now(pool, state, card, kind)) return refusal;
    if (kind == ActionKind::attack) return why_not_attack(pool, state, card);

    const Definition& definition = pool[card.id];
    if ((kind == ActionKind::play) != (card.zone == Zone::hand)) return Refusal::not_now;
    if (kind == ActionKind::use) {
        if (definition.activated == AbilityId::none || card.is(Mark::silenced))
            return Refusal::no_ability;
        if (card.is(Mark::used)) return Refusal::already_used;
    }
    const Price price = price_of(pool, card);
    if (price.mana > state[card.controller].resources.mana) return Refusal::not_enough_mana;
    if (price.extra.health >= state.hero(card.controller).health()) return Refusal::cannot_pay;
    if (kind == ActionKind::play) {
        if (const auto refusal = why_no_room(pool, state, card)) return refusal;
    }
    const Part<Condition>& condition =
        kind == ActionKind::play ? definition.play_if : pool[definition.activated].check;
    if (!condition) return std::nullopt;
    const Scope scope{.trigger = {.self = ref_to(card)}};
    if (!Evaluator{pool, state, scope}.holds(condition)) return Refusal::condition_unmet;
    return std::nullopt;
}

/// Lists the whole moves that play or use one card: each payment, set of targets and place.
class CardMoves {
public:
    CardMoves(const Pool& pool, const State& state, const Card& card, ActionKind kind)
        : pool_(pool),
          state_(state),
          card_(card),
          kind_(kind),
          ability_(pool[kind == ActionKind::play ? pool[card.id].play : pool[card.id].activated]),
          scope_{.trigger = {.self = ref_to(card)}} {}

    /// `none` alone if no card is asked for; empty if one is and there is none.
    [[nodiscard]] Row payments() const {
        const Part<Selector>& wanted = price_of(pool_, card_).extra.card;
        if (!wanted) return {Handle::none};
        Row cards;
        for (const CardRef& card : Evaluator{pool_, state_, scope_}.select(*wanted)) {
            const bool is_itself = kind_ == ActionKind::play && card.handle == card_.handle;
            if (!is_itself) cards.push_back(card.handle);
        }
        return cards;
    }

    void visit(auto&& take) {
        static_assert(max_targets == 2);
        const bool is_placed = kind_ == ActionKind::play && home() == Zone::battlefield;
        const std::size_t last_place = is_placed ? state_[card_.controller].count(home()) : 0;
        for (const Handle payment : payments()) {
            for (const Handle first : targets(0, payment)) {
                scope_.targets[0] = first;
                for (const Handle second : targets(1, payment)) {
                    Action action{kind_, card_.handle, 0, payment};
                    if (first != Handle::none || second != Handle::none)
                        action.targets.push_back(first);
                    if (second != Handle::none) action.targets.push_back(second);
                    for (; action.index <= last_place; ++action.index) take(action);
                }
            }
            scope_.targets[0] = Handle::none;
        }
    }

private:
    using Candidates = FixedVector<Handle, 2 * (max_battlefield + 2) + max_chain>;

    [[nodiscard]] Zone home() const { return home_of(pool_[card_.id].type); }

    [[nodiscard]] Candidates targets(std::size_t index, Handle payment) const {
        if (index >= ability_.targets.size()) return {Handle::none};
        const Evaluator evaluate{pool_, state_, scope_};
        // A card that stays in play is worth playing for that alone.
        const bool can_do_without = kind_ == ActionKind::play && home() != Zone::graveyard;
        Candidates cards;
        if (!can_do_without || evaluate.holds(ability_.check)) {
            for (const CardRef& card : evaluate.select(*ability_.targets[index])) {
                if (card.handle != payment && card.handle != scope_.targets[0] &&
                    can_be_chosen(state_, card, card_.controller)) {
                    cards.push_back(card.handle);
                }
            }
        }
        if (cards.empty() && can_do_without) cards.push_back(Handle::none);
        return cards;
    }

    const Pool& pool_;
    const State& state_;
    const Card& card_;
    ActionKind kind_;
    const Ability& ability_;
    Scope scope_;
};

/// For a card that `why_not_begin` lets through.
void visit_moves(const Pool& pool, const State& state, const Card& card, ActionKind kind,
                 auto&& take) {
    if (kind != ActionKind::attack) return CardMoves(pool, state, card, kind).visit(take);
    for (const Zone zone : {Zone::hero, Zone::battlefield}) {
        for (const Handle defender : state[other(card.controller)].row(zone)) {
            if (why_not_defend(pool, state, card, state[defender])) continue;
            take(Action{.kind = kind, .card = card.handle, .targets = {defender}});
        }
    }
}

/// The moves that are not made with a card.
void visit_plain_moves(const Pool& pool, const State& state, auto&& take) {
    const Flow& flow = state.flow;
    if (flow.stage == Stage::main) take(Action{ActionKind::end_turn});
    if (flow.stage == Stage::response) take(Action{ActionKind::pass});
    if (flow.stage == Stage::choice) {
        const ChoiceOptions options = choice_options(pool, state);
        for (std::uint8_t i = 0; i < options.count; ++i)
            take(Action{.kind = ActionKind::choose, .index = i});
        if (options.may_finish) take(Action{ActionKind::done});
    }
    if (flow.stage != Stage::mulligan) return;
    const Row& hand = state[flow.to_act].row(Zone::hand);
    for (unsigned subset = 0; subset < 1U << hand.size(); ++subset) {
        Action action{ActionKind::mulligan};
        for (std::size_t i = 0; i < hand.size(); ++i) {
            if ((subset >> i & 1U) != 0) action.targets.push_back(hand[i]);
        }
        take(action);
    }
}

Refusal why_not_these_targets(const Pool& pool, const State& state, const Card& card,
                              const Action& action) {
    for (const Handle handle : action.targets) {
        const Card* target = state.find(handle);
        if (target == nullptr || !in_play.has(target->zone) || target->zone == Zone::secrets)
            continue;
        if (action.kind == ActionKind::attack) {
            return why_not_defend(pool, state, card, *target).value_or(Refusal::bad_target);
        }
        if (!can_be_chosen(state, ref_to(*target), card.controller)) return Refusal::stealth;
    }
    return Refusal::bad_target;
}

}  // namespace

Price price_of(const Pool& pool, const Card& card) {
    const Definition& definition = pool[card.id];
    if (card.zone == Zone::hand) return {card.now.cost, definition.extra_cost};
    const Ability& ability = pool[definition.activated];
    return {card.zone == Zone::power ? card.now.cost : ability.mana, ability.extra_cost};
}

void legal_actions(const Pool& pool, const State& state, std::vector<Action>& actions) {
    actions.clear();
    const auto take = [&](const Action& action) { actions.push_back(action); };
    const auto add = [&](Zone zone, ActionKind kind) {
        for (const Handle handle : state[state.flow.to_act].row(zone)) {
            const Card& card = state[handle];
            if (!why_not_begin(pool, state, card, kind)) visit_moves(pool, state, card, kind, take);
        }
    };
    visit_plain_moves(pool, state, take);
    add(Zone::hand, ActionKind::play);
    if (state.flow.stage != Stage::main) return;
    for (const Zone zone : {Zone::power, Zone::battlefield}) add(zone, ActionKind::use);
    for (const Zone zone : {Zone::hero, Zone::battlefield}) add(zone, ActionKind::attack);
}

std::optional<Refusal> why_not_start(const Pool& pool, const State& state, const Card& card,
                                     ActionKind kind) {
    if (const auto refusal = why_not_begin(pool, state, card, kind)) return refusal;
    if (kind != ActionKind::attack && CardMoves(pool, state, card, kind).payments().empty()) {
        return Refusal::cannot_pay;
    }
    bool has_move = false;
    visit_moves(pool, state, card, kind, [&](const Action&) { has_move = true; });
    return has_move ? std::nullopt : std::optional(Refusal::no_target);
}

std::optional<Refusal> why_not(const Pool& pool, const State& state, const Action& action) {
    bool is_legal = false;
    const auto compare = [&](const Action& legal) { is_legal = is_legal || legal == action; };
    if (!EnumSet{ActionKind::play, ActionKind::use, ActionKind::attack}.has(action.kind)) {
        visit_plain_moves(pool, state, compare);
        if (is_legal) return std::nullopt;
        const bool is_choosing =
            state.flow.stage == Stage::choice || state.flow.stage == Stage::mulligan;
        return is_choosing ? Refusal::bad_choice : Refusal::not_now;
    }
    const Card* card = state.find(action.card);
    if (card == nullptr || card->controller != state.flow.to_act) return Refusal::not_your_card;
    if (const auto refusal = why_not_start(pool, state, *card, action.kind)) return refusal;
    visit_moves(pool, state, *card, action.kind, compare);
    if (is_legal) return std::nullopt;
    return why_not_these_targets(pool, state, *card, action);
}

}  // namespace cardhall::duel
