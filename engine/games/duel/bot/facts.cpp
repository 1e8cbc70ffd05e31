#include "engine/games/duel/bot/facts.hpp"

#include "engine/games/duel/bot/lookahead.hpp"

namespace cardhall::duel {
namespace {

NAMED_ENUM(Measure,
           // Of a side.
           has_turn, life, max_mana, mana_to_spend, mana_held, hand, deck, fatigue, creatures,
           secrets, delayed, skips, power_ready, graveyard, attack_now, attack_next, nearness_now,
           nearness_next, wins_now, guard_health, spendable_now, spendable_next,
           // Of a creature; those of its keywords are in the order of `Keyword`.
           attack, health, bulk, ready, frozen, granted, guard, flying, haste, frenzy, shield,
           stealth, lifesteal, venom,
           // Of a weapon, and of a card in the hand.
           weapon_attack, weapon_damage, turns_to_afford, discount);

/// A measure counts for one vector more at each of these values, and in proportion between them.
constexpr std::array knots{0, 1, 2, 3, 5, 7, 10, 14, 19, 25, 32, 47};
constexpr std::size_t values_of_measure = static_cast<std::size_t>(knots.back()) + 1;
constexpr std::size_t inputs_of_measure = knots.size() - 1;
constexpr std::size_t measures_of_both_sides = 2 * enum_count<Measure>;
constexpr std::size_t first_card_input = measures_of_both_sides * inputs_of_measure;

/// Past this, a creature's attack or health makes little difference, and has seldom been seen.
constexpr int largest_stat = 12;
/// A side is near to winning if it lacks less damage than this.
constexpr int near_win = 19;

/// What a side's cards in play add up to.
struct Forces {
    int creatures = 0;
    int attack_now = 0;
    int flying_now = 0;
    int attack_next = 0;
    int guard_health = 0;
    bool has_flying_guard = false;
};

/// Writes the facts of one side.
class SideFacts {
public:
    SideFacts(const Pool& pool, const State& state, Seat seat, bool is_own, Facts& facts)
        : pool_(pool),
          state_(state),
          side_(state[seat]),
          seat_(seat),
          is_own_(is_own),
          has_turn_(state.flow.active == seat),
          facts_(facts) {}

    Forces add_table() {
        Forces forces;
        for (const Slot slot : side_.row(Zone::battlefield)) {
            const Card& card = state_[slot];
            if (!state_.is(card, Mark::silenced)) add(card, is_own_ ? CardRole::own : CardRole::enemy);
            if (pool_[card.id].type == CardType::creature) add_creature(card, forces);
        }
        if (const Card* weapon = state_.find(state_.weapon(seat_).handle)) {
            const Card& hero = state_.hero(seat_);
            add(*weapon, is_own_ ? CardRole::own : CardRole::enemy);
            add(Measure::weapon_attack, std::min<int>(weapon->now.attack, largest_stat));
            add(Measure::weapon_damage,
                std::min(weapon->now.attack * weapon->health(), 2 * largest_stat));
            if (has_turn_) forces.attack_now += hero.now.attack * attacks_left(state_, hero);
            if (has_turn_ || !state_.is(hero, Mark::frozen)) forces.attack_next += weapon->now.attack;
        }
        for (const Slot slot : side_.row(Zone::power)) {
            const Card& power = state_[slot];
            add(power, is_own_ ? CardRole::own : CardRole::enemy);
            add(Measure::power_ready,
                has_turn_ && !state_.is(power, Mark::used) && power.now.cost <= side_.resources.mana);
        }
        return forces;
    }

    void add_totals(const Forces& own, const Forces& enemy) {
        const Resources& resources = side_.resources;
        add(Measure::has_turn, has_turn_);
        add(Measure::life, life_of(state_, seat_));
        add(Measure::max_mana, resources.max_mana);
        add(has_turn_ ? Measure::mana_to_spend : Measure::mana_held,
            std::min<int>(resources.mana, max_mana));
        add(Measure::hand, static_cast<int>(side_.count(Zone::hand)));
        add(Measure::deck, static_cast<int>(std::min(side_.count(Zone::deck), deck_size)));
        add(Measure::graveyard,
            static_cast<int>(std::min(side_.count(Zone::graveyard), deck_size)));
        add(Measure::fatigue, std::min<int>(resources.fatigue, largest_stat));
        add(Measure::secrets, static_cast<int>(side_.count(Zone::secrets)));
        add(Measure::skips, resources.skips.size());
        add(Measure::creatures, own.creatures);
        add(Measure::guard_health, std::min(own.guard_health, 2 * largest_stat));
        int delayed = 0;
        for (const Delayed& effect : state_.delayed)
            delayed += effect.self.controller == seat_ ? 1 : 0;
        add(Measure::delayed, std::min(delayed, 3));

        const int life = life_of(state_, other(seat_));
        const auto nearness = [&](int attack) {
            return std::min(near_win - (life + enemy.guard_health - attack), near_win + 6);
        };
        add(Measure::attack_next, own.attack_next);
        add(Measure::nearness_next, nearness(own.attack_next));
        if (!has_turn_ || state_.flow.skipped.has(Phase::combat)) return;
        add(Measure::attack_now, own.attack_now);
        add(Measure::nearness_now, nearness(own.attack_now));
        const int unblocked = enemy.guard_health == 0  ? own.attack_now
                              : enemy.has_flying_guard ? 0
                                                       : own.flying_now;
        add(Measure::wins_now, unblocked >= life);
    }

