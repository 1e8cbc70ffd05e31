#include "engine/games/duel/bot/lookahead.hpp"

#include "engine/games/duel/rules/legal.hpp"
#include "engine/games/duel/rules/moves.hpp"
#include "engine/games/duel/rules/progress.hpp"
#include "engine/games/duel/view/duel.hpp"

namespace cardhall::duel {
namespace {

/// What a search adds to each move that it tries, by copying and judging the position; and what an
/// event takes when nobody listens.
constexpr int work_of_a_try = 100;
constexpr int work_of_an_unheard_event = 30;

bool are_alike(const State& state, const Card& one, const Card& another) {
    return one.id == another.id && one.now == another.now && one.damage == another.damage &&
           one.attacks == another.attacks && state.marks_of(one) == state.marks_of(another);
}

/// The cards of a row that are just like one to their left.
SlotSet repeats_in(const State& state, const Row& row) {
    SlotSet repeats;
    std::uint64_t ids_seen = 0;  // by their lowest bits, which spares most cards the comparisons
    for (const Slot* slot = row.begin(); slot != row.end(); ++slot) {
        if (state.masks.buffed.has(*slot)) continue;
        const Card& card = state[*slot];
        const std::uint64_t id_bit = std::uint64_t{1} << index_of(card.id) % 64;
        const auto is_alike = [&](Slot earlier) {
            return !state.masks.buffed.has(earlier) && are_alike(state, card, state[earlier]);
        };
        if ((ids_seen & id_bit) != 0 && std::any_of(row.begin(), slot, is_alike))
            repeats.add(*slot);
        ids_seen |= id_bit;
    }
    return repeats;
}

bool minds_places(const Pool& pool, const State& state, const Row& row) {
    return std::ranges::any_of(row,
                               [&](Slot card) { return pool[state[card].id].minds_neighbours; });
}

/// A walker that lists moves, less those that `distinct_moves` leaves out.
struct DistinctMoves : EveryOption {
    std::vector<Action>& moves;
    SlotSet repeats;
    bool places_matter = true;

    bool places(std::size_t last, auto&& follow) const {
        return places_matter ? EveryOption::places(last, follow) : follow(last);
    }
    [[nodiscard]] bool take(const MoveSteps& steps) const {
        // Where a move names two cards of one row, it may need both of a pair.
        const bool has_lone_target = steps.second == Handle::none &&
                                     steps.outlay.cards[0] == Handle::none &&
                                     steps.kind != ActionKind::use;
        const Card* target =
            has_lone_target && !repeats.empty() ? state.find(steps.first) : nullptr;
        if (target == nullptr || !repeats.has(target->slot)) steps.write_to(moves.emplace_back());
        return false;
    }
};

}  // namespace

bool Lookahead::allows(const State& state, const Action& move) {
    if (const Card* card = state.find(move.card)) work_ += pool_[card->id].work_to_list;
    if (state.effect.running()) work_ += pool_[state.effect.frames.back().node].looks;
    return !why_not(pool_, state, move);
}

void Lookahead::count_listing(const State& state, SlotSet casters) {
    if (state.effect.running()) work_ += pool_[state.effect.frames.back().node].looks;
    for (const Slot slot : casters) work_ += pool_[state[slot].id].work_to_list;
}

void Lookahead::legal(const State& state, std::vector<Action>& moves) {
    legal_actions(pool_, state, moves);
    count_listing(state, actors_of(state).casters);
}

void Lookahead::distinct_moves(const State& state, std::vector<Action>& moves) {
    moves.clear();
    add_plain_moves(pool_, state, moves);
    const Actors actors = actors_of(state);
    count_listing(state, actors.casters);
    if ((actors.casters | actors.attackers).empty() &&
        !may_have_special_users(state, state.flow.to_act))
        return;
    DistinctMoves list{{state}, moves};
    if (state.flow.stage == Stage::main) {
        const Seat seat = state.flow.to_act;
        const Row& hand = state[seat].row(Zone::hand);
        const Row& own = state[seat].row(Zone::battlefield);
        const Row& enemy = state[other(seat)].row(Zone::battlefield);
        const bool hand_minds = minds_places(pool_, state, hand);
        list.places_matter = hand_minds || minds_places(pool_, state, own);
        list.repeats = repeats_in(state, hand);
        if (!list.places_matter) list.repeats |= repeats_in(state, own);
        if (!hand_minds && !minds_places(pool_, state, enemy))
            list.repeats |= repeats_in(state, enemy);
    }
    walk_all(pool_, state, {actors.casters - list.repeats, actors.attackers - list.repeats}, list);
}

int Lookahead::apply(State& state, const Action& move, Passing passing) {
    const auto [spent, passes] = advance(pool_, state, move, passing);
    work_ += work_of_a_try * (1 + passes) + spent.work + work_of_an_unheard_event * spent.events;
    return passes;
}

void Lookahead::choose_blindly(State& state, std::optional<Seat> chooser) {
    const std::int64_t end = work_ + most_work_to_follow;
    while (state.flow.stage == Stage::choice && state.flow.to_act != chooser && work_ < end) {
        legal(state, options_);
        play_through(state, options_.front());
    }
}

std::uint64_t fingerprint(const State& state) {
    std::uint64_t hash = index_of(state.flow.stage);
    const auto mix = [&](auto... small_numbers) {
        std::uint64_t word = 0;
        ((word = (word << 9U) + static_cast<std::uint64_t>(small_numbers)), ...);
        hash = (std::rotl(hash, 23) ^ word) * 0x9E3779B97F4A7C15U;
    };
    const SlotSet marked = state.marked.any();
    for (const Side& side : state.sides) {
        const Resources& own = side.resources;
        if (own.extra_turns > 0) mix(own.extra_turns);
        mix(own.mana, own.max_mana, own.armor, own.skips.size(), side.count(Zone::deck),
            side.count(Zone::graveyard));
        for (const Row& row : side.rows) {
            for (const Slot slot : row) {
                const Card& card = state[slot];
                mix(card.id, card.now.cost, card.now.attack, card.now.max_health, card.damage,
                    card.attacks);
                mix(marked.has(card.slot) ? state.marks_of(card).bits() : 0, card.zone);
                if (!card.now.keywords.empty()) mix(card.now.keywords.bits());
            }
        }
    }
    std::uint64_t buffs = 0;
    for (const Buff& buff : state.buffs)
        buffs += (index_of(buff.node) * 131 + index_of(state[buff.card].id)) * buff.copies +
                 static_cast<std::uint64_t>(buff.counters) * 977 + index_of(buff.bearer) * 7919;
    mix(buffs, state.delayed.size(), state.flow.turn, state.flow.winner == Seat{0});
    if (state.effect.running()) {
        const Frame& frame = state.effect.frames.back();
        mix(frame.node, frame.step, frame.left, state.effect.scope.targets[0]);
        for (const CardRef& card : state.effect.scope.chosen) mix(card.handle, card.id);
    }
    return hash;
}

}  // namespace cardhall::duel
