#pragma once

#include <array>
#include <bit>
#include <optional>

#include "engine/core/random.hpp"
#include "engine/games/duel/state/action.hpp"
#include "engine/games/duel/state/pending.hpp"

namespace cardhall::duel {

/// The kind of decision that the game waits for. `main` is the active seat's, with an empty chain.
/// `resolving` is no decision: it holds only while an action is being carried out.
NAMED_ENUM(Stage, mulligan, main, response, choice, over, resolving);

/// What the game does next, once effects, deaths and triggers are all quiet.
NAMED_ENUM(Agenda, reach_phase, offer_priority, resolve_chain, next_turn);

/// Where the game is in its turn. All of it is public.
struct Flow {
    Stage stage = Stage::mulligan;
    Agenda agenda = Agenda::reach_phase;
    Seat to_act{};
    Seat active{};
    Seat priority{};
    std::uint8_t turn = 0;
    Phase phase = Phase::start;
    Phase goal = Phase::start;
    Phases entered;
    Phases left;
    Phases skipped;
    std::uint8_t passes = 0;
    std::uint8_t links = 0;       ///< added this turn
    std::int8_t place_shift = 0;  ///< how far the place that waits has moved; see places.hpp
    Handle resolving{};           ///< a spell that goes to the graveyard when its effect ends
    Handle last_handle{};
    std::uint16_t last_arrival = 0;
    std::optional<Seat> winner;

    bool operator==(const Flow&) const = default;
    static void fields(auto&& field) {
        field("stage", &Flow::stage);
        field("agenda", &Flow::agenda);
        field("to_act", &Flow::to_act);
        field("active", &Flow::active);
        field("priority", &Flow::priority);
        field("turn", &Flow::turn);
        field("phase", &Flow::phase);
        field("goal", &Flow::goal);
        field("entered", &Flow::entered);
        field("left", &Flow::left);
        field("skipped", &Flow::skipped);
        field("passes", &Flow::passes);
        field("links", &Flow::links);
        field("place_shift", &Flow::place_shift);
        field("resolving", &Flow::resolving);
        field("last_handle", &Flow::last_handle);
        field("last_arrival", &Flow::last_arrival);
        field("winner", &Flow::winner);
    }
};

/// A seat's public numbers.
struct Resources {
    Number mana = 0;
    Number max_mana = 0;
    Number fleeting_mana = 0;  ///< the part of `mana` that is gone when the turn ends
    Number armor = 0;
    Number fatigue = 0;
    Phases skips;  ///< on its next turn

    bool operator==(const Resources&) const = default;
    static void fields(auto&& field) {
        field("mana", &Resources::mana);
        field("max_mana", &Resources::max_mana);
        field("fleeting_mana", &Resources::fleeting_mana);
        field("armor", &Resources::armor);
        field("fatigue", &Resources::fatigue);
        field("skips", &Resources::skips);
    }
};

using Row = FixedVector<Handle, max_chain>;
/// Oldest first; the top of a deck is its last card.
using Pile = FixedVector<CardId, max_pile>;

struct Side {
    Resources resources;
    std::array<Row, index_of(Zone::deck)> rows;
    std::array<Pile, 3> piles;
    /// Who has seen each card of the deck since it was shuffled. Its owner always knows which
    /// cards it holds, but not their order.
    FixedVector<Known, max_deck> deck_known;

    Row& row(Zone zone) { return rows[index_of(zone)]; }
    [[nodiscard]] const Row& row(Zone zone) const { return rows[index_of(zone)]; }
    Pile& pile(Zone zone) { return piles[index_of(zone) - index_of(Zone::deck)]; }
    [[nodiscard]] const Pile& pile(Zone zone) const {
        return piles[index_of(zone) - index_of(Zone::deck)];
    }
    [[nodiscard]] std::size_t count(Zone zone) const {
        return instance_zones.has(zone) ? row(zone).size() : pile(zone).size();
    }
    [[nodiscard]] bool is_full(Zone zone) const { return count(zone) >= capacity_of(zone); }
};

/// What one link or phase change has caused so far, for the loop guard.
struct Budget {
    std::uint8_t triggers = 0;
    bool spent = false;
    std::uint16_t nodes = 0;
    // These two are kept here only over a pause for a choice. The work is in eights, to fit.
    std::uint16_t work = 0;
    std::uint16_t events = 0;
    std::array<CardId, 6> suspects{};  ///< the cards whose triggers ran last, and then `none`
};

/// One bit for each of the first 64 slots.
using SlotSet = std::uint64_t;
inline constexpr SlotSet every_slot = ~SlotSet{0};

/// A whole duel as plain bytes. Slots are storage only: no rule, order or view depends on them.
struct State {
    /// Every zone full needs 64 slots. The two powers, which listen to nothing, come after those.
    static constexpr std::size_t listening_slots = 64;
    static constexpr std::size_t slot_count = listening_slots + 2;

