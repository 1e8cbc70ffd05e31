#include "engine/games/duel/bot/looks.hpp"

#include <cstring>

#include "engine/games/duel/bot/lookahead.hpp"

namespace cardhall::duel {
namespace {

/// Past these, a number makes little difference, and has seldom been seen.
constexpr int largest_stat = 12;
constexpr int most_counters = 7;
constexpr int spare_damage = 3;
constexpr int widest_shortfall = 24;

/// What a side's cards in play add up to.
struct Forces {
    int creatures = 0;
    int attack_now = 0;
    int flying_now = 0;
    int attack_next = 0;
    int flying_next = 0;
    int guard_health = 0;
    bool has_flying_guard = false;
};

struct Lasting {
    int attack = 0;
    int health = 0;
    std::uint64_t notes = 0;  ///< the fields of its look for abilities, counters and a bearer
};

/// What ends with this turn counts only through the attacks that it allows.
[[gnu::noinline]] Lasting lasting_values(const Pool& pool, const State& state, const Card& card) {
    Lasting values{card.now.attack, card.health()};
    int granted = 0;
    int counters = 0;
    bool is_attached = false;
    for (const Buff& buff : state.buffs) {
        if (buff.card != card.handle) continue;
        const Node& node = pool[buff.node];
        counters += std::max<int>(buff.counters, 0);
        is_attached |= state.find(buff.bearer) != nullptr;
        if (buff.last_turn != state.flow.turn) {
            if (node.ability != AbilityId::none || !(node.keywords - built_in_keywords).empty())
                ++granted;
        } else if (node.type->traits.has(NodeTrait::adds_buff)) {
            values.attack -= buff.attack * buff.copies;
            values.health =
                std::min(values.health, card.now.max_health - buff.health * buff.copies);
        }
    }
    values.attack = std::max(values.attack, 0);
    values.notes = look_field::granted.holding(std::min(granted, 2)) |
                   look_field::counters.holding(std::min(counters, most_counters)) |
                   look_field::is_attached.holding(is_attached);
    return values;
}

[[gnu::noinline]] Graves graves_of(const Pool& pool, const Pile& cards) {
    Graves graves{cards};
    for (const CardId id : cards) {
        const Definition& card = pool[id];
        graves.uses += card.works_in_graveyard ? 1 : 0;
        if (card.type != CardType::creature) continue;
        ++graves.creatures;
        graves.dearest_creature = std::max<int>(graves.dearest_creature, card.cost);
    }
    return graves;
}

/// Writes the looks of one side.
class SideLooks {
public:
    SideLooks(const Pool& pool, const State& state, Seat seat, bool is_own, SlotSet unusual,
              Looks& looks, Totals& totals)
        : pool_(pool),
          state_(state),
          side_(state[seat]),
          seat_(seat),
          role_(is_own ? CardRole::own : CardRole::enemy),
          has_turn_(state.flow.active == seat),
          unusual_(unusual),
          usable_(has_turn_ ? state.masks.activatable - state.marked[Mark::used] : SlotSet()),
          looks_(looks),
          totals_(&totals[is_own ? 0 : totals_of_a_side]) {}

    [[nodiscard]] SlotSet changed() const { return changed_; }

    Forces add_table() {
        Forces forces;
        const SlotSet standing = state_.cards_in(seat_, Zone::battlefield);
        const SlotSet creatures = standing & state_.masks.of_type[CardType::creature];
        count(Measure::standing, side_.count(Zone::battlefield));
        add_creatures(creatures, forces);
        for (const Slot slot : standing - creatures)
            see(slot, look_in_play(state_[slot]) | lasting(state_[slot]).notes);
        for (const Slot slot : state_.cards_in(seat_, Zone::weapon)) add_weapon(slot, forces);
        for (const Slot slot : side_.row(Zone::power)) {
            const Card& power = state_[slot];
            see(slot, look(power.id, role_) | look_field::is_usable.holding(
                                                  has_turn_ && !state_.is(power, Mark::used) &&
                                                  power.now.cost <= side_.resources.mana));
        }
        return forces;
    }

    void add_totals(const Forces& own, const Forces& enemy) {
        const Resources& resources = side_.resources;
        set(Measure::has_turn, has_turn_);
        set(Measure::life, std::max(0, life_of(state_, seat_)));
        set(Measure::full_mana, resources.max_mana);
        set(has_turn_ ? Measure::mana_to_spend : Measure::mana_held, resources.mana, max_mana);
        count(Measure::hand, side_.count(Zone::hand));
        count(Measure::deck, std::min(side_.count(Zone::deck), usual_deck_size));
        count(Measure::secrets, side_.count(Zone::secrets));
        set(Measure::fatigue, resources.fatigue, largest_stat);
        // To the network, a turn that the other side gains is phases that this one misses.
        const int skips = resources.skips.size() + 3 * state_[other(seat_)].resources.extra_turns;
        if (skips > 0) set(Measure::skips, skips);
        set(Measure::creatures, own.creatures);
        set(Measure::guard_health, own.guard_health, 2 * largest_stat);
        int delayed = 0;
        for (const Delayed& effect : state_.delayed)
            delayed += effect.self.controller == seat_ ? 1 : 0;
        set(Measure::delayed, delayed, 3);
        add_graveyard();
        add_threats(own, enemy);
    }

