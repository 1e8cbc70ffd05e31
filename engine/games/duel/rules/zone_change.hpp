#pragma once

// The steps of one card's change of zone. Only move_card.cpp takes them.

#include "engine/games/duel/rules/move_card.hpp"
#include "engine/games/duel/rules/stats.hpp"
#include "engine/games/duel/rules/triggers.hpp"
#include "engine/games/duel/state/instances.hpp"
#include "engine/games/duel/state/places.hpp"

namespace cardhall::duel {

/// What the triggers of a move need to know, once it is made.
struct Moved {
    CardRef last;              ///< the card's last values, at its new address
    Card* instance = nullptr;  ///< the new one, until another card moves
    Handle handle{};           ///< of that instance
    Zone from = Zone::nowhere;
    std::optional<Moment> moment;
    Departed departed;
};

constexpr bool has_instances(Zone zone) {
    return zone < Zone::deck;
}

constexpr bool is_on_table(Zone zone) {
    return zone == Zone::battlefield || zone == Zone::weapon;
}

/// Gives a new instance the buffs of the old one, whose handle was `was`, that last in its zone.
void carry_buffs(const Pool& pool, State& state, Handle was, Card& card);
/// Notes the abilities with which a card that leaves play answers its own leaving.
void note_last_abilities(const Referee& referee, const Card& card, Moment moment,
                         Departed& departed);
[[gnu::noinline]] void note_move_in_history(Referee& referee, const Moved& moved);
[[gnu::noinline]] void tell_move(const Referee& referee, const Moved& moved, std::size_t from_index,
                                 std::size_t index);

/// One card's change of zone, once nothing can prevent it. It is always inlined, so that wherever
/// the caller knows the zones, the compiler settles every test of them.
class ZoneChange {
public:
    /// `old` is the card's instance, if `from` has instances; otherwise `index` is its place there.
    ZoneChange(Referee& referee, const CardRef& card, Zone from, Card* old, std::size_t index,
               Moved& moved)
        : referee_(referee),
          state_(referee.state),
          was_(card),
          from_(from),
          old_(old),
          left_index_(index),
          moved_(moved) {}

    [[gnu::always_inline]] void make(const Move& move) {
        moved_.from = from_;
        moved_.moment = move.moment;
        const Seat seat = in_play.has(move.to) ? move.side.value_or(was_.controller) : was_.owner;
        Zone to = move.to;
        std::size_t index = move.index.value_or(last_place);
        if (lacks_room(to, seat)) [[unlikely]] {
            to = to == Zone::deck ? Zone::exile : Zone::graveyard;
            moved_.moment.reset();
            index = last_place;
        } else if (has_instances(to) && !vanishes(to)) {
            return go_to_row(to, seat, index, move.shown_to);
        }
        if (vanishes(to)) {
            if (to == Zone::hand || to == Zone::deck) moved_.moment.reset();
            to = Zone::nowhere;
        }
        go_to_pile(to, index, move.shown_to);
    }

private:
    static constexpr std::uint8_t last_place = UINT8_MAX;

    [[nodiscard, gnu::always_inline]] bool lacks_room(Zone to, Seat seat) const {
        const Side& side = state_[seat];
        const auto is_twin = [&](Slot secret) { return state_[secret].id == was_.id; };
        if (to == Zone::secrets && std::ranges::any_of(side.row(to), is_twin)) return true;
        constexpr Zones limited{Zone::hand, Zone::battlefield, Zone::secrets, Zone::deck};
        return limited.has(to) && side.is_full(to) && (from_ != to || was_.controller != seat);
    }
    /// A token is gone once it leaves the table.
    [[nodiscard, gnu::always_inline]] bool vanishes(Zone to) const {
        return is_on_table(from_) && to != from_ && referee_.pool[was_.id].token;
    }

    /// Takes the card out of its zone's list, and writes its new address.
    [[gnu::always_inline]] void leave(Zone to, Seat seat, Known shown_to) {
        if (has_instances(from_)) {
            leave_row();
        } else if (from_ != Zone::nowhere) {
            state_[was_.owner].pile(from_).erase(left_index_);
            if (from_ == Zone::deck) state_[was_.owner].deck_known.erase(left_index_);
            if (from_ == Zone::graveyard && referee_.pool[was_.id].works_in_graveyard)
                index_graveyards(referee_.pool, state_);
        }
        const Zones watched = state_.aura_reads.zones | Zones{Zone::weapon};
        referee_.stats_are_stale |= !(watched & Zones{from_, to}).empty();

        const Definition& printed = referee_.pool[was_.id];
        const bool turns_back =
            from_ == Zone::battlefield && to != from_ && printed.front != CardId::none;
        const bool stays_hidden =
            hidden_zones.has(to) || (to == Zone::chain && printed.type == CardType::secret);
        id_ = turns_back ? printed.front : was_.id;
        known_ = stays_hidden ? was_.known | shown_to | only(seat) : everyone;
        moved_.last = {was_.handle,     id_,    to,          was_.owner,
                       was_.controller, known_, was_.attack, was_.health};
    }

