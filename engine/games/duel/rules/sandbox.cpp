#include "engine/games/duel/rules/sandbox.hpp"

#include <ranges>

#include "engine/games/duel/state/instances.hpp"
#include "engine/games/duel/state/places.hpp"

namespace cardhall::duel {
namespace {

/// Makes the edits of one zone of one seat.
class ZoneEditor {
public:
    using MaybeRefusal = std::optional<Message>;

    ZoneEditor(Referee& referee, Seat seat, Zone zone)
        : referee_(referee),
          pool_(referee.pool),
          state_(referee.state),
          side_(state_[seat]),
          seat_(seat),
          zone_(zone) {}

    [[nodiscard]] MaybeRefusal add(const std::string& name) {
        CardId id{};
        if (!pool_.find(name, id) || id == CardId::none)
            return refuse_edit(EditRefusal::no_such_card, {{"card", name}});
        if (zone_ >= Zone::nowhere || !may_lie_in(pool_[id].type, zone_))
            return refuse_edit(EditRefusal::wrong_zone);
        if (zone_ == Zone::hero) {
            change_hero(id);
            return std::nullopt;
        }
        if (capacity_of(zone_) == 1 && side_.is_full(zone_)) discard(0);
        if (side_.is_full(zone_)) return refuse_as_full(capacity_of(zone_));
        const auto is_twin = [&](Slot secret) { return state_[secret].id == id; };
        if (zone_ == Zone::secrets && std::ranges::any_of(side_.row(zone_), is_twin))
            return refuse_edit(EditRefusal::twin_secret);
        create(id);
        return std::nullopt;
    }

    [[nodiscard]] MaybeRefusal remove(std::size_t index) {
        if (zone_ == Zone::hero) return refuse_edit(EditRefusal::needs_hero);
        discard(index);
        return std::nullopt;
    }

    [[nodiscard]] MaybeRefusal reorder(std::size_t from, int number) {
        if (auto refusal = why_out_of_range(number, 0, static_cast<int>(side_.count(zone_)) - 1))
            return refusal;
        const auto to = static_cast<std::size_t>(number);
        const CardRef card = lift(from);
        lay(card, to);
        tell_move(card, from, card, to);
        return std::nullopt;
    }

    [[nodiscard]] MaybeRefusal set(std::size_t index, std::string_view value, int number) {
        if (!instance_zones.has(zone_)) return refuse_edit(EditRefusal::no_instance);
        Card& card = state_[side_.row(zone_)[index]];
        const Definition& printed = pool_[card.id];
        if (value == "cost" && zone_ != Zone::hero) {
            const int least = printed.type == CardType::instant ? 1 : 0;
            return buff_to(card, &Stats::cost, &Buff::cost, number, least);
        }
        if (printed.health == 0) return refuse_edit(EditRefusal::no_such_value);
        if (value == "attack") return buff_to(card, &Stats::attack, &Buff::attack, number, 0);
        if (value != "health" && value != "max_health")
            return refuse_edit(EditRefusal::no_such_value);
        // Damage would not last from a hand into play, so there health is the maximum.
        const bool is_wound =
            value == "health" && zone_ != Zone::hand && number > 0 && number <= card.now.max_health;
        if (!is_wound) {
            if (auto refusal = buff_to(card, &Stats::max_health, &Buff::health, number, 1))
                return refusal;
        }
        if (value == "health") card.damage = saturate(card.now.max_health - number);
        return std::nullopt;
    }

private:
    /// An edit counts a deck from its top, and the state from its bottom.
    [[nodiscard]] std::size_t in_pile(std::size_t index, std::size_t size) const {
        return zone_ == Zone::deck ? size - 1 - index : index;
    }

    /// Takes a card out of the zone's list. An instance keeps its slot.
    CardRef lift(std::size_t index) {
        if (instance_zones.has(zone_)) {
            const CardRef card = ref_to(state_[side_.row(zone_)[index]]);
            side_.row(zone_).erase(index);
            if (zone_ == Zone::battlefield) note_leaving_row(state_, seat_, index, card.handle);
            return card;
        }
        Pile& pile = side_.pile(zone_);
        const std::size_t at = in_pile(index, pile.size());
        const CardRef card = piled(pile[at], zone_ == Zone::deck ? side_.deck_known[at] : everyone);
        pile.erase(at);
        if (zone_ == Zone::deck) side_.deck_known.erase(at);
        return card;
    }

