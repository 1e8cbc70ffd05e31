#include "engine/games/duel/rules/stats.hpp"

#include "engine/games/duel/rules/auras.hpp"

namespace cardhall::duel {
namespace {

/// The keywords of a weapon that its hero fights with.
constexpr Keywords wielded{Keyword::flying, Keyword::frenzy, Keyword::lifesteal, Keyword::venom};
/// How often a fall in maximum health may take damage off, where an aura depends on that damage.
constexpr int most_falls_in_a_row = 8;
constexpr std::size_t most_shares_listed = 16;

Stats printed_stats(const Definition& definition, const Card& card) {
    return {definition.cost, definition.attack, definition.health,
            card.is(Mark::silenced) ? Keywords{} : definition.keywords};
}

void apply_buff(const Node& node, const Buff& buff, const Card& card, Stats& stats) {
    if (node.cards) return;  // a discount, which acts on other cards
    if (node.type->traits.has(NodeTrait::sets_buff)) {
        if (node.attack) stats.attack = buff.attack;
        if (node.health && (card.zone != Zone::hero || buff.health > stats.max_health))
            stats.max_health = buff.health;
        if (node.cost) stats.cost = buff.cost;
        return;
    }
    stats.attack = saturate(stats.attack + buff.attack * buff.copies);
    stats.max_health = saturate(stats.max_health + buff.health * buff.copies);
    stats.cost = saturate(stats.cost + buff.cost * buff.copies);
    stats.keywords |= node.keywords;
}

Stats within_bounds(const Definition& definition, const Card& card, Stats stats) {
    stats.attack = std::max<Number>(stats.attack, 0);
    stats.max_health = std::max<Number>(stats.max_health, 0);
    stats.cost = std::max<Number>(stats.cost, definition.type == CardType::instant ? 1 : 0);
    if (card.is(Mark::shield_spent)) stats.keywords.remove(Keyword::shield);
    if (card.is(Mark::stealth_spent)) stats.keywords.remove(Keyword::stealth);
    return stats;
}

/// Before any bound.
[[gnu::always_inline]] inline Stats buffed_stats(const Pool& pool, const State& state,
                                                 const Card& card) {
    Stats stats = printed_stats(pool[card.id], card);
    for (const Buff& buff : state.buffs) {
        if (buff.card == card.handle) apply_buff(pool[buff.node], buff, card, stats);
    }
    return stats;
}

/// Returns the heroes that have a weapon.
SlotSet arm_heroes(State& state) {
    SlotSet armed = 0;
    for (const Seat seat : both_seats) {
        if (const Card* weapon = state.find(state.weapon(seat))) {
            Card& hero = state.hero(seat);
            hero.now.attack = saturate(hero.now.attack + weapon->now.attack);
            hero.now.keywords |= weapon->now.keywords & wielded;
            armed |= state.slot_bit(hero);
        }
    }
    return armed;
}

/// Adds the auras to cards that have their own stats.
class AuraPass {
public:
    /// For each card that an aura reaches and that is not `known`, it notes its maximum health.
    AuraPass(const Pool& pool, State& state, SlotSet known, std::span<Number> old_max_health)
        : pool_(pool), state_(state), known_(known), old_max_health_(old_max_health) {}

    /// Calls `on_aura(source, number, aura, reach)` for each aura; a card's are numbered in order.
    void run(bool with_prices, auto&& on_aura) {
        Reads reads;
        SlotSet waiting = 0;
        state_.for_each_in(state_.aura_sources, [&](const Card& source) {
            reads |= visit(source, [&](const Aura& aura, int number) {
                if (aura.looks_at == 0) return on_aura(source, number, aura, spread(source, aura));
                waiting |= state_.slot_bit(source);
            });
        });
        state_.aura_zones = reads.zones;
        state_.auras_read_anything = reads.anything;
        if (waiting != 0) run_in_rounds(waiting, on_aura);
        settle(waiting != 0 ? reached_ | heroes() : reached_, with_prices);
    }