    void add_hidden_cards() {
        const int mana = std::min<int>(side_.resources.mana, max_mana);
        const int next_mana = std::min(side_.resources.max_mana + 1, max_mana);
        unsigned sums = 1;  // a bit for each cost that some of the cards add up to
        for (const Slot slot : side_.row(Zone::hand)) {
            const Card& card = state_[slot];
            const Definition& definition = pool_[card.id];
            add(card, CardRole::in_hand);
            if (card.now.cost <= mana && has_turn_) add(card, CardRole::playable);
            if (card.now.cost <= mana && !has_turn_ && definition.type == CardType::instant)
                add(card, CardRole::ready_to_answer);
            add(Measure::turns_to_afford, std::min(card.now.cost - next_mana, max_mana));
            add(Measure::discount, std::min(definition.cost - card.now.cost, max_mana));
            if (card.now.cost <= max_mana && home_of(definition.type) != Zone::graveyard)
                sums |= sums << card.now.cost;
        }
        const auto spendable = [&](int most) {
            return 31 - std::countl_zero(sums & ((2U << most) - 1));
        };
        if (has_turn_) add(Measure::spendable_now, spendable(mana));
        add(Measure::spendable_next, spendable(next_mana));
        for (const Slot secret : side_.row(Zone::secrets)) add(state_[secret], CardRole::own);
    }

private:
    void add(Measure measure, int value) {
        if (value <= 0) return;
        const std::size_t first = (2 * index_of(measure) + (is_own_ ? 0 : 1)) * values_of_measure;
        facts_.plain.push_back(static_cast<FactId>(
            first + std::min(static_cast<std::size_t>(value), values_of_measure - 1)));
    }
    void add(Measure measure, bool holds) { add(measure, holds ? 1 : 0); }
    void add(const Card& card, CardRole role) { facts_.cards.push_back({card.id, role}); }

    void add_creature(const Card& card, Forces& forces) {
        // What ends with this turn counts only through the attacks that it allows.
        int attack = card.now.attack;
        int health = card.health();
        int granted = 0;
        for (const Buff& buff : state_.buffs) {
            if (buff.card != card.handle) continue;
            const Node& node = pool_[buff.node];
            granted += node.ability != AbilityId::none ? 1 : 0;
            if (buff.last_turn != state_.flow.turn || !node.type->traits.has(NodeTrait::adds_buff))
                continue;
            attack -= buff.attack * buff.copies;
            health = std::min(health, card.now.max_health - buff.health * buff.copies);
        }
        attack = std::clamp(attack, 0, largest_stat);
        health = std::clamp(health, 1, largest_stat);
        add(Measure::attack, attack);
        add(Measure::health, health);
        add(Measure::bulk, attack * health / 3);
        add(Measure::granted, std::min(granted, 2));
        for (const Keyword keyword : (card.now.keywords & built_in_keywords) - Keywords{Keyword::haste}) {
            const bool grows_with_health = keyword == Keyword::guard || keyword == Keyword::venom;
            add(static_cast<Measure>(index_of(Measure::guard) + index_of(keyword)),
                grows_with_health ? health : attack + 1);
        }
        const int damage_now = has_turn_ ? card.now.attack * attacks_left(state_, card) : 0;
        const bool misses_next = state_.is(card, has_turn_ ? Mark::stays_frozen : Mark::frozen);
        add(misses_next ? Measure::frozen : Measure::ready,
            misses_next ? attack : std::min(damage_now, largest_stat));

        ++forces.creatures;
        forces.attack_now += damage_now;
        if (card.has(Keyword::flying)) forces.flying_now += damage_now;
        if (!misses_next) forces.attack_next += card.has(Keyword::frenzy) ? 2 * attack : attack;
        if (!card.has(Keyword::guard) || card.has(Keyword::stealth)) return;
        forces.guard_health += health + (card.has(Keyword::shield) ? 2 : 0);
        forces.has_flying_guard |= card.has(Keyword::flying);
    }

    const Pool& pool_;
    const State& state_;
    const Side& side_;
    Seat seat_;
    bool is_own_;
    bool has_turn_;
    Facts& facts_;
};

}  // namespace

Facts facts_of(const Pool& pool, const State& state, Seat seat) {
    Facts facts;
    facts.is_own_turn = state.flow.active == seat;
    SideFacts own(pool, state, seat, /*is_own=*/true, facts);
    SideFacts enemy(pool, state, other(seat), /*is_own=*/false, facts);
    const Forces own_forces = own.add_table();
    const Forces enemy_forces = enemy.add_table();
    own.add_totals(own_forces, enemy_forces);
    enemy.add_totals(enemy_forces, own_forces);
    own.add_hidden_cards();
    return facts;
}

std::size_t input_count() {
    return first_card_input + enum_count<CardRole> * trait_count;
}

std::vector<SparseInput> fact_inputs() {
    std::vector<SparseInput> inputs;
    for (std::size_t measure = 0; measure < measures_of_both_sides; ++measure) {
        for (int value = 0; value <= knots.back(); ++value) {
            SparseInput& terms = inputs.emplace_back();
            for (std::size_t i = 0; i < inputs_of_measure && value > knots[i]; ++i) {
                const int span = knots[i + 1] - knots[i];
                terms.push_back({measure * inputs_of_measure + i,
                                 static_cast<float>(std::min(value - knots[i], span)) /
                                     static_cast<float>(span)});
            }
        }
    }
    return inputs;
}

SparseInput inputs_of(const Pool& pool, CardFact fact) {
    SparseInput terms =
        traits_of(pool, fact.card, fact.role != CardRole::own && fact.role != CardRole::enemy);
    for (InputTerm& term : terms)
        term.input += first_card_input + index_of(fact.role) * trait_count;
    return terms;
}

}  // namespace cardhall::duel
