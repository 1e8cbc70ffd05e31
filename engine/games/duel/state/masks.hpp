#pragma once

#include <array>

#include "engine/games/duel/state/card.hpp"

namespace cardhall::duel {

/// A mask for each value of an enum.
template <class Key, std::size_t Count = enum_count<Key>>
struct MasksBy {
    std::array<SlotSet, Count> masks{};

    SlotSet& operator[](Key key) { return masks[index_of(key)]; }
    SlotSet operator[](Key key) const { return masks[index_of(key)]; }
    /// The union for a set that is not empty. Nearly all have one or two members.
    SlotSet operator[](EnumSet<Key> keys) const {
        SlotSet all = (*this)[*keys.begin()] | (*this)[keys.last()];
        for (const Key key : keys - EnumSet{*keys.begin(), keys.last()}) all |= (*this)[key];
        return all;
    }
    void remove(Slot slot) {
#pragma GCC unroll 32
        for (SlotSet& mask : masks) mask.remove(slot);
    }
    bool operator==(const MasksBy&) const = default;
};

/// Sets of cards that follow from the cards and their buffs, and that the rules ask for again and
/// again. instances.hpp keeps them true. They leave out the cards on the chain.
struct Masks {
    static constexpr int highest_cost = 15;

    std::array<SlotSet, 2> seats{};  ///< by controller
    MasksBy<Zone, index_of(Zone::deck)> in;
    MasksBy<CardType> of_type;

    /// The cost of each card in a hand, and of powers, as a mask for each binary digit.
    std::array<SlotSet, 4> cost_digits{};

    // Of the cards in play, and powers.
    MasksBy<Keyword> having;
    SlotSet forceful;      ///< with an attack above 0
    SlotSet attacked;      ///< this turn
    SlotSet activatable;   ///< printed with an ability to use
    SlotSet intercepting;  ///< printed with a before-ability
    SlotSet listening;     ///< to any moment
    MasksBy<Moment> listeners;

    SlotSet aura_sources;
    // In these two, `Slot::none` stands for any card on the chain.
    SlotSet buffed;
    SlotSet granted;  ///< an ability, by a buff

    [[nodiscard]] SlotSet of(Seat seat) const { return seats[index_of(seat)]; }
    [[nodiscard]] SlotSet occupied() const { return seats[0] | seats[1]; }
    [[nodiscard]] SlotSet characters() const {
        return in[Zone::hero] | (in[Zone::battlefield] & of_type[CardType::creature]);
    }
    /// For cards in a hand, and powers. It errs only with 15 mana or more, by including too many.
    [[nodiscard]] SlotSet affordable(Number mana) const {
        const auto digits = static_cast<unsigned>(std::min<int>(mana, highest_cost));
        SlotSet dearer;
#pragma GCC unroll 4
        for (std::size_t i = 0; i < cost_digits.size(); ++i) {
            const SlotSet spare = SlotSet::all_if((digits >> i & 1U) != 0);
            dearer = (cost_digits[i] & dearer) | ((cost_digits[i] | dearer) - spare);
        }
        return ~dearer;
    }

    void enter(Slot slot, Seat seat, Zone zone, CardType type) {
        seats[index_of(seat)].add(slot);
        in[zone].add(slot);
        of_type[type].add(slot);
    }
    /// Follows a change of a card's stats.
    [[gnu::always_inline]] void enter_stats(Slot slot, Zone zone, Keywords had, const Stats& stats) {
        if (in_play.has(zone)) {
            for (const Keyword changed : (had ^ stats.keywords) & built_in_keywords) having[changed].flip(slot);
            forceful.set(slot, stats.attack > 0);
        } else if (zone != Zone::chain) {
            enter_cost(slot, stats.cost);
        }
    }
    void enter_cost(Slot slot, int cost) {
        const auto digits = static_cast<unsigned>(std::min(cost, highest_cost));
#pragma GCC unroll 4
        for (std::size_t i = 0; i < cost_digits.size(); ++i) cost_digits[i].set(slot, (digits >> i & 1U) != 0);
    }
    void listen(Slot slot, Moment moment) {
        listeners[moment].add(slot);
        listening.add(slot);
    }
    void forget_abilities(Slot slot) {
        aura_sources.remove(slot);
        activatable.remove(slot);
        intercepting.remove(slot);
        if (!listening.has(slot)) return;
        listening.remove(slot);
        listeners.remove(slot);
    }
    [[gnu::always_inline]] void leave(Slot slot, Seat seat, Zone zone, CardType type) {
        seats[index_of(seat)].remove(slot);
        in[zone].remove(slot);
        of_type[type].remove(slot);
        attacked.remove(slot);
        if (!in_play.has(zone)) enter_cost(slot, 0);
        if (zone == Zone::hand) return aura_sources.remove(slot);
        having.remove(slot);
        forceful.remove(slot);
        forget_abilities(slot);
    }

    bool operator==(const Masks&) const = default;
};

}  // namespace cardhall::duel
