#include "engine/games/duel/rules/casting.hpp"

#include "engine/games/duel/rules/interpreter.hpp"
#include "engine/games/duel/rules/move_card.hpp"
#include "engine/games/duel/rules/triggers.hpp"

namespace cardhall::duel {
namespace {

Trigger cast_of(const Pool& pool, CardId spell, Seat you) {
    return {.ability = pool[spell].play, .self = ref_in(pool, spell, Zone::nowhere, you, everyone)};
}

Selection candidates_for(const Pool& pool, const State& state, const Trigger& cast,
                         std::size_t index) {
    const Scope scope = scope_of(cast, cast.targets);
    Selection cards = Evaluator{pool, state, scope}.select(*pool[cast.ability].targets[index]);
    const SlotSet unreachable = out_of_reach(state, scope.you());
    cards.erase_if([&](const CardRef& card) {
        const Card* live = state.find(card.handle);
        return card.handle == cast.targets[0] || (live != nullptr && unreachable.has(live->slot));
    });
    return cards;
}

/// While a target is asked for, the effect holds the spell and its frame the rest.
Trigger cast_in_progress(const Pool& pool, const State& state) {
    const Effect& effect = state.effect;
    const Frame& frame = effect.frames.back();
    Trigger cast = cast_of(pool, effect.offered[0], effect.scope.you());
    cast.targets[0] = frame.each;
    cast.x = static_cast<std::uint8_t>(frame.left / 2);
    cast.paid_optional = frame.left % 2 != 0;
    return cast;
}

/// Finds the targets from `index` on. A spell that lacks one is not cast.
void aim_from(Run& run, Trigger cast, std::size_t index) {
    const Pool& pool = run.referee.pool;
    for (; index < pool[cast.ability].targets.size(); ++index) {
        run.referee.meter.count_work(pool[cast.ability].looks);
        const Selection options = candidates_for(pool, run.state, cast, index);
        if (options.empty()) return;
        if (run.node.aim != Aiming::random) {
            run.state.effect.offered = {cast.self.id};
            run.frame.step = static_cast<std::uint8_t>(index + 1);
            run.frame.each = cast.targets[0];
            run.frame.left = saturate(2 * cast.x + (cast.paid_optional ? 1 : 0));
            return run.ask(ChoiceKind::aim, run.you);
        }
        cast.targets[index] = options[run.state.random.below(options.size())].handle;
    }
    if (run.state.budget.spent) return;
    cast.event = ++run.state.last_event;
    enqueue(run.referee, cast);
}

}  // namespace

bool suits_target(const Referee& referee, const Scope& scope, std::size_t index,
                  const CardRef& card, bool either_side) {
    const State& state = referee.state;
    const Selector& wanted = *referee.pool[scope.trigger.ability].targets[index];
    if (!card || !wanted.zones.has(card.zone)) return false;
    if (!state.masks.ruled.empty() && in_play.has(card.zone) && card.controller != scope.you()) {
        const Card* live = state.find(card.handle);
        if (live != nullptr && live->has(CardRule::cannot_be_targeted)) return false;
    }
    return Evaluator{referee.pool, state, scope}.passes(wanted, card, either_side);
}

void cast_spell(Run& run, const CardRef& spell) {
    const Pool& pool = run.referee.pool;
    if (!CardTypes{CardType::spell, CardType::instant}.has(pool[spell.id].type) ||
        pool[spell.id].play == AbilityId::none)
        return;
    if (Card* card = run.state.find(spell.handle)) show(run.referee, *card, everyone);
    Trigger cast = cast_of(pool, spell.id, run.you);
    const Link* link = run.state.find_link(spell.handle);
    if (link == nullptr) return aim_from(run, cast, 0);
    if (link->kind != LinkKind::card) return;
    cast.x = link->x;
    cast.paid_optional = link->paid_optional;
    if (run.node.aim != Aiming::same) return aim_from(run, cast, 0);
    cast.targets = link->targets;
    aim_from(run, cast, max_targets);
}

void go_on_aiming(Run& run) {
    Trigger cast = cast_in_progress(run.referee.pool, run.state);
    const std::size_t index = run.frame.step - 1U;
    const Selection options = options_to_aim_at(run.referee.pool, run.state);
    run.state.effect.offered.clear();
    if (!run.pick) return;
    cast.targets[index] = options[*run.pick].handle;
    aim_from(run, cast, index + 1);
}

Selection options_to_aim_at(const Pool& pool, const State& state) {
    if (state.effect.offered.empty()) return {};
    const Trigger cast = cast_in_progress(pool, state);
    const std::size_t index = state.effect.frames.back().step - 1U;
    return index < pool[cast.ability].targets.size() ? candidates_for(pool, state, cast, index)
                                                     : Selection();
}

void start_cast_spell(Referee& referee, Trigger cast) {
    Scope& scope = new_effect(referee.state);
    scope.targets = std::exchange(cast.targets, {});
    scope.trigger = cast;
    referee.meter.count_work(referee.pool[cast.ability].looks);
    for (std::size_t i = 0; i < referee.pool[cast.ability].targets.size(); ++i) {
        const CardRef card = ref_by_handle(referee.state, scope.targets[i]);
        if (!suits_target(referee, scope, i, card, /*either_side=*/false))
            scope.targets[i] = Handle::none;
    }
    referee.act_as(Cause::spell, cast.self);
    referee.tell_cast(scope.targets);
    if (referee.passes_check({referee.pool, referee.state, scope})) start_effect(referee);
}

}  // namespace cardhall::duel