    void add_hidden_cards() {
        const int mana = std::min<int>(side_.resources.mana, max_mana);
        unsigned sums = 1;  // a bit for each cost that some of the cards add up to
        for (const Slot slot : side_.row(Zone::hand)) {
            const Card& card = state_[slot];
            const int cost = card.now.cost;
            const CardRole if_affordable = has_turn_ ? CardRole::playable
                                           : card.type == CardType::instant
                                               ? CardRole::ready_to_answer
                                               : CardRole::in_hand;
            see(slot, look_in_hand(card, cost <= mana ? if_affordable : CardRole::in_hand));
            const bool is_one_shot = card.type == CardType::spell || card.type == CardType::instant;
            sums |= sums << (is_one_shot ? 0 : std::min(cost, max_mana + 1));
        }
        const auto spendable = [&](int most) {
            return 31 - std::countl_zero(sums & ((2U << most) - 1));
        };
        if (has_turn_) set(Measure::spendable_now, spendable(mana));
        set(Measure::spendable_next, spendable(next_mana()));
        add_secrets();
    }

    SlotSet add_secrets() {
        for (const Slot slot : side_.row(Zone::secrets)) see(slot, look(state_[slot].id, role_));
        return state_.cards_in(seat_, Zone::secrets);
    }

    /// Returns the cards of the hand and the secrets that the other seat sees.
    SlotSet add_shown_cards(Sight sight) {
        SlotSet shown = sight == Sight::open ? add_secrets() : SlotSet();
        for (const Slot slot : side_.row(Zone::hand)) {
            if (sight == Sight::own && state_[slot].known != everyone) [[likely]]
                continue;
            shown.add(slot);
            see(slot, look_in_hand(state_[slot], CardRole::shown));
        }
        return shown;
    }

private:
    static std::uint64_t look(CardId id, CardRole role) {
        return look_field::id.holding(id) | look_field::role.holding(role);
    }
    [[nodiscard]] std::uint64_t look_in_hand(const Card& card, CardRole role) const {
        return look(card.id, role) | look_field::next_mana.holding(next_mana()) |
               look_field::cost.holding(card.now.cost);
    }
    [[nodiscard]] std::uint64_t look_in_play(const Card& card) const {
        return look(state_.is(card, Mark::silenced) ? CardId::none : card.id, role_) |
               look_field::is_exhausted.holding(state_.is(card, Mark::exhausted)) |
               look_field::is_usable.holding(usable_.has(card.slot)) |
               look_field::rules.holding(card.now.rules.bits()) |
               look_field::keywords.holding(card.now.keywords.bits());
    }
    [[nodiscard]] Lasting lasting(const Card& card) const {
        return unusual_.has(card.slot) ? lasting_values(pool_, state_, card)
                                       : Lasting{card.now.attack, card.health()};
    }
    [[nodiscard]] int next_mana() const { return std::min(side_.resources.max_mana + 1, max_mana); }

    void see(Slot slot, std::uint64_t card) {
        changed_ |= SlotSet::when(
            std::exchange(looks_.cards[index_of(slot)], CardLook{card}) != CardLook{card}, slot);
    }
    /// For a value that is not negative.
    void set(Measure measure, int value, int most = highest_value) {
        totals_[index_of(measure)] = static_cast<std::int8_t>(std::min(value, most));
    }
    void set(Measure measure, bool holds) { count(measure, holds ? 1 : 0); }
    void count(Measure measure, std::size_t few) {
        totals_[index_of(measure)] = static_cast<std::int8_t>(few);
    }

    void add_graveyard() {
        Graves& graves = looks_.graves[index_of(seat_)];
        const Pile& cards = side_.pile(Zone::graveyard);
        if (cards.size() != graves.cards.size() ||
            std::memcmp(cards.begin(), graves.cards.begin(), cards.size() * sizeof(CardId)) != 0)
            graves = graves_of(pool_, cards);
        count(Measure::graveyard, std::min(cards.size(), usual_deck_size));
        set(Measure::buried_creatures, graves.creatures, largest_stat);
        set(Measure::buried_uses, graves.uses, most_counters);
        set(Measure::dearest_buried, graves.dearest_creature, max_mana);
    }

    void add_threats(const Forces& own, const Forces& enemy) {
        const int life = life_of(state_, other(seat_));
        const auto shortfall = [&](int attack) {
            return std::clamp(life + enemy.guard_health + spare_damage - attack, 0,
                              widest_shortfall);
        };
        set(Measure::attack_next, own.attack_next);
        set(Measure::flying_next, enemy.has_flying_guard ? 0 : own.flying_next, 2 * largest_stat);
        set(Measure::shortfall_next, shortfall(own.attack_next));
        if (!has_turn_) return;
        const bool fights = !state_.flow.skipped.has(Phase::combat);
        set(Measure::shortfall_now, shortfall(fights ? own.attack_now : 0));
        if (!fights) return;
        set(Measure::attack_now, own.attack_now);
        const int unblocked = enemy.guard_health == 0  ? own.attack_now
                              : enemy.has_flying_guard ? 0
                                                       : own.flying_now;
        set(Measure::wins_now, unblocked >= life);
    }

