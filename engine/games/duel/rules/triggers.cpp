#include "engine/games/duel/rules/triggers.hpp"

#include "engine/games/duel/rules/casting.hpp"
#include "engine/games/duel/rules/interpreter.hpp"
#include "engine/games/duel/rules/loop_guard.hpp"
#include "engine/games/duel/rules/move_card.hpp"
#include "engine/games/duel/state/instances.hpp"

namespace cardhall::duel {
namespace {

Trigger trigger_for(const Referee& referee, const TriggerEvent& event, AbilityId ability,
                    const CardRef& self) {
    return {.ability = ability,
            .self = self,
            .subject = event.subject,
            .source = event.source.handle,
            .amount = saturate(event.amount),
            .cause = referee.origin.cause};
}

/// For a card that did not just leave the battlefield, and so has no gap there.
Trigger trigger_off_the_table(const Referee& referee, const TriggerEvent& event, AbilityId ability,
                              const CardRef& self) {
    Trigger trigger = trigger_for(referee, event, ability, self);
    if (home_of(referee.pool[self.id].type) == Zone::battlefield) trigger.place = no_place;
    return trigger;
}

/// The quickest of the tests in `answers`, for an ability that waits for this moment.
bool may_answer(const State& state, const TriggerEvent& event, const Ability& ability,
                Handle card) {
    if (!ability.of) return ability.phase == state.flow.phase;
    return ability.of->anchor != Anchor::self || event.subject.handle == card;
}

/// Visits the abilities of one kind that the listeners have for a moment. It counts the work for
/// all, but passes over a card with only printed abilities unless `may_concern(card, printed)`.
void for_each_listening(const Referee& referee, Moment moment, AbilityKind kind, auto&& may_concern,
                        auto&& visit) {
    const State& state = referee.state;
    for (const Slot slot : state.masks.listeners[moment]) {
        const Card& card = state[slot];
        const Definition& printed = referee.pool[card.id];
        std::size_t work = state.buffs.size();
        if ((state.masks.granted | state.masks.keyworded | state.masks.in[Zone::hand]).has(slot) ||
            may_concern(card, printed)) {
            for_each_ability(referee.pool, state, card, [&](AbilityId id) {
                ++work;
                const Ability& ability = referee.pool[id];
                if (ability.kind == kind && ability.moment == moment &&
                    ability.locus == locus_of(card.zone))
                    visit(card, id);
            });
        } else {
            work += printed.abilities.size();
        }
        referee.meter.count_work(static_cast<int>(work));
    }
}

/// Whether the trigger's ability is about this event, and its check holds.
bool answers(const Referee& referee, const TriggerEvent& event, const Trigger& trigger,
             const State& position) {
    const Ability& ability = referee.pool[trigger.ability];
    const Flow& flow = referee.state.flow;
    const Seat you = trigger.self.controller;
    Scope scope = scope_of(trigger);
    if (trigger.subject) scope.it.push_back(trigger.subject);
    const Evaluator evaluate{referee.pool, position, scope};
    const bool is_asleep = trigger.self.zone == Zone::secrets &&
                           ability.kind != AbilityKind::delayed && flow.active == you;
    const bool is_meant =
        !is_asleep && (ability.counter == CounterId::none || ability.counter == event.counter) &&
        (ability.of ? evaluate.matches(*ability.of, event.subject)
                    : ability.phase == flow.phase && includes(ability.whose, you, flow.active)) &&
        (!ability.by || evaluate.matches(*ability.by, event.source));
    if (!is_meant) referee.trace(&Tracer::overlook, trigger);
    return is_meant && referee.passes_check(evaluate);
}

/// Cards in a hand come after those in play, from the left.
std::uint16_t arrival_of(const State& state, const Card& card) {
    if (card.zone != Zone::hand) return card.arrival;
    return static_cast<std::uint16_t>(UINT16_MAX - max_hand + state.place_of(card));
}

/// Lower goes first.
int rank_of(const Referee& referee, const Trigger& trigger, std::uint16_t arrival) {
    const int waits = trigger.self.controller == referee.state.flow.active ? 0 : 1;
    return (referee.pool[trigger.ability].priority * 2 + waits) * 0x10000 + arrival;
}

/// Keeps `entries` in order of rank, and equals in the order added. When there are too many it is
/// the last in order that goes, whatever order they were found in.
void insert_by_rank(auto& entries, const auto& entry) {
    const auto* after = std::ranges::find_if(entries, [&](auto& e) { return e.rank > entry.rank; });
    const auto index = static_cast<std::size_t>(after - entries.begin());
    if (entries.full()) {
        if (index == entries.size()) return;
        entries.pop_back();
    }
    entries.insert(index, entry);
}

/// Shows the card whose ability is about to act. A secret then goes to the graveyard.
CardRef announce(Referee& referee, CardRef self) {
    if (Card* card = referee.state.find(self.handle)) {
        show(referee, *card, everyone);
        self = ref_to(*card);
    }
    self.known = everyone;
    referee.act_as(Cause::ability, self);
    referee.tell(EventKind::triggered, self.controller);
    if (self.zone == Zone::secrets) {
        move_card(referee, self, {.to = Zone::graveyard});
        self.zone = Zone::graveyard;
        raise(referee, {Moment::sprung, self});
    }
    return self;
}

void apply_before(Referee& referee, Trigger trigger, Interception& outcome, const State& position) {
    const Ability& ability = referee.pool[trigger.ability];
    Scope scope = scope_of(trigger);
    scope.it.push_back(trigger.subject);
    const Evaluator evaluate{referee.pool, position, scope};
    if (ability.redirect) {
        Selection others = evaluate.select(*ability.redirect);
        others.erase_if([&](const CardRef& card) {
            return card.handle == outcome.subject.handle || !character(referee.state, card.handle);
        });
        if (others.empty()) return;
        outcome.subject = others[0];
    }
    if (ability.amount) outcome.amount = evaluate.amount(ability.amount);
    if (ability.instead) outcome.instead = ability.instead;
    outcome.prevented = ability.prevents;

    const Origin origin = referee.origin;
    trigger.self = announce(referee, trigger.self);
    if (ability.prevents) referee.tell(EventKind::prevented, trigger.self.controller);
    referee.origin = origin;
    if (ability.resolve != NodeId::none && !referee.state.budget.spent) {
        trigger.event = ++referee.state.last_event;
        enqueue(referee, trigger);
    }
}

/// Whether a waiting trigger is dropped because its card has left.
bool has_lapsed(const Referee& referee, const Trigger& trigger) {
    const AbilityKind kind = referee.pool[trigger.ability].kind;
    const Card* self = referee.state.find(trigger.self.handle);
    switch (referee.pool[trigger.ability].locus) {
        case Locus::hand: return self == nullptr || self->zone != Zone::hand;
        case Locus::graveyard:
            return !referee.state[trigger.self.owner]
                        .pile(Zone::graveyard)
                        .contains(trigger.self.id);
        case Locus::play: break;
    }
    if (kind == AbilityKind::delayed || kind == AbilityKind::play || self != nullptr) return false;
    const bool has_suffered = trigger.subject.handle == trigger.self.handle;
    // A secret fires once. It left to do so if the ability came before the event.
    if (referee.pool[trigger.self.id].type == CardType::secret) {
        return kind != AbilityKind::before &&
               (!has_suffered || trigger.subject.id != trigger.self.id);
    }
    return !has_suffered && trigger.source != trigger.self.handle;
}

}  // namespace

void enqueue(Referee& referee, const Trigger& trigger) {
    if (referee.state.waiting.full()) return referee.tell_full(Capacity::triggers);
    referee.state.waiting.push_back(trigger);
    referee.trace(&Tracer::queue, trigger);
}

bool take_first_time(Referee& referee, const Trigger& trigger) {
    State& state = referee.state;
    const BuffId spent = referee.pool[trigger.ability].spent;
    if (spent == BuffId::none) [[likely]]
        return true;
    const Card* card = state.find(trigger.self.handle);
    if (card == nullptr || card->zone == Zone::chain) return true;
    const Buff note{.card = card->handle, .node = spent, .last_turn = state.flow.turn};
    if (state.buffs.contains(note) || state.buffs.full()) return false;
    state.buffs.push_back(note);
    state.masks.buffed.add(card->slot);
    return true;
}

bool TriggerBatch::consider(const TriggerEvent& event, Trigger trigger, std::uint16_t arrival) {
    const Ability& ability = referee_.pool[trigger.ability];
    if (ability.moment != event.moment || !referee_.affords(work_of_a_trigger + ability.looks) ||
        !answers(referee_, event, trigger, referee_.state)) {
        return false;
    }
    if (!std::exchange(numbered_, true)) ++referee_.state.last_event;
    trigger.event = referee_.state.last_event;
    insert_by_rank(entries_, Entry{trigger, rank_of(referee_, trigger, arrival)});
    return true;
}

/// Out of play a card still answers what happens to itself.
void TriggerBatch::add_own(const TriggerEvent& event) {
    const Pool& pool = referee_.pool;
    const CardRef& subject = event.subject;
    if (const Departed* departed = event.departed) {
        for (const AbilityId id : departed->abilities) {
            Trigger trigger = trigger_for(referee_, event, id, subject);
            trigger.place = departed->place;
            trigger.keywords = departed->keywords;
            consider(event, trigger, departed->arrival);
        }
    } else if (!in_play.has(subject.zone) && pool[subject.id].awaits_own.has(event.moment) &&
               (subject.zone != Zone::chain || referee_.state.find(subject.handle))) {
        pool.for_each_printed_ability(subject.id, [&](AbilityId id) {
            const Ability& ability = pool[id];
            if (ability.kind == AbilityKind::trigger && ability.locus == Locus::play &&
                ability.of && ability.of->anchor == Anchor::self) {
                consider(event, trigger_off_the_table(referee_, event, id, subject), UINT16_MAX);
            }
        });
    }
}

[[gnu::noinline]] void TriggerBatch::add_buried(const TriggerEvent& event) {
    const Pool& pool = referee_.pool;
    for (const Seat seat : both_seats) {
        const CardRef& subject = event.subject;
        // A card does not answer from the graveyard the event that has put it there.
        bool holds_subject = subject.zone == Zone::graveyard && subject.owner == seat;
        for (const CardId card : referee_.state[seat].pile(Zone::graveyard)) {
            if (!pool[card].awaits_in_graveyard.has(event.moment)) continue;
            if (card == subject.id && std::exchange(holds_subject, false)) continue;
            const CardRef self = ref_in(pool, card, Zone::graveyard, seat, everyone);
            pool.for_each_printed_ability(card, [&](AbilityId id) {
                if (pool[id].kind == AbilityKind::trigger && pool[id].locus == Locus::graveyard)
                    consider(event, trigger_off_the_table(referee_, event, id, self), UINT16_MAX);
            });
        }
    }
}

void TriggerBatch::add(const TriggerEvent& event) {
    const Pool& pool = referee_.pool;
    State& state = referee_.state;
    if (state.flow.stage == Stage::mulligan || state.budget.spent || referee_.meter.is_overspent())
        return;
    numbered_ = false;

    const bool is_of_a_phase = event.moment >= Moment::phase_entered;
    const auto may_concern = [&](const Card& card, const Definition& printed) {
        return (is_of_a_phase ? printed.awaits_phases.has(state.flow.phase)
                              : printed.awaits_others.has(event.moment)) ||
               event.subject.handle == card.handle || referee_.tracer != nullptr;
    };
    for_each_listening(
        referee_, event.moment, AbilityKind::trigger, may_concern,
        [&](const Card& card, AbilityId id) {
            if (may_answer(state, event, pool[id], card.handle)) {
                consider(event, trigger_for(referee_, event, id, ref_to(card)),
                         arrival_of(state, card));
            } else if (referee_.tracer != nullptr) {
                referee_.tracer->overlook(trigger_for(referee_, event, id, ref_to(card)));
            }
        });

    add_own(event);
    if (state.masks.buried.has(event.moment)) add_buried(event);
    if (!state.masks.delayed.has(event.moment)) return;
    state.delayed.erase_if([&](const Delayed& delayed) {
        if (pool[delayed.ability].moment != event.moment) return false;
        Trigger trigger = trigger_off_the_table(referee_, event, delayed.ability, delayed.self);
        if (!trigger.subject) trigger.subject = delayed.kept;
        return consider(event, trigger, UINT16_MAX);
    });
    index_delayed(pool, state);
}

void queue_triggers_of(Referee& referee, const TriggerEvent& event) {
    TriggerBatch batch(referee);
    batch.add(event);
    batch.queue();
}

Interception ask_before_abilities(Referee& referee, TriggerEvent event, const State& position) {
    const State& state = referee.state;
    Interception outcome{event.subject, event.amount};
    const bool is_damage = event.moment == Moment::damaged;
    if (state.flow.stage == Stage::mulligan || (referee.meter.is_overspent() && !is_damage))
        return outcome;
    struct Entry {
        Handle card;
        AbilityId ability;
        int rank;
    };
    FixedVector<Entry, max_waiting> entries;
    for_each_listening(
        referee, event.moment, AbilityKind::before,
        [](const Card&, const Definition& printed) { return printed.has_before; },
        [&](const Card& card, AbilityId id) {
            // One is enough to tell, below, that the work has run out.
            if (!referee.affords(work_of_a_trigger) && !entries.empty()) return;
            const int rank = rank_of(referee, {id, ref_to(card)}, card.arrival);
            insert_by_rank(entries, Entry{card.handle, id, rank});
        });

    for (const Entry& entry : entries) {
        if (!referee.affords(referee.pool[entry.ability].looks)) {
            outcome.prevented = is_damage;
            break;
        }
        if (state.find(entry.card) == nullptr) continue;
        const Trigger trigger =
            trigger_for(referee, event, entry.ability, ref_to(position[entry.card]));
        if (answers(referee, event, trigger, position) && take_first_time(referee, trigger))
            apply_before(referee, trigger, outcome, position);
        if (outcome.prevented || outcome.instead || (is_damage && outcome.amount <= 0)) break;
        event.subject = outcome.subject;
        event.amount = outcome.amount;
    }
    return outcome;
}

void start_next_trigger(Referee& referee) {
    State& state = referee.state;
    referee.deferred_is_sound = false;
    Trigger trigger = state.waiting[0];
    const bool is_dropped = has_lapsed(referee, trigger);
    if (!is_dropped && !count_trigger(referee, trigger)) return;
    state.waiting.erase(0);
    referee.trace(is_dropped ? &Tracer::lapse : &Tracer::begin, trigger);
    if (is_dropped) return;

    if (referee.pool[trigger.ability].kind == AbilityKind::play)
        return start_cast_spell(referee, trigger);
    const Seat you = trigger.self.controller;
    if (referee.pool[trigger.ability].kind != AbilityKind::before) {
        trigger.self = announce(referee, trigger.self);
    }
    trigger.self.controller = you;
    new_effect(state).trigger = trigger;
    start_effect(referee);
}

}  // namespace cardhall::duel
