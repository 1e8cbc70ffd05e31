#include "engine/games/duel/state/places.hpp"

#include "engine/games/duel/state/instances.hpp"

namespace cardhall::duel {
namespace {

/// Moves the gaps of a seat's departed cards, from index `first` on.
void shift_gaps(State& state, Seat seat, std::size_t first, int by) {
    for_each_trigger(state, [&](Trigger& trigger) {
        if (trigger.self.controller == seat && trigger.place >= first &&
            trigger.place != no_place && state.find(trigger.self.handle) == nullptr) {
            trigger.place = static_cast<std::uint8_t>(trigger.place + by);
        }
    });
}

/// The place that waits in a seat's row: that of a card being played, or of one that has left
/// while its ability is on the chain.
std::optional<std::uint8_t> waiting_place(const State& state, Seat seat) {
    const auto will_stand = [&](Handle handle) {
        const Card* card = state.find(handle);
        return card != nullptr && card->controller == seat &&
               home_of(card->type) == Zone::battlefield;
    };
    if (const std::optional<Action>& move = state.deferred;
        move && move->kind == ActionKind::play && will_stand(move->card)) {
        return move->index;
    }
    if (state.chain.empty()) return std::nullopt;
    const Link& link = state.chain[0];
    const bool has_place = link.kind == LinkKind::card
                               ? will_stand(link.handle)
                               : link.kind == LinkKind::ability && link.source.controller == seat &&
                                     link.place != no_place &&
                                     state.find(link.source.handle) == nullptr;
    return has_place ? std::optional(link.place) : std::nullopt;
}

/// In these halves, the place just left of the card at `index` is `2 * index`.
int halves_of(std::size_t index) {
    return 2 * static_cast<int>(index);
}

void move_place_to(Flow& flow, std::uint8_t place, int halves) {
    flow.place_shift = static_cast<std::int8_t>(halves - halves_of(place));
}

}  // namespace

void follow_leaving(Flow& flow, std::uint8_t place, std::size_t index) {
    const int now = halves_of(place) + flow.place_shift;
    if (now < halves_of(index + 1)) return;
    move_place_to(flow, place, now == halves_of(index + 1) ? now - 1 : now - 2);
}

void note_gap(Flow& flow, std::uint8_t place, std::size_t index) {
    move_place_to(flow, place, halves_of(index) + 1);
}

void note_leaving_row(State& state, Seat seat, std::size_t index, Handle handle) {
    shift_gaps(state, seat, index + 1, -1);
    if (!state.chain.empty() && state.chain[0].kind == LinkKind::ability &&
        state.chain[0].place != no_place && state.chain[0].source.handle == handle) {
        note_gap(state.flow, state.chain[0].place, index);
    } else if (const std::optional<std::uint8_t> place = waiting_place(state, seat)) {
        follow_leaving(state.flow, *place, index);
    }
}

void note_joining_row(State& state, Seat seat, std::size_t index) {
    shift_gaps(state, seat, index, 1);
    const std::optional<std::uint8_t> place = waiting_place(state, seat);
    if (!place) return;
    const int now = halves_of(*place) + state.flow.place_shift;
    if (now > halves_of(index)) move_place_to(state.flow, *place, now + 2);
}

}  // namespace cardhall::duel
