#include "engine/games/duel/coach/outlook.hpp"

namespace cardhall::duel {

void Outlook::for_each_card(const auto& visit) const {
    for (const SideView& side : view_.board.sides) {
        for (const Zone zone : {Zone::hand, Zone::battlefield, Zone::weapon, Zone::chain})
            std::ranges::for_each(side.row(zone), visit);
    }
}

void Outlook::note_end_of_turn(const State& state, Sums& sums) const {
    const Seat seat = view_.flow.to_act;
    sums.upshots[index_of(Upshot::wins_now)] += state.flow.winner == seat ? 1 : 0;
    sums.upshots[index_of(Upshot::mana_kept)] += state[seat].resources.mana;
    for_each_card([&](const CardView& before) {
        const Card* card = state.find(before.handle);
        const bool has_arrived = card != nullptr && before.zone == Zone::chain;
        if (card == nullptr || card->controller != before.controller ||
            (card->zone != before.zone && !has_arrived))
            ++sums.fates[{before.handle, CardFate::gone}];
    });
}

void Outlook::note_end(const State& state, Sums& sums) const {
    const Seat seat = view_.flow.to_act;
    const auto add = [&](Upshot upshot, auto value) {
        sums.upshots[index_of(upshot)] += static_cast<double>(value);
    };
    add(Upshot::wins, state.flow.winner == seat);
    add(Upshot::loses, state.flow.winner == other(seat));
    add(Upshot::own_life, life_of(state, seat));
    add(Upshot::enemy_life, life_of(state, other(seat)));
    add(Upshot::own_cards, state[seat].count(Zone::hand) + state[seat].count(Zone::battlefield));
    for_each_card([&](const CardView& before) {
        const Card* card = state.find(before.handle);
        if (card == nullptr || card->controller != before.controller)
            ++sums.fates[{before.handle, CardFate::absent}];
    });
}

bool Outlook::add_rollout(Rollouts& rollouts, const State& world, std::span<const Action> plan,
                          Effort& effort) {
    const Flow& start = view_.flow;
    Sums sums = sums_;
    bool is_turn_over = false;
    bool is_first = true;
    const auto watch = [&](const State& state, const Action* move) {
        const bool has_moved_on =
            start.stage == Stage::mulligan ? !is_first : state.flow.turn != start.turn;
        is_first = false;
        if ((has_moved_on || move == nullptr) && !std::exchange(is_turn_over, true))
            note_end_of_turn(state, sums);
        if (move == nullptr) return note_end(state, sums);
        if (is_turn_over && state.flow.to_act == start.to_act && move->card != Handle::none)
            ++sums.fates[{move->card, CardFate::answers}];
    };
    if (!rollouts.play(world, plan, Depth::none, effort, watch)) return false;
    sums_ = std::move(sums);
    ++rollouts_;
    return true;
}

double Outlook::share(Handle card, CardFate fate) const {
    const auto found = sums_.fates.find({card, fate});
    return found == sums_.fates.end() ? 0 : found->second / rollouts_;
}

}  // namespace cardhall::duel
