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
        for (SlotSet& mask : masks) mask.remove(slot);
    }
    bool operator==(const MasksBy&) const = default;
};

/// Sets of cards that follow from the cards and their buffs, and that the rules ask for again and
/// again. instances.hpp keeps them true. They leave out the cards on the chain.
struct Masks {
    std::array<SlotSet, 2> seats{};  ///< by controller
    MasksBy<Zone, index_of(Zone::deck)> in;
    MasksBy<CardType> of_type;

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
    bool operator==(const Masks&) const = default;
};

}  // namespace cardhall::duel
