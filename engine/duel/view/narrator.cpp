#include "engine/duel/view/narrator.hpp"

namespace cardhall::duel {

CardView describe(const State& state, const Card& card, std::span<const AuraOnCard> auras) {
    CardView view{.handle = card.handle,
                  .zone = card.zone,
                  .owner = card.owner,
                  .controller = card.controller,
                  .known = card.known,
                  .arrival = card.arrival,
                  .id = card.id,
                  .cost = card.now.cost,
                  .attack = card.now.attack,
                  .health = static_cast<Number>(card.health()),
                  .max_health = card.now.max_health,
                  .keywords = card.now.keywords,
                  .marks = card.marks,
                  .attacks = card.attacks};
    for (const Buff& buff : state.buffs) {
        if (buff.card == card.handle) view.buffs.push_back(buff);
    }
    for (const AuraOnCard& aura : auras) {
        if (aura.card == card.handle) view.auras.push_back(aura.share);
    }
    return view;
}

Narrator::Narrator(const Pool& pool, const State& state, std::vector<Event>& events)
    : pool_(pool),
      state_(state),
      events_(events),
      auras_(auras_in_effect(pool, state)),
      resources_{state.sides[0].resources, state.sides[1].resources} {
    state.for_each_card([&](const Card& card) { last_told(card) = describe(card); });
}

CardView& Narrator::last_told(const Card& card) {
    return cards_[static_cast<std::size_t>(&card - state_.slots.data())];
}

CardView Narrator::describe(const Card& card) const {
    return duel::describe(state_, card, auras_);
}

void Narrator::tell(Event event) {
    if (const Card* card = event.card ? state_.find(event.card->handle) : nullptr) {
        last_told(*card) = *event.card;
    }
    events_.push_back(std::move(event));
}

void Narrator::tell_changes(const Event& blank) {
    for (const Seat seat : both_seats) {
        const Resources& now = state_[seat].resources;
        if (std::exchange(resources_[index_of(seat)], now) == now) continue;
        Event& event = events_.emplace_back(blank);
        event.kind = EventKind::resources;
        event.seat = seat;
        event.resources = now;
    }
    auras_ = auras_in_effect(pool_, state_);
    state_.for_each_card([&](const Card& card) {
        CardView now = describe(card);
        if (now == last_told(card)) return;
        Event event = blank;
        event.kind = EventKind::changed;
        event.card = std::move(now);
        tell(std::move(event));
    });
}

}  // namespace cardhall::duel
