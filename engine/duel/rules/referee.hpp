#pragma once

#include "engine/duel/rules/tracer.hpp"
#include "engine/duel/view/narrator.hpp"

namespace cardhall::duel {

/// What is acting at the moment; every event names it as its cause.
struct Origin {
    Cause cause = Cause::rules;
    CardRef card;
    Keywords last_keywords;  ///< of a card that has left play
};

/// What the rules work with while they carry out one action. Nothing here outlives a decision.
struct Referee {
    const Pool& pool;
    State& state;
    Narrator* narrator = nullptr;  ///< null in search
    Origin origin;
    /// Set by whatever changes a card's definition or buffs, or which cards are in play.
    bool stats_are_stale = false;
    Tracer* tracer = nullptr;

    /// `make` builds the event, and is not called if nobody listens.
    void tell(auto&& make) const {
        if (narrator != nullptr) narrator->tell(with_cause(make()));
    }
    void tell(EventKind kind, Seat seat, int amount = 0) const {
        tell([&] { return Event{.kind = kind, .seat = seat, .amount = amount}; });
    }
    void tell(EventKind kind, const Card& card, int amount = 0) const {
        tell([&] {
            return Event{.kind = kind, .amount = amount, .card = narrator->describe(card)};
        });
    }
    void tell(EventKind kind, const Link& link) const;
    void tell_full(Capacity capacity) const {
        tell([&] { return Event{.kind = EventKind::full, .capacity = capacity}; });
    }

    template <class... Arguments>
    void trace(void (Tracer::*hear)(Arguments...),
               std::type_identity_t<Arguments>... arguments) const {
        if (tracer != nullptr) [[unlikely]]
            (tracer->*hear)(arguments...);
    }
    /// Whether the check of the ability in `scope` holds, if it has one.
    [[nodiscard]] bool passes_check(const Scope& scope) const;

    /// Brings every card's stats up to date, and tells of what changed.
    void update();

    [[nodiscard]] Event with_cause(Event event) const {
        event.cause = origin.cause;
        event.by = origin.card.id;
        event.by_handle = origin.card.handle;
        return event;
    }
};

}  // namespace cardhall::duel
