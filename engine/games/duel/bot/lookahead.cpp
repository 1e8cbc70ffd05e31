#include "engine/games/duel/bot/lookahead.hpp"

#include "engine/games/duel/rules/legal.hpp"
#include "engine/games/duel/view/duel.hpp"

namespace cardhall::duel {
namespace {

/// What a search adds to each move that it tries, by copying and judging the position; and what an
/// event takes when nobody listens.
constexpr int work_of_a_try = 100;
constexpr int work_of_an_unheard_event = 30;

bool are_alike(const Card& one, const Card& another) {
    return one.id == another.id && one.now == another.now && one.damage == another.damage &&
           one.marks == another.marks && one.attacks == another.attacks;
}

/// The cards of a row that are just like one to their left.
SlotSet repeats_in(const State& state, const Row& row) {
    SlotSet repeats = 0;
    for (std::size_t i = 1; i < row.size(); ++i) {
        const Card& card = state[row[i]];
        for (std::size_t j = 0; j < i; ++j) {
            const Card& earlier = state[row[j]];
            if (!are_alike(card, earlier)) continue;
            const auto is_on_either = [&](const Buff& buff) {
                return buff.card == card.handle || buff.card == earlier.handle;
            };
            if (std::ranges::none_of(state.buffs, is_on_either)) repeats |= state.slot_bit(card);
        }
    }
    return repeats;
}

bool minds_places(const Pool& pool, const State& state, const Row& row) {
    return std::ranges::any_of(row,
                               [&](Handle card) { return pool[state[card].id].minds_neighbours; });
}

}  // namespace

bool Lookahead::allows(const State& state, const Action& move) {
    if (const Card* card = state.find(move.card)) work_ += pool_[card->id].work_to_list;
    if (state.effect.running()) work_ += pool_[state.effect.frames.back().node].looks;
    return !why_not(pool_, state, move);
}

void Lookahead::legal(const State& state, std::vector<Action>& moves) {
    Duel::legal(pool_, state, moves);
    if (state.effect.running()) {
        work_ += pool_[state.effect.frames.back().node].looks;
        return;
    }
    for (const Zone zone : {Zone::hand, Zone::battlefield, Zone::power}) {
        for (const Handle card : state[state.flow.to_act].row(zone))
            work_ += pool_[state[card].id].work_to_list;
    }
}

void Lookahead::distinct_moves(const State& state, std::vector<Action>& moves) {
    const Pool& pool = pool_;
    legal(state, moves);
    if (moves.size() < 3 || state.flow.stage != Stage::main) return;
    const Seat seat = state.flow.to_act;
    const Row& hand = state[seat].row(Zone::hand);
    const Row& own = state[seat].row(Zone::battlefield);
    const Row& enemy = state[other(seat)].row(Zone::battlefield);
    const bool hand_minds = minds_places(pool, state, hand);
    const bool places_matter = hand_minds || minds_places(pool, state, own);
    SlotSet repeats = repeats_in(state, hand);
    if (!places_matter) repeats |= repeats_in(state, own);
    if (!hand_minds && !minds_places(pool, state, enemy)) repeats |= repeats_in(state, enemy);
    const auto is_repeat = [&](Handle handle) {
        const Card* card = state.find(handle);
        return card != nullptr && (repeats & state.slot_bit(*card)) != 0;
    };
    std::erase_if(moves, [&](const Action& move) {
        if (move.kind == ActionKind::play && !places_matter && move.index != own.size() &&
            home_of(pool[state[move.card].id].type) == Zone::battlefield) {
            return true;
        }
        if (repeats == 0) return false;
        // Where a move names two cards of one row, it may need both of a pair.
        const bool has_lone_target = move.targets.size() == 1 && move.payment == Handle::none &&
                                     move.kind != ActionKind::use;
        return is_repeat(move.card) || (has_lone_target && is_repeat(move.targets[0]));
    });
}

void Lookahead::apply(State& state, const Action& move) {
    const Spending spent = apply_and_count(pool_, state, move, nullptr);
    work_ += work_of_a_try + spent.work + work_of_an_unheard_event * spent.events;
}

void Lookahead::play_through(State& state, const Action& move) {
    apply(state, move);
    const Action pass{ActionKind::pass};
    const std::int64_t end = work_ + most_work_to_follow;
    while (state.flow.stage == Stage::response && work_ < end) apply(state, pass);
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
    for (const Side& side : state.sides) {
        const Resources& own = side.resources;
        mix(own.mana, own.max_mana, own.armor, own.skips.size(), side.count(Zone::deck),
            side.count(Zone::graveyard));
        for (const Row& row : side.rows) {
            for (const Handle handle : row) {
                const Card& card = state[handle];
                mix(card.id, card.now.cost, card.now.attack, card.now.max_health, card.damage,
                    card.attacks);
                mix(std::bit_cast<std::uint8_t>(card.marks),
                    std::bit_cast<std::uint8_t>(card.now.keywords), card.zone);
            }
        }
    }
    std::uint64_t buffs = 0;
    for (const Buff& buff : state.buffs)
        buffs += (index_of(buff.node) * 131 + index_of(state[buff.card].id)) * buff.copies;
    mix(buffs, state.delayed.size(), state.flow.turn, state.flow.winner == Seat{0});
    if (state.effect.running()) {
        const Frame& frame = state.effect.frames.back();
        mix(frame.node, frame.step, frame.left, state.effect.scope.targets[0]);
        for (const CardRef& card : state.effect.scope.chosen) mix(card.handle, card.id);
    }
    return hash;
}

}  // namespace cardhall::duel