    void lay(const CardRef& card, std::size_t index) {
        if (zone_ == Zone::battlefield) note_joining_row(state_, seat_, index);
        if (instance_zones.has(zone_))
            return side_.row(zone_).insert(index, state_.slot_of(state_[card.handle]));
        const std::size_t at = in_pile(index, side_.count(zone_) + 1);
        side_.pile(zone_).insert(at, card.id);
        if (zone_ == Zone::deck) side_.deck_known.insert(at, card.known);
    }

    [[nodiscard]] CardRef piled(CardId id, Known known) const {
        return {.id = id, .zone = zone_, .owner = seat_, .controller = seat_, .known = known};
    }

    void create(CardId id) {
        CardRef card = piled(id, hidden_zones.has(zone_) ? only(seat_) : everyone);
        if (instance_zones.has(zone_)) {
            card.handle = next_handle(state_);
            Card& made = store(pool_, state_, card);
            if (in_play.has(zone_)) made.arrival = ++state_.flow.last_arrival;
        }
        const std::size_t index = zone_ == Zone::deck ? 0 : side_.count(zone_);
        lay(card, index);
        tell_move({}, 0, card, index);
    }

    void discard(std::size_t index) {
        const CardRef card = lift(index);
        CardRef gone = card;
        gone.zone = Zone::nowhere;
        gone.known |= only(seat_);  // a seat always knows which cards its deck holds
        if (Card* live = state_.find(card.handle)) {
            note_departure(state_, gone, static_cast<std::uint8_t>(index), live->now.keywords);
            release(pool_, state_, *live);
        }
        tell_move(card, index, gone, 0);
    }

    /// The hero stays the same instance, so that links which aim at it still do.
    void change_hero(CardId id) {
        Card& hero = state_.hero(seat_);
        hero.id = id;
        hero.damage = 0;
        index_abilities(pool_, state_, hero);
        ZoneEditor powers(referee_, seat_, Zone::power);
        if (side_.is_full(Zone::power)) powers.discard(0);
        if (pool_[id].power != CardId::none) powers.create(pool_[id].power);
    }

    void tell_move(const CardRef& was, std::size_t was_at, const CardRef& now,
                   std::size_t index) const {
        referee_.tell([&] {
            const Card* live = state_.find(now.handle);
            return Event{
                .kind = EventKind::moved,
                .seat = seat_,
                .card = live ? referee_.narrator->describe(*live)
                             : CardView{{}, now.zone, now.owner, seat_, now.known, 0, now.id},
                .index = static_cast<std::uint8_t>(index),
                .from = was.zone,
                .was = was.handle,
                .was_at = static_cast<std::uint8_t>(was_at)};
        });
    }

    /// The sandbox's buff on a card, which must be its newest to count after any that sets values.
    [[nodiscard]] Buff* newest_buff_of(const Card& card) {
        for (Buff& buff : std::views::reverse(state_.buffs)) {
            if (buff.card != card.handle) continue;
            if (buff.node == BuffId::sandbox && buff.copies == 1) return &buff;
            break;
        }
        if (state_.buffs.full()) return nullptr;
        state_.buffs.push_back({card.handle, BuffId::sandbox});
        return &state_.buffs.back();
    }

    [[nodiscard]] MaybeRefusal buff_to(const Card& card, Number Stats::*stat, Number Buff::*share,
                                       int number, int least) {
        // One try is not enough where the value is held at its floor, or an aura depends on it.
        constexpr int most_tries = 64;
        if (auto refusal = why_out_of_range(number, least, max_number)) return refusal;
        for (int tries = 0; card.now.*stat != number; ++tries) {
            if (tries == most_tries) return refuse_edit(EditRefusal::held_by_aura);
            Buff* buff = newest_buff_of(card);
            if (buff == nullptr) return refuse_edit(EditRefusal::too_many_buffs);
            buff->*share = saturate(buff->*share + number - card.now.*stat);
            index_buffs(pool_, state_);
            refresh(pool_, state_);
        }
        state_.buffs.erase_if([&](const Buff& buff) {
            return buff == Buff{card.handle, BuffId::sandbox};
        });
        index_buffs(pool_, state_);
        return std::nullopt;
    }