    [[gnu::always_inline]] void leave_row() {
        const Card& card = *old_;
        if (const Link* link = from_ == Zone::chain ? state_.find_link(was_.handle) : nullptr) {
            referee_.tell(EventKind::countered, *link);
            state_.chain.erase(static_cast<std::size_t>(link - state_.chain.begin()));
        }
        Row& row = state_[was_.controller].row(from_);
        left_index_ = row.place_of(state_.slot_of(card));
        row.erase(left_index_);
        referee_.stats_are_stale |= state_.masks.aura_sources.has(card.slot);
        if (!is_on_table(from_)) return;
        Departed& departed = moved_.departed;
        departed.arrival = card.arrival;
        departed.keywords = card.now.keywords;
        departed.place = static_cast<std::uint8_t>(left_index_);
        if (moved_.moment && state_.masks.listeners[*moved_.moment].has(card.slot))
            note_last_abilities(referee_, card, *moved_.moment, departed);
        if (from_ == Zone::battlefield)
            note_leaving_row(state_, was_.controller, left_index_, was_.handle);
    }

    [[gnu::always_inline]] void go_to_row(Zone to, Seat seat, std::size_t wanted, Known shown_to) {
        leave(to, seat, shown_to);
        const bool stays = from_ == to && in_play.has(to);
        const bool keeps_handle = stays || ((from_ == Zone::hand || from_ == Zone::chain) &&
                                            (to == Zone::chain || in_play.has(to)));
        Card& card =
            stays ? stay_for(seat)
                  : make_instance(keeps_handle ? was_.handle : next_handle(state_), to, seat);
        Row& row = state_[seat].row(to);
        const std::size_t index = std::min(wanted, row.size());
        wanted != last_place ? row.insert(index, state_.slot_of(card))
                             : row.push_back(state_.slot_of(card));
        if (to != Zone::chain) referee_.stats_are_stale |= state_.masks.aura_sources.has(card.slot);
        if (in_play.has(to)) card.arrival = ++state_.flow.last_arrival;
        if (is_on_table(to)) referee_.note_hurt(card);
        if (to == Zone::battlefield) {
            state_.marked[Mark::just_arrived].add(card.slot);
            note_joining_row(state_, seat, index);
        }
        moved_.instance = &card;
        moved_.handle = card.handle;
        finish(index, keeps_handle);
    }

    Card& stay_for(Seat seat) {
        Card& card = *old_;
        if (card.controller != seat) change_sides(state_, card);
        card.known = known_;
        state_.marked[Mark::used].remove(card.slot);
        state_.marked[Mark::stays_frozen].remove(card.slot);
        state_.set_attacks(card, 0);
        return card;
    }

    [[gnu::always_inline]] Card& make_instance(Handle handle, Zone to, Seat seat) {
        const bool may_have_buffs = has_instances(from_) && state_.masks.buffed.has(old_->slot);
        if (has_instances(from_)) vacate(state_, *old_, from_);
        Card& card = store(referee_.pool, state_, {handle, id_, to, was_.owner, seat, known_});
        if (may_have_buffs) carry_buffs(referee_.pool, state_, was_.handle, card);
        return card;
    }

    [[gnu::always_inline]] void go_to_pile(Zone to, std::size_t wanted, Known shown_to) {
        leave(to, was_.owner, shown_to);
        if (has_instances(from_)) {
            drop_buffs(referee_.pool, state_, *old_);
            vacate(state_, *old_, from_);
        }
        std::size_t index = 0;
        if (to != Zone::nowhere) {
            Side& side = state_[was_.owner];
            Pile& pile = side.pile(to);
            const bool forgets = pile.full();
            if (forgets) pile.erase(0);
            index = std::min(wanted, pile.size());
            wanted != last_place ? pile.insert(index, id_) : pile.push_back(id_);
            if (to == Zone::deck) side.deck_known.insert(index, {});
            if (to == Zone::graveyard && (forgets || referee_.pool[id_].works_in_graveyard))
                index_graveyards(referee_.pool, state_);
        }
        finish(index, /*keeps_handle=*/false);
    }

    [[gnu::always_inline]] void finish(std::size_t index, bool keeps_handle) {
        if (has_instances(from_) && !keeps_handle && has_waiting_work(state_)) {
            note_departure(
                state_, moved_.last,
                from_ == Zone::battlefield ? std::optional(moved_.departed.place) : std::nullopt,
                moved_.departed.keywords);
        }
        if (!referee_.pool.in_history.empty()) note_move_in_history(referee_, moved_);
        if (referee_.count_event()) [[unlikely]]
            tell_move(referee_, moved_, left_index_, index);
    }

    Referee& referee_;
    State& state_;
    const CardRef was_;
    const Zone from_;
    Card* const old_;
    std::size_t left_index_;
    Moved& moved_;
    CardId id_{};
    Known known_;
};

}  // namespace cardhall::duel