    [[nodiscard]] SlotSet reached() const { return reached_; }
    [[nodiscard]] int work() const { return work_; }

private:
    /// What auras add to one card. The sums are wide, so that saturation does not depend on the
    /// order of the slots, and they start unset, since few cards need one.
    struct Sum {
        int cost, price, attack, health;
    };

    [[nodiscard]] SlotSet heroes() const {
        return state_.slot_bit(state_.hero(Seat{0})) | state_.slot_bit(state_.hero(Seat{1}));
    }
    [[nodiscard]] int work_of_a_card() const { return 4 + static_cast<int>(state_.buffs.size()); }

    Reads visit(const Card& source, auto&& take) {
        work_ += work_of_a_card();
        int number = 0;
        return for_each_aura(pool_, state_, source,
                             [&](const Aura& aura) { take(aura, number++); });
    }

    [[gnu::always_inline]] Reach spread(const Card& source, const Aura& aura) {
        work_ += aura.looks;
        const Reach reach = reach_of(pool_, state_, source, aura);
        if (reach.cards == 0) return reach;
        const int cost = saturate(reach.share.cost * aura.copies);
        const int attack = saturate(reach.share.attack * aura.copies);
        const int health = saturate(reach.share.health * aura.copies);
        state_.for_each_in(reach.cards, [&](const Card& card) {
            const std::size_t slot = state_.slot_of(card);
            Sum& sum = sums_[slot];
            if ((reached_ & state_.slot_bit(card)) == 0) {
                sum = {};
                if ((known_ & state_.slot_bit(card)) == 0)
                    old_max_health_[slot] = card.now.max_health;
            }
            (aura.is_price ? sum.price : sum.cost) += cost;
            sum.attack += attack;
            sum.health += health;
            keywords_[slot] |= reach.share.keywords;
        });
        reached_ |= reach.cards;
        return reach;
    }

    /// The auras that look at values. Those of one round all see the cards as it found them.
    [[gnu::noinline]] void run_in_rounds(SlotSet sources, auto&& on_aura) {
        const auto for_each_waiting = [&](auto&& take) {
            state_.for_each_in(sources, [&](const Card& source) {
                visit(source, [&](const Aura& aura, int number) {
                    if (aura.looks_at != 0) take(source, aura, number);
                });
            });
        };
        AuraRounds rounds;
        for_each_waiting([&](const Card&, const Aura& aura, int) { rounds.add(aura); });
        std::uint32_t rounds_left = 0;
        for_each_waiting([&](const Card&, const Aura& aura, int) {
            rounds_left |= 1U << rounds.round_of(aura);
        });
        for (; rounds_left != 0; rounds_left &= rounds_left - 1) {
            settle(reached_ | heroes(), /*with_prices=*/false);
            arm_heroes(state_);
            const auto round = static_cast<unsigned>(std::countr_zero(rounds_left));
            for_each_waiting([&](const Card& source, const Aura& aura, int number) {
                if (rounds.round_of(aura) == round)
                    on_aura(source, number, aura, spread(source, aura));
            });
        }
    }

    /// Gives cards their own stats, and what auras have added so far.
    void settle(SlotSet cards, bool with_prices) {
        state_.for_each_in(cards, [&](Card& card) {
            work_ += work_of_a_card();
            const std::size_t slot = state_.slot_of(card);
            const Sum sum = (reached_ & state_.slot_bit(card)) != 0 ? sums_[slot] : Sum{};
            const Stats own = buffed_stats(pool_, state_, card);
            card.now = within_bounds(
                pool_[card.id], card,
                {saturate(own.cost + sum.cost + (with_prices ? sum.price : 0)),
                 saturate(own.attack + sum.attack), saturate(own.max_health + sum.health),
                 own.keywords | keywords_[slot]});
        });
    }

