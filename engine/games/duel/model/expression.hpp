#pragma once

// The three kinds of expression that every node and ability is built from: which cards, how much,
// and whether. They only read the state. Reading, evaluating and wording each have a file.

#include <bitset>
#include <memory>
#include <optional>
#include <vector>

#include "engine/games/duel/model/terms.hpp"

namespace cardhall::duel {

/// A part of a compiled card; null if the card leaves it out.
template <class T>
using Part = std::shared_ptr<const T>;

struct Amount;
struct Condition;

/// Cards that an effect already has at hand.
NAMED_ENUM(Anchor, self, target, second_target, subject, source, attacker, defender, it, chosen,
           each, your_hero, enemy_hero, bearer);

NAMED_ENUM(Allegiance, friendly, enemy);
NAMED_ENUM(Stat, cost, attack, health);

/// How some of the matching cards are taken. `top` is the top of a deck, or the newest elsewhere.
NAMED_ENUM(Pick, all, random, chosen, top, highest_cost, lowest_cost, highest_attack, lowest_attack,
           highest_health, lowest_health);

/// For one of the picks after `top`.
[[nodiscard]] constexpr Stat stat_ranked_by(Pick pick) {
    return static_cast<Stat>((index_of(pick) - index_of(Pick::highest_cost)) / 2);
}

/// Which of a card's values an aura looks at or gives: a bit for each stat and each keyword.
inline constexpr std::size_t value_count = enum_count<Stat> + max_keywords;
using ValueSet = std::bitset<value_count>;

[[nodiscard]] inline ValueSet value_bit(Stat stat) {
    return ValueSet().set(index_of(stat));
}
[[nodiscard]] inline ValueSet value_bit(Keyword keyword) {
    return ValueSet().set(enum_count<Stat> + index_of(keyword));
}

/// For "exactly", both ends are the same part.
struct Range {
    Part<Amount> at_least;
    Part<Amount> at_most;
};

struct StatTest {
    Stat stat = Stat::cost;
    Range range;
};

/// A set of zones or types, laid out so that the union of their masks takes no loop. Nearly all
/// such sets have one or two members.
template <class Key>
struct MaskUnion {
    Key first{};
    Key last{};
    EnumSet<Key> rest;

    MaskUnion() = default;
    /// For a set that is not empty.
    explicit MaskUnion(EnumSet<Key> keys)
        : first(*keys.begin()), last(keys.last()), rest(keys - EnumSet{first, last}) {}
};

/// Starts from an anchor or from zones, keeps the cards that pass every filter, and picks some.
struct Selector {
    std::optional<Anchor> anchor;
    std::optional<Anchor> next_to;  ///< starts from the neighbours of this instead
    Zones zones;

    std::optional<Allegiance> side;
    CardTypes types;  ///< any if empty
    TribeId tribe{};
    std::optional<Faction> faction;
    Keywords keywords;    ///< any of them: one keyword, or each number that it comes with
    CounterId counter{};  ///< it has one or more
    std::optional<LinkKind> link;
    CardId card{};
    std::optional<bool> damaged;
    std::optional<bool> frozen;
    std::optional<bool> dying;
    std::optional<bool> exhausted;
    std::optional<bool> equipped;  ///< a relic is attached to it
    bool other = false;            ///< not the effect's own card
    std::vector<StatTest> stats;

    Pick pick = Pick::all;
    Part<Amount> count;  ///< 1 if null
    bool up_to = false;
    bool opponent_chooses = false;

    // What `summarised` has worked out from the rest.
    /// It has no filter but `side`, `types`, `tribe` and `other`, so the rest need not be tried.
    bool is_simple = false;
    /// It has no filter at all.
    bool is_bare = false;
    /// It starts from zones whose cards have instances, so masks of slots find them.
    bool uses_masks = false;
    MaskUnion<Zone> zone_masks;
    MaskUnion<CardType> type_masks;

    /// Whether a filter depends on what the card is, rather than on where it is.
    [[nodiscard]] bool reads_faces() const {
        return !types.empty() || tribe != TribeId::none || faction || !keywords.empty() ||
               counter != CounterId::none || card != CardId::none || !stats.empty() ||
               pick > Pick::top;
    }
    /// Whether a filter is about what has become of the card in play.
    [[nodiscard]] bool tests_status() const {
        return damaged || frozen || dying || exhausted || equipped;
    }
    [[nodiscard]] bool is_only(Anchor wanted) const {
        return anchor == wanted && !reads_faces() && !side && !tests_status();
    }
};

/// Those between `number` and `count` are written as bare words.
NAMED_ENUM(AmountKind, number, event_amount, excess_damage, x, count, cost_of, attack_of, health_of,
           damage_on, counters_on, history, mana_of, max_mana_of, armor_of, remembered, sum,
           product, when);

NAMED_ENUM(Period, this_turn, this_game);

/// The moments of which a game can keep a history.
inline constexpr Moments moments_in_history{Moment::played,    Moment::entered, Moment::destroyed,
                                            Moment::damaged,   Moment::healed,  Moment::drawn,
                                            Moment::discarded, Moment::attacks};

struct Amount {
    AmountKind kind = AmountKind::number;
    int number = 0;  ///< the constant, or the register of a remembered value
    Who who = Who::you;
    CounterId counter{};
    Moment moment = Moment::played;  ///< of a history
    Period period = Period::this_turn;
    Part<Selector> cards;
    Part<Condition> condition;
    /// The terms; for `when` the two results; for `remembered` what was stored, for its wording.
    std::vector<Part<Amount>> operands;
};

NAMED_ENUM(ConditionKind, any, none, value, all, either, unless, turn, cause, paid);

struct Condition {
    ConditionKind kind = ConditionKind::any;
    Part<Selector> cards;
    Part<Amount> value;
    Range range;
    Who who = Who::you;
    Cause cause = Cause::rules;
    bool is_paid = true;
    std::vector<Part<Condition>> operands;
};

}  // namespace cardhall::duel
