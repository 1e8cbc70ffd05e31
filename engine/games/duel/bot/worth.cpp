#include "engine/games/duel/bot/worth.hpp"

#include <bitset>

#include "engine/games/duel/bot/lookahead.hpp"
#include "engine/games/duel/state/instances.hpp"

namespace cardhall::duel {
namespace {

constexpr int victory = 1'000'000;

/// The last points of health matter most.
int worth_of_health(int health) {
    return 40 * health + 45 * std::min(health, 15) + 70 * std::min(health, 7);
}

int worth_of_abilities(const Pool& pool, const State& state, const Card& card) {
    int total = 0;
    for_each_ability(pool, state, card, [&](AbilityId id) {
        if (pool[id].kind != AbilityKind::play && pool[id].locus == Locus::play)
            total += 60 + 25 * pool[card.id].cost;
    });
    // Counters are usually put there to be spent, or to reach a goal.
    for_each_buff(state, card,
                  [&](const Buff& buff) { total += 35 * std::min<int>(buff.counters, 20); });
    return total;
}

int worth_in_play(const Pool& pool, const State& state, const Card& card) {
    int attack = card.now.attack;
    int health = card.health();
    for (const Buff& buff : state.buffs) {
        // What ends with this turn counts only through the attacks that it allows.
        if (buff.card != card.handle || buff.last_turn != state.flow.turn) continue;
        if (!pool[buff.node].type->traits.has(NodeTrait::adds_buff)) continue;
        attack -= buff.attack * buff.copies;
        health = std::min(health, card.now.max_health - buff.health * buff.copies);
    }
    attack = std::clamp(attack, 0, 30);
    health = std::clamp(health, 1, 30);
    const int abilities = worth_of_abilities(pool, state, card);
    switch (pool[card.id].type) {
        case CardType::weapon: return 50 + 55 * attack * std::min(health, 4) + abilities;
        case CardType::creature: break;
        default: return 100 + 110 * pool[card.id].cost + abilities;
    }
    int total = 60 + 100 * attack + 80 * health + abilities;
    if (card.has(Keyword::guard)) total += 25 * health;
    if (card.has(Keyword::shield)) total += 40 + 50 * attack;
    if (card.has(Keyword::venom)) total += 200;
    if (card.has(Keyword::frenzy)) total += 50 * attack;
    if (card.has(Keyword::lifesteal)) total += 30 * attack;
    if (card.has(Keyword::flying)) total += 15 * attack;
    if (card.has(Keyword::stealth)) total += 15 * attack;
    if (state.is(card, Mark::frozen)) total -= 45 * attack;
    if (card.has(CardRule::strikes_first)) total += 35 * attack;
    if (card.has(CardRule::cannot_be_targeted)) total += 15 * (attack + health);
    if (card.has(CardRule::cannot_be_attacked)) total += 25 * attack;
    if (card.has(CardRule::cannot_attack_heroes)) total -= 25 * attack;
    const bool is_exhausted = state.is(card, Mark::exhausted);
    if (is_exhausted && card.has(Keyword::guard)) total -= 15 * health;
    if (card.has(CardRule::cannot_attack) || (is_exhausted && card.has(CardRule::stays_exhausted)))
        total -= 65 * attack;
    return total;
}

int worth_of_side(const Pool& pool, const State& state, Seat seat) {
    const Side& side = state[seat];
    int total = worth_of_health(state.hero(seat).health() + side.resources.armor);
    total += 110 * side.resources.max_mana - 250 * side.resources.skips.size();
    total += 1'200 * side.resources.extra_turns;
    if (!(state.masks.has_buried_use & only(seat)).empty() || !state.masks.buried.empty()) {
        for (const CardId card : side.pile(Zone::graveyard))
            total += pool[card].works_in_graveyard ? 60 : 0;
    }
    total -= 60 * std::max(0, 4 - static_cast<int>(side.count(Zone::deck)));
    for (const Slot slot : side.row(Zone::hand)) {
        // An instant is kept for a good answer; a dear card is not spent on a cheap one.
        const Definition& card = pool[state[slot].id];
        const bool is_one_shot = home_of(card.type) == Zone::graveyard;
        total += card.for_second_seat ? 150 : 90 + (is_one_shot ? 45 : 20) * card.cost;
        if (card.type == CardType::instant) total += 150;
    }
    for (const Zone zone : {Zone::battlefield, Zone::weapon, Zone::secrets}) {
        for (const Slot card : side.row(zone)) total += worth_in_play(pool, state, state[card]);
    }
    for (const Delayed& delayed : state.delayed) total += delayed.self.controller == seat ? 120 : 0;
    return total;
}

/// The most mana that cards of the hand add up to, within what the seat has.
int spendable_mana(const Pool& pool, const State& state, Seat seat) {
    constexpr std::size_t most = 32;
    std::bitset<most> sums = 1;
    for (const Slot slot : state[seat].row(Zone::hand)) {
        const Card& card = state[slot];
        const bool stays = home_of(pool[card.id].type) != Zone::graveyard;
        if (stays) sums |= sums << static_cast<std::size_t>(card.now.cost);
    }
    auto mana =
        std::min<std::size_t>(most - 1, static_cast<std::size_t>(state[seat].resources.mana));
    while (!sums[mana]) --mana;
    return static_cast<int>(mana);
}

bool answers_any_link(const Ability& play) {
    return !play.targets.empty() && play.targets[0]->zones.has(Zone::chain) &&
           !play.targets[0]->link;
}

int damage_in_reach(const State& state, Seat seat) {
    int damage = 0;
    for (const Slot slot : attackers_of(state, seat)) {
        const Card& card = state[slot];
        if (defenders_against(state, card).meets(state.masks.in[Zone::hero]))
            damage += card.now.attack * attacks_left(state, card);
    }
    return damage;
}

}  // namespace

int worth_at_rest(const Pool& pool, const State& state, Seat seat) {
    if (state.flow.stage == Stage::over) {
        return !state.flow.winner ? 0 : state.flow.winner == seat ? victory : -victory;
    }
    return worth_of_side(pool, state, seat) - worth_of_side(pool, state, other(seat));
}

int worth(const Pool& pool, const State& state, Seat seat) {
    const int at_rest = worth_at_rest(pool, state, seat);
    if (state.flow.stage != Stage::main || state.flow.active != seat) return at_rest;
    const int damage = state.flow.skipped.has(Phase::combat) ? 0 : damage_in_reach(state, seat);
    const int life = state.hero(other(seat)).health() + state[other(seat)].resources.armor;
    if (damage >= life) return victory / 2 - life;
    return at_rest + 30 * damage + 100 * spendable_mana(pool, state, seat);
}

int worth_of_mana_kept(const Pool& pool, const State& state, Seat seat) {
    const int enemy_mana = state[other(seat)].resources.max_mana + 1;
    int best = 0;
    for (const Slot slot : state[seat].row(Zone::hand)) {
        const Card& card = state[slot];
        if (card.type != CardType::instant || card.now.cost > state[seat].resources.mana) continue;
        best = std::max(best, answers_any_link(pool[pool[card.id].play])
                                  ? std::min(100 * enemy_mana, 250 * card.now.cost)
                                  : 60 * card.now.cost);
    }
    return best;
}

int waste_between(const Pool& pool, const State& before, const State& after, Seat seat) {
    const auto is_spent = [&](Slot slot) {
        const Definition& card = pool[before[slot].id];
        return home_of(card.type) == Zone::graveyard && after.find(before[slot].handle) == nullptr;
    };
    if (std::ranges::none_of(before[seat].row(Zone::hand), is_spent)) return 0;
    int waste = 0;
    for (const Slot slot : before[other(seat)].row(Zone::battlefield)) {
        const Card* survivor = after.find(before[slot].handle);
        if (survivor == nullptr || survivor->damage <= before[slot].damage) continue;
        // All but a little of what `worth_in_play` takes off for the wound.
        waste +=
            (survivor->has(Keyword::guard) ? 80 : 55) * (survivor->damage - before[slot].damage);
    }
    return waste;
}

}  // namespace cardhall::duel
