#pragma once

// A position as one seat sees it, laid out so that what a move has changed is quick to find.
// facts.hpp turns it into what the network is told.

#include "engine/games/duel/model/pool.hpp"
#include "engine/games/duel/state/state.hpp"

namespace cardhall::duel {

NAMED_ENUM(Measure,
           // Of a side.
           has_turn, life, full_mana, mana_to_spend, mana_held, hand, deck, fatigue, creatures,
           secrets, delayed, skips, power_ready, graveyard, attack_now, attack_next, nearness_now,
           nearness_next, wins_now, guard_health, spendable_now, spendable_next,
           // Of a creature; those of its keywords are in the order of `Keyword`.
           attack, health, bulk, ready, frozen, granted, guard, flying, haste, frenzy, shield,
           stealth, lifesteal, venom,
           // Of a weapon, and of a card in the hand.
           weapon_attack, weapon_damage, turns_to_afford, discount);

/// A measure counts no further than this.
inline constexpr int highest_value = 47;

/// How a card bears on the position. One in the hand may be `playable` or `ready_to_answer` too.
NAMED_ENUM(CardRole, in_hand, playable, ready_to_answer, own, enemy);

/// All that the network is told of one card, packed into a word.
enum class CardLook : std::uint64_t {};

/// Some bits of a `CardLook`.
struct LookField {
    unsigned shift = 0;
    unsigned width = 0;

    [[nodiscard]] constexpr std::uint64_t holding(auto value) const {
        return static_cast<std::uint64_t>(value) << shift;
    }
    [[nodiscard]] constexpr std::size_t in(CardLook look) const {
        return index_of(look) >> shift & ((1U << width) - 1);
    }
};

namespace look_field {
inline constexpr LookField id{0, 16};  // `none` once it is silenced
inline constexpr LookField role{16, 4};
// Of a card in the hand.
inline constexpr LookField next_mana{20, 4};
inline constexpr LookField cost{24, 16};
// Of a card in play, in the same bits. They are 0 unless it is a creature.
inline constexpr LookField attack{20, 4};
inline constexpr LookField health{24, 4};
inline constexpr LookField damage_now{28, 4};
inline constexpr LookField granted{32, 2};
inline constexpr LookField misses_next{34, 1};
// Those that are not built in fall off the end.
inline constexpr LookField keywords{64 - enum_count<Keyword>, enum_count<Keyword>};
}  // namespace look_field

/// One measure of one side as a whole, such as its life.
enum class Total : std::uint8_t {};

/// The measures that `Looks::totals` holds for each side: those of a side, then those of its
/// weapon.
inline constexpr std::size_t totals_of_a_side = 32;
inline constexpr std::size_t first_weapon_total = index_of(Measure::attack);

[[nodiscard]] constexpr std::size_t total_of(Measure measure) {
    return measure < Measure::attack
               ? index_of(measure)
               : first_weapon_total + index_of(measure) - index_of(Measure::weapon_attack);
}

struct Looks {
    SlotSet seen;
    std::array<CardLook, 64> cards{};  ///< by slot, for those that are `seen`
    IndexSet<Total>::Bytes totals{};
};

/// Brings `looks` up to date. Returns the cards that are new to it, or look otherwise than before.
SlotSet look_at(const Pool& pool, const State& state, Seat seat, Looks& looks);

}  // namespace cardhall::duel
