#pragma once

// A position as one seat sees it, laid out so that what a move has changed is quick to find.
// inputs.hpp turns it into what a network is told. It holds only what the seat may know,
// unless it is asked for the open hands of an invented world.

#include "engine/games/duel/model/pool.hpp"
#include "engine/games/duel/state/state.hpp"

namespace cardhall::duel {

/// Of one side as a whole. A shortfall is the damage that it lacks for a win, plus `spare_damage`.
NAMED_ENUM(Measure, has_turn, life, full_mana, mana_to_spend, mana_held, hand, deck, fatigue,
           creatures, standing, secrets, delayed, skips, graveyard, buried_creatures, buried_uses,
           dearest_buried, attack_now, attack_next, flying_next, shortfall_now, shortfall_next,
           wins_now, guard_health, spendable_now, spendable_next);

/// A measure counts no further than this.
inline constexpr int highest_value = 47;

/// How a card bears on the position. The first three are in the seat's own hand, and `shown` is
/// known to be in the other's.
NAMED_ENUM(CardRole, in_hand, playable, ready_to_answer, shown, own, enemy);

[[nodiscard]] constexpr bool is_in_a_hand(CardRole role) {
    return role < CardRole::own;
}

/// All that a network is told of one card, packed into a word.
enum class CardLook : std::uint64_t {};

/// Some bits of a `CardLook`.
struct LookField {
    unsigned shift = 0;
    unsigned width = 0;

    [[nodiscard]] constexpr std::uint64_t holding(auto value) const {
        return static_cast<std::uint64_t>(value) << shift;
    }
    [[nodiscard]] constexpr int in(CardLook look) const {
        return static_cast<int>(index_of(look) >> shift & ((1U << width) - 1));
    }
};

namespace look_field {
inline constexpr LookField id{0, 16};  // `none` once it is silenced
inline constexpr LookField role{16, 4};
// Of a card in a hand.
inline constexpr LookField next_mana{20, 4};
inline constexpr LookField cost{24, 16};
// Of a card in play, in the same bits. The first three are 0 unless it is a creature or a weapon.
inline constexpr LookField attack{20, 4};
inline constexpr LookField health{24, 4};
inline constexpr LookField damage_now{28, 4};
inline constexpr LookField granted{32, 2};
inline constexpr LookField counters{34, 3};
inline constexpr LookField misses_next{37, 1};
inline constexpr LookField is_exhausted{38, 1};
inline constexpr LookField is_wounded{39, 1};
inline constexpr LookField is_attached{40, 1};
inline constexpr LookField is_usable{41, 1};
inline constexpr LookField rules{42, enum_count<CardRule>};
// Those that are not built in fall off the end.
inline constexpr LookField keywords{64 - enum_count<Keyword>, enum_count<Keyword>};
}  // namespace look_field

[[nodiscard]] constexpr CardId card_of(CardLook look) {
    return static_cast<CardId>(look_field::id.in(look));
}
[[nodiscard]] constexpr CardRole role_of(CardLook look) {
    return static_cast<CardRole>(look_field::role.in(look));
}

/// A measure of the seat's own side, or from `totals_of_a_side` on, of the other.
enum class Total : std::uint8_t {};
inline constexpr std::size_t totals_of_a_side = 32;
static_assert(enum_count<Measure> <= totals_of_a_side);
using Totals = IndexSet<Total>::Bytes;

/// What a graveyard adds up to, which is kept until it changes.
struct Graves {
    Pile cards;
    int creatures = 0;
    int uses = 0;
    int dearest_creature = 0;
};

struct Looks {
    SlotSet seen;
    std::array<CardLook, 64> cards{};  ///< by slot, for those that are `seen`
    Totals totals{};
    std::array<Graves, 2> graves;
};

/// Whether the other seat's hand and secrets are looked at.
NAMED_ENUM(Sight, own, open);

/// Brings `looks` up to date. Returns the cards that are new to it, or look otherwise than before.
SlotSet look_at(const Pool& pool, const State& state, Seat seat, Sight sight, Looks& looks);

}  // namespace cardhall::duel
