#pragma once

#include "engine/games/duel/rules/meter.hpp"
#include "engine/games/duel/rules/narrator.hpp"
#include "engine/games/duel/rules/tracer.hpp"
#include "engine/games/duel/state/history.hpp"

namespace cardhall::duel {

/// What is acting at the moment; every event names it as its cause.
struct Origin {
    Cause cause = Cause::rules;
    CardRef card;
    Keywords last_keywords;  ///< of a card that has left play
};

// Copied whole, which is quicker than building one and reading it back.
inline constexpr Origin by_the_rules{};
inline constexpr Origin by_a_player{Cause::action};

/// Which passes the rules make by themselves. A real match asks for each, by rule 5.13. Search has
/// no secret to keep, and reaches the same states sooner.
enum class Passing : std::uint8_t {
    none,
    forced,  ///< those that are the seat's only move
    all,
};

/// What the rules work with while they carry out one action. Nothing here outlives a decision.
struct Referee {
    Referee(const Pool& cards, State& position, Narrator* teller = nullptr,
            Tracer* follower = nullptr)
        : pool(cards), state(position), narrator(teller), tracer(follower) {}

    const Pool& pool;
    State& state;
    Narrator* const narrator;  ///< null in search
    Tracer* const tracer;
    Passing passing = Passing::none;
    Origin origin = by_the_rules;
    /// Whether a card's own stats, a weapon or something that an aura reads may have changed.
    bool stats_are_stale = state.aura_reads.anything;
    /// The cards that may be dead. No others are looked at.
    SlotSet hurt = SlotSet::all();
    /// Whether `State::deferred` was found legal in this action, and no trigger has run since.
    bool deferred_is_sound = false;
    int passes_made = 0;
    mutable Meter meter;

    /// Counts work that is about to be done. Returns false if it must be left, since the link is
    /// about to be cut.
    [[nodiscard]] bool affords(int work) const {
        if (!meter.is_overspent()) meter.count_work(work);
        return !meter.is_overspent();
    }

    /// Call when the buffs, marks or definitions of cards change.
    void note_change(SlotSet cards) {
        state.altered |= cards;
        stats_are_stale = true;
    }
    void note_change(const Card& card) { note_change(SlotSet(card.slot)); }
    /// Call when a card loses health.
    void note_hurt(const Card& card) { hurt |= SlotSet::when(card.health() <= 0, card.slot); }
    /// The card dies at the next count of deaths.
    void destroy(const Card& card) {
        state.marked[Mark::destroyed].add(card.slot);
        hurt.add(card.slot);
    }

    /// Counts an event. Returns whether anyone listens, and so whether it has to be built.
    [[nodiscard]] bool count_event() const {
        meter.count_events(1);
        return narrator != nullptr;
    }
    /// For an event that is counted.
    [[gnu::noinline]] void narrate(Event event) const;
    /// `make` builds the event, and is not called if nobody listens.
    void tell(auto&& make) const {
        if (count_event()) [[unlikely]]
            narrate_made(make);
    }
    void tell(EventKind kind, Seat seat, int amount = 0) const {
        if (count_event()) [[unlikely]]
            narrate(kind, seat, amount);
    }
    void tell(EventKind kind, const Card& card, int amount = 0) const {
        if (count_event()) [[unlikely]]
            narrate(kind, card, amount);
    }
    void tell(EventKind kind, const Link& link) const {
        if (count_event()) [[unlikely]]
            narrate(kind, link);
    }
    void tell_full(Capacity capacity) const {
        tell([&] { return Event{.kind = EventKind::full, .capacity = capacity}; });
    }

    void note_in_history(Moment moment, const CardRef& card, int amount = 1) {
        if (!pool.in_history.has(moment)) [[likely]]
            return;

        if (!add_to_history(pool, state, moment, card, amount)) tell_full(Capacity::history);
    }

    template <class... Arguments>
    void trace(void (Tracer::*callback)(Arguments...),
               std::type_identity_t<Arguments>... arguments) const {
        if (tracer != nullptr) [[unlikely]]
            (tracer->*callback)(arguments...);
    }
    /// Whether the check of the ability in the evaluator's scope holds, if it has one.
    [[nodiscard]] bool passes_check(const Evaluator& evaluate) const;

    /// Tells that the origin, a spell, is cast by an effect at these targets.
    void tell_cast(const Targets& targets) const;

    void act_as(Cause cause, const CardRef& card, Keywords last_keywords = {}) {
        origin.cause = cause;
        origin.card = card;
        origin.last_keywords = last_keywords;
    }

    void refresh_stats();
    /// Brings every card's stats up to date, and tells of what changed.
    void update() {
        if (stats_are_stale) refresh_stats();
        if (narrator != nullptr) [[unlikely]]
            tell_changes();
    }

    [[nodiscard]] Event with_cause(Event event) const {
        event.cause = origin.cause;
        event.by = origin.card.id;
        event.by_handle = origin.card.handle;
        return event;
    }

private:
    // Out of line, to keep events out of the way of search.
    [[gnu::noinline, gnu::cold]] void narrate_made(auto make) const { narrate(make()); }
    [[gnu::noinline]] void narrate(EventKind kind, Seat seat, int amount) const;
    [[gnu::noinline]] void narrate(EventKind kind, const Card& card, int amount) const;
    [[gnu::noinline]] void narrate(EventKind kind, const Link& link) const;
    [[gnu::noinline]] void tell_changes() const;
};

}  // namespace cardhall::duel