    const Pool& pool_;
    State& state_;
    SlotSet known_;
    std::span<Number> old_max_health_;
    SlotSet reached_ = 0;
    int work_ = 0;
    std::array<Keywords, State::listening_slots> keywords_;
    std::array<Sum, State::listening_slots> sums_;
};

constexpr auto ignore_aura = [](const Card&, int, const Aura&, const Reach&) {};

/// Works out the auras of a copy of the state again, without a change to any damage. Returns the
/// work that it took.
int rework_auras(const Pool& pool, State& copy, bool with_prices, auto&& on_aura) {
    copy.for_each_in(copy.altered & copy.occupied,
                     [&](Card& card) { card.now = own_stats(pool, copy, card); });
    AuraPass pass(pool, copy, every_slot, {});
    pass.run(with_prices, on_aura);
    return pass.work();
}

void add_to_share(AuraShare& sum, const AuraShare& share, int copies) {
    sum.attack = saturate(sum.attack + share.attack * copies);
    sum.health = saturate(sum.health + share.health * copies);
    sum.cost = saturate(sum.cost + share.cost * copies);
    sum.keywords |= share.keywords;
}

}  // namespace

Stats own_stats(const Pool& pool, const State& state, const Card& card) {
    return within_bounds(pool[card.id], card, buffed_stats(pool, state, card));
}

Refreshed refresh_altered(const Pool& pool, State& state) {
    Refreshed refreshed;
    // An aura may depend on damage, and damage falls with maximum health.
    for (int falls = 0, passes = 0; passes == falls; ++passes) {
        std::array<Number, State::listening_slots> old_max_health;
        const SlotSet stale = state.altered & state.occupied;
        state.for_each_in(stale, [&](Card& card) {
            old_max_health[state.slot_of(card)] = card.now.max_health;
            card.now = own_stats(pool, state, card);
        });
        state.aura_zones = {};
        state.auras_read_anything = false;
        SlotSet reached = 0;
        if (state.aura_sources != 0) {
            AuraPass pass(pool, state, stale, old_max_health);
            pass.run(/*with_prices=*/true, ignore_aura);
            reached = pass.reached();
            refreshed.work += pass.work();
        }
        state.for_each_in(passes < most_falls_in_a_row ? stale | reached : 0, [&](Card& card) {
            const int fall = old_max_health[state.slot_of(card)] - card.now.max_health;
            if (fall <= 0 || card.damage == 0) return;
            card.damage = saturate(std::max(0, card.damage - fall));
            if (state.auras_read_anything) falls = passes + 1;
        });
        state.altered = reached | arm_heroes(state);
        refreshed.cards |= stale | reached;
    }
    return refreshed;
}

void refresh(const Pool& pool, State& state) {
    for (Card& power : std::span(state.slots).subspan(State::listening_slots)) {
        if (power.handle != Handle::none) power.now = own_stats(pool, state, power);
    }
    state.altered = every_slot;
    refresh_altered(pool, state);
}

State before_prices(const Pool& pool, State state) {
    rework_auras(pool, state, /*with_prices=*/false, ignore_aura);
    arm_heroes(state);
    return state;
}

AurasInEffect auras_in_effect(const Pool& pool, const State& state) {
    AurasInEffect found;
    if (state.aura_sources == 0) return found;
    struct AppliedAura {
        std::pair<int, int> order;
        int copies;
        Reach reach;
    };
    std::array<int, State::slot_count> ranks{};
    int rank = 0;
    state.for_each_card([&](const Card& card) { ranks[state.slot_of(card)] = rank++; });
    std::vector<AppliedAura> auras;
    State copy = state;
    found.work = rework_auras(
        pool, copy, /*with_prices=*/true,
        [&](const Card& source, int number, const Aura& aura, const Reach& reach) {
            auras.push_back({{ranks[copy.slot_of(source)], number}, aura.copies, reach});
        });
    std::ranges::sort(auras, {}, &AppliedAura::order);
    state.for_each_card([&](const Card& card) {
        const std::size_t full = found.shares.size() + most_shares_listed;
        for (const AppliedAura& aura : auras) {
            if ((aura.reach.cards & state.slot_bit(card)) == 0) continue;
            int copies = aura.copies;
            for (; copies > 0 && found.shares.size() < full; --copies)
                found.shares.push_back({card.handle, aura.reach.share});
            add_to_share(found.shares.back().share, copies > 0 ? aura.reach.share : AuraShare{},
                         copies);
        }
    });
    return found;
}

}  // namespace cardhall::duel