    Referee& referee_;
    const Pool& pool_;
    State& state_;
    Side& side_;
    Seat seat_;
    Zone zone_;
};

std::optional<Message> set_resource(Resources& own, std::string_view value, int number) {
    Number* resource = value == "mana"       ? &own.mana
                       : value == "max_mana" ? &own.max_mana
                       : value == "armor"    ? &own.armor
                       : value == "fatigue"  ? &own.fatigue
                                             : nullptr;
    if (resource == nullptr) return refuse_edit(EditRefusal::no_such_value);
    const int most = resource == &own.max_mana ? max_mana : max_number;
    if (auto refusal = why_out_of_range(number, 0, most)) return refusal;
    *resource = saturate(number);
    own.fleeting_mana = std::min(own.fleeting_mana, own.mana);
    return std::nullopt;
}

std::optional<Message> edit_cards(Referee& referee, Seat seat, const Edit& edit) {
    const std::optional<Zone> zone = enum_named<Zone>(edit.place.zone);
    if (!zone || zone == Zone::nowhere) return refuse_edit(EditRefusal::no_such_zone);
    if (zone == Zone::chain) return refuse_edit(EditRefusal::on_the_chain);
    // The running effect holds places in zones, and values of cards, that must stay true.
    if (referee.state.effect.running()) return refuse_edit(EditRefusal::in_mid_effect);
    ZoneEditor editor(referee, seat, *zone);
    if (edit.kind == EditKind::add) return editor.add(edit.card);
    const std::size_t index = edit.place.index;
    if (index >= referee.state[seat].count(*zone)) return refuse_edit(EditRefusal::nothing_there);
    if (edit.kind == EditKind::remove) return editor.remove(index);
    if (edit.kind == EditKind::reorder) return editor.reorder(index, edit.number);
    return editor.set(index, edit.value, edit.number);
}

std::optional<Message> why_unplayable(const Pool& pool, const State& state) {
    const Flow& flow = state.flow;
    for (const Seat seat : both_seats) {
        const bool has_mulligan =
            flow.stage == Stage::mulligan && (seat == flow.to_act || seat != flow.active);
        if (has_mulligan && !is_opening_hand(state[seat])) {
            return refuse_edit(EditRefusal::opening_hand,
                               {{"most", std::to_string(decltype(Action::targets)::capacity)}});
        }
    }
    // Deaths are counted when the effect ends.
    if (state.effect.running()) return std::nullopt;
    bool is_dying = false;
    state.for_each_card([&](const Card& card) {
        is_dying |= in_play.has(card.zone) && pool[card.id].health > 0 && card.health() <= 0;
    });
    return is_dying ? std::optional(refuse_edit(EditRefusal::would_die)) : std::nullopt;
}

}  // namespace

bool may_lie_in(CardType type, Zone zone) {
    const Zone home = home_of(type);
    const bool is_fixed = home == Zone::hero || home == Zone::power;
    return is_fixed || in_play.has(zone) || zone == Zone::power ? home == zone : true;
}

bool is_opening_hand(const Side& side) {
    return side.count(Zone::hand) <=
           std::min(decltype(Action::targets)::capacity, side.count(Zone::deck));
}

std::optional<Message> make_edit(Referee& referee, const Edit& edit) {
    const std::optional<Seat> seat = edit.place.seat;
    if (!seat || index_of(*seat) >= both_seats.size())
        return refuse_edit(EditRefusal::no_such_zone);
    std::optional<Message> refusal =
        edit.kind == EditKind::set_seat
            ? set_resource(referee.state[*seat].resources, edit.value, edit.number)
            : edit_cards(referee, *seat, edit);
    if (refusal) return refusal;
    index_graveyards(referee.pool, referee.state);
    refresh(referee.pool, referee.state);
    referee.update();
    return why_unplayable(referee.pool, referee.state);
}

}  // namespace cardhall::duel
