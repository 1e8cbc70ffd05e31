#pragma once

#include <algorithm>
#include <array>
#include <utility>

#include "engine/games/duel/model/expression.hpp"
#include "engine/games/duel/state/card.hpp"

namespace cardhall::duel {

/// A mask for each value of an enum.
template <class Key, std::size_t Count = enum_count<Key>>
struct MasksBy {
    std::array<SlotSet, Count> masks{};

    SlotSet& operator[](Key key) { return masks[index_of(key)]; }
    SlotSet operator[](Key key) const { return masks[index_of(key)]; }
    SlotSet operator[](const MaskUnion<Key>& keys) const {
        SlotSet all = (*this)[keys.first] | (*this)[keys.last];
        for (const Key key : keys.rest) all |= (*this)[key];
        return all;
    }
    [[nodiscard]] SlotSet any() const {
        SlotSet all;
#pragma GCC unroll 32
        for (const SlotSet mask : masks) all |= mask;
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
    std::array<SlotSet, 2> seats{};  ///< by controller
    MasksBy<Zone, index_of(Zone::deck)> in;
    MasksBy<CardType> of_type;

    /// By slot, for the cards in a hand, and powers. A greater cost is held as the most that fits.
    SlotSet::Bytes costs{};

    // Of the cards in play, and powers.
    MasksBy<Keyword> having;
    SlotSet forceful;      ///< with an attack above 0
    SlotSet attacked;      ///< this turn
    SlotSet activatable;   ///< printed with an ability to use
    SlotSet intercepting;  ///< printed with a before-ability
    SlotSet listening;     ///< to any moment

    SlotSet ruled;  ///< with any `CardRule`

    // Of those and the cards in a hand.
    SlotSet keyworded;  ///< with a keyword that a pack defines
    /// With an ability to use from the hand, or with one to use at any time.
    SlotSet specially_usable;
    MasksBy<Moment> listeners;
    Moments delayed;       ///< that a delayed ability waits for
    Moments buried;        ///< that a card in a graveyard waits for
    Known has_buried_use;  ///< the seats with an ability to use in their graveyards
    Moments awaited;       ///< those, and the moments that have listeners

    SlotSet aura_sources;
    // In these two, `Slot::none` stands for any card on the chain.
    SlotSet buffed;
    SlotSet granted;  ///< an ability, by a buff

    [[nodiscard]] SlotSet of(Seat seat) const { return seats[index_of(seat)]; }
    [[nodiscard]] SlotSet occupied() const { return seats[0] | seats[1]; }
    [[nodiscard]] SlotSet characters() const {
        return in[Zone::hero] | (in[Zone::battlefield] & of_type[CardType::creature]);
    }
    /// Of the cards in a hand, and powers. With over 126 mana it may hold too many.
    [[nodiscard]] SlotSet affordable(Number mana) const {
        return ~SlotSet::where_above(costs, as_byte(mana));
    }
    static std::int8_t as_byte(Number cost) {
        return static_cast<std::int8_t>(std::min<int>(cost, INT8_MAX));
    }

    // The rest is for instances.hpp and `State`.

    void enter(Slot slot, Seat seat, Zone zone, CardType type) {
        seats[index_of(seat)].add(slot);
        in[zone].add(slot);
        of_type[type].add(slot);
    }
    /// Follows a change of a card's stats.
    [[gnu::always_inline]] void enter_stats(Slot slot, Zone zone, Keywords had,
                                            const Stats& stats) {
        if (zone == Zone::chain) return;
        if (!((had | stats.keywords) - built_in_keywords).empty()) [[unlikely]]
            keyworded.set(slot, !(stats.keywords - built_in_keywords).empty());
        if (in_play.has(zone)) {
            for (const Keyword changed : (had ^ stats.keywords) & built_in_keywords)
                having[changed].flip(slot);
            forceful.set(slot, stats.attack > 0);
            ruled.set(slot, !stats.rules.empty());
        } else {
            costs[index_of(slot)] = as_byte(stats.cost);
        }
    }
    void listen(Slot slot, Moment moment) {
        listeners[moment].add(slot);
        listening.add(slot);
        awaited.add(moment);
    }
    void recount_awaited() {
        const Moments before = std::exchange(awaited, delayed | buried);
        for (const Moment moment : before) {
            if (!listeners[moment].empty()) awaited.add(moment);
        }
    }
    void forget_abilities(Slot slot) {
        aura_sources.remove(slot);
        activatable.remove(slot);
        intercepting.remove(slot);
        specially_usable.remove(slot);
        if (!listening.has(slot)) return;
        listening.remove(slot);
        for (const Moment moment : awaited) listeners[moment].remove(slot);
        recount_awaited();
    }
    [[gnu::always_inline]] void leave(Slot slot, Seat seat, Zone zone, CardType type) {
        seats[index_of(seat)].remove(slot);
        in[zone].remove(slot);
        of_type[type].remove(slot);
        attacked.remove(slot);
        if (!in_play.has(zone)) costs[index_of(slot)] = 0;
        keyworded.remove(slot);
        if (zone != Zone::hand) {
            having.remove(slot);
            forceful.remove(slot);
            ruled.remove(slot);
        }
        forget_abilities(slot);
    }

    bool operator==(const Masks&) const = default;
};

}  // namespace cardhall::duel