    RandomStream random;
    Flow flow;
    std::array<Side, 2> sides;
    std::array<Card, slot_count> slots;
    FixedVector<Buff, max_buffs> buffs;
    FixedVector<Link, max_chain> chain;
    FixedVector<Trigger, max_waiting> waiting;
    FixedVector<Delayed, max_delayed> delayed;
    Effect effect;
    /// The active seat's move, while the phase that it needs is being reached.
    std::optional<Action> deferred;
    Budget budget;
    std::uint8_t last_event = 0;

    // Indices, which follow from the rest.
    bool auras_read_anything = false;  ///< this and the next are the `Reads` of the auras at work
    Zones aura_zones;
    SlotSet occupied = 0;
    SlotSet aura_sources = 0;
    /// The cards whose stats may differ from their own: by an aura or a weapon, or by being stale.
    SlotSet altered = 0;
    /// The cards that found their place in `slot_hints` taken.
    SlotSet unhinted = 0;
    std::array<SlotSet, enum_count<Moment>> listeners{};
    std::array<std::uint8_t, 128> slot_hints{};

    Side& operator[](Seat seat) { return sides[index_of(seat)]; }
    const Side& operator[](Seat seat) const { return sides[index_of(seat)]; }

    /// Null if no card has this handle any more.
    [[nodiscard, gnu::always_inline]] const Card* find(Handle handle) const {
        if (handle == Handle::none) return nullptr;
        const Card& likely = hinted(handle);
        return likely.handle == handle ? &likely : search(handle);
    }
    Card* find(Handle handle) { return const_cast<Card*>(std::as_const(*this).find(handle)); }

    /// A card that is known to exist.
    [[gnu::always_inline]] const Card& operator[](Handle handle) const {
        const Card& likely = hinted(handle);
        if (likely.handle == handle) [[likely]]
            return likely;
        return *search(handle);
    }
    Card& operator[](Handle handle) { return const_cast<Card&>(std::as_const(*this)[handle]); }

    [[nodiscard]] const Card& hinted(Handle handle) const {
        return slots[slot_hints[index_of(handle) % slot_hints.size()]];
    }
    /// Looks among the cards that may have no hint.
    [[nodiscard, gnu::noinline]] const Card* search(Handle handle) const {
        const Card* found = nullptr;
        for_each_in(unhinted,
                    [&](const Card& card) { found = card.handle == handle ? &card : found; });
        for (std::size_t slot = listening_slots; slot < slot_count; ++slot) {
            if (slots[slot].handle == handle) found = &slots[slot];
        }
        return found;
    }

    Card& hero(Seat seat) { return (*this)[(*this)[seat].row(Zone::hero)[0]]; }
    [[nodiscard]] const Card& hero(Seat seat) const {
        return (*this)[(*this)[seat].row(Zone::hero)[0]];
    }
    /// `none` if the seat has no weapon.
    [[nodiscard]] Handle weapon(Seat seat) const {
        const Row& row = (*this)[seat].row(Zone::weapon);
        return row.empty() ? Handle::none : row[0];
    }

    [[nodiscard]] const Link* find_link(Handle handle) const {
        const Link* found = std::ranges::find(chain, handle, &Link::handle);
        return found == chain.end() ? nullptr : found;
    }
    Link* find_link(Handle handle) {
        return const_cast<Link*>(std::as_const(*this).find_link(handle));
    }

    [[nodiscard]] std::size_t slot_of(const Card& card) const {
        return static_cast<std::size_t>(&card - slots.data());
    }
    [[nodiscard]] SlotSet slot_bit(const Card& card) const {
        return slot_of(card) < listening_slots ? SlotSet{1} << slot_of(card) : 0;
    }

    /// Visits every instance, in an order that does not depend on slots.
    void for_each_card(auto&& visit) const {
        for (const Side& side : sides) {
            for (const Row& row : side.rows) {
                for (const Handle handle : row) visit((*this)[handle]);
            }
        }
    }
    /// Visits the cards of some slots, for work whose order does not matter.
    void for_each_in(SlotSet set, auto&& visit) const {
        for (; set != 0; set &= set - 1)
            visit(slots[static_cast<std::size_t>(std::countr_zero(set))]);
    }
    void for_each_in(SlotSet set, auto&& visit) {
        for (; set != 0; set &= set - 1)
            visit(slots[static_cast<std::size_t>(std::countr_zero(set))]);
    }
};

static_assert(std::is_trivially_copyable_v<State>);
static_assert(sizeof(State) <= 8192, "search copies the state millions of times a second");

}  // namespace cardhall::duel