    void add_weapon(Slot slot, Forces& forces) {
        const Card& weapon = state_[slot];
        const Card& hero = state_.hero(seat_);
        const int damage = has_turn_ ? hero.now.attack * attacks_left(state_, hero) : 0;
        see(slot, look_in_play(weapon) | lasting(weapon).notes |
                      look_field::attack.holding(std::min<int>(weapon.now.attack, largest_stat)) |
                      look_field::health.holding(std::clamp(weapon.health(), 0, largest_stat)) |
                      look_field::damage_now.holding(std::min(damage, largest_stat)));
        forces.attack_now += damage;
        if (has_turn_ || !state_.is(hero, Mark::frozen)) forces.attack_next += weapon.now.attack;
    }

    void add_creatures(SlotSet creatures, Forces& forces) {
        const Masks& masks = state_.masks;
        const SlotSet fighting = has_turn_ ? creatures - kept_from_attacking(state_) : SlotSet();
        const SlotSet missing_next =
            state_.marked[has_turn_ ? Mark::stays_frozen : Mark::frozen] |
            state_.under(CardRule::cannot_attack) |
            (state_.marked[Mark::exhausted] & state_.under(CardRule::stays_exhausted));
        const SlotSet guards = masks.having[Keyword::guard] - masks.having[Keyword::stealth] -
                               state_.marked[Mark::exhausted];
        forces.creatures = static_cast<int>(creatures.size());
        forces.has_flying_guard = (creatures & guards).meets(masks.having[Keyword::flying]);
        for (const Slot slot : creatures) {
            const Card& card = state_[slot];
            const Lasting values = lasting(card);
            const int attack = std::min(values.attack, largest_stat);
            const int health = std::clamp(values.health, 1, largest_stat);
            const int attacks = card.has(Keyword::frenzy) ? 2 : 1;
            std::uint64_t seen = look_in_play(card) | values.notes |
                                 look_field::attack.holding(attack) |
                                 look_field::health.holding(health) |
                                 look_field::is_wounded.holding(card.damage > 0);
            if (missing_next.has(slot)) {
                seen |= look_field::misses_next.holding(true);
            } else {
                forces.attack_next += attacks * attack;
                forces.flying_next += card.has(Keyword::flying) ? attacks * attack : 0;
            }
            if (fighting.has(slot)) {
                const int damage = card.now.attack * std::max(0, attacks - card.attacks);
                seen |= look_field::damage_now.holding(std::min(damage, largest_stat));
                forces.attack_now += damage;
                forces.flying_now += card.has(Keyword::flying) ? damage : 0;
            }
            if (guards.has(slot))
                forces.guard_health += health + (card.has(Keyword::shield) ? 2 : 0);
            see(slot, seen);
        }
    }

    const Pool& pool_;
    const State& state_;
    const Side& side_;
    Seat seat_;
    CardRole role_;
    bool has_turn_;
    SlotSet unusual_;  ///< the cards whose buffs say more than their present values do
    SlotSet usable_;
    Looks& looks_;
    std::int8_t* totals_;
    SlotSet changed_;
};

}  // namespace

[[gnu::flatten]] SlotSet look_at(const Pool& pool, const State& state, Seat seat, Sight sight,
                                 Looks& looks) {
    SlotSet unusual = state.masks.granted;
    for (const Buff& buff : state.buffs) {
        if (buff.last_turn == state.flow.turn || buff.counters > 0 || buff.bearer != Handle::none ||
            state.masks.keyworded.has(state[buff.card].slot))
            unusual.add(state[buff.card].slot);
    }
    Totals totals{};
    SideLooks own(pool, state, seat, /*is_own=*/true, unusual, looks, totals);
    SideLooks enemy(pool, state, other(seat), /*is_own=*/false, unusual, looks, totals);
    const Forces own_forces = own.add_table();
    const Forces enemy_forces = enemy.add_table();
    own.add_totals(own_forces, enemy_forces);
    enemy.add_totals(enemy_forces, own_forces);
    own.add_hidden_cards();
    const SlotSet shown = enemy.add_shown_cards(sight);
    looks.totals = totals;

    const Masks& masks = state.masks;
    const SlotSet hidden =
        (masks.in[Zone::hand] | masks.in[Zone::secrets]) - masks.of(seat) - shown;
    const SlotSet before =
        std::exchange(looks.seen, masks.occupied() - masks.in[Zone::hero] - hidden);
    return own.changed() | enemy.changed() | (looks.seen - before);
}

}  // namespace cardhall::duel
