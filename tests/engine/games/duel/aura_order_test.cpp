// What auras come to must not depend on where their cards stand, or on when they came.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/games/duel/rules/auras.hpp"
#include "tests/engine/games/duel/fixtures.hpp"

namespace cardhall::test {

using namespace duel;

namespace {

constexpr std::size_t aura_cards = 6;

std::string random_aura(RandomStream& random) {
    constexpr std::array filters{R"("side": "friendly")",        R"("keyword": "haste")",
                                 R"("keyword": "flying")",       R"("keyword": "guard")",
                                 R"("attack": {"at_least": 3})", R"("attack": {"at_most": 2})",
                                 R"("health": {"at_least": 4})", R"("other": true)"};
    constexpr std::array gifts{R"("attack": 1)",
                               R"("attack": -1)",
                               R"("health": 2)",
                               R"("keywords": ["haste"])",
                               R"("keywords": ["flying"])",
                               R"("keywords": ["guard"])",
                               R"("attack": {"count": {"keyword": "flying"}})",
                               R"("health": {"attack_of": {"pick": "highest_attack"}})"};
    const char* filter = random.pick(filters);
    return fmt::format(R"({{"aura": {{"type": "creature", {}}}, {}}})", filter, random.pick(gifts));
}

/// Each card's stats, when the cards stand in `row` and perhaps list their auras the other way.
std::map<CardId, Stats> stats_in_order(const std::vector<std::array<std::string, 2>>& auras,
                                       const std::vector<std::size_t>& row, bool is_swapped) {
    std::vector<std::string> cards;
    for (std::size_t i = 0; i < auras.size(); ++i) {
        cards.push_back(fmt::format(
            R"({{"id": "a{0}", "name": "A{0}", "type": "creature", "cost": 1, "attack": {1},
                 "health": {2}, "abilities": [{3}, {4}]}})",
            i, i % 4, 2 + i % 3, auras[i][is_swapped ? 1 : 0], auras[i][is_swapped ? 0 : 1]));
    }
    const auto pool = test_pool(fmt::format("{}", fmt::join(cards, ",")));
    const State state = lay_out(
        *pool, fmt::format(R"([{{"battlefield": ["A{}"]}}, {{}}])", fmt::join(row, R"(", "A)")));
    EXPECT_TRUE(Duel::check(*pool, state));

    std::map<CardId, Stats> stats;
    const View view = view_of(*pool, state, Viewer::spectator());
    for (const CardView& card : view.board[Seat{0}].row(Zone::battlefield)) {
        stats[card.id] = state[card.handle].now;
        int health = (*pool)[card.id].health;
        for (const AuraShare& share : card.auras) health += share.health;
        EXPECT_EQ(card.max_health, health) << "the view lists other auras than those at work";
    }
    return stats;
}

}  // namespace

TEST(Auras, ComeToTheSameInEveryOrder) {
    RandomStream random(RandomKey::from_seed(1, "auras"));
    for (int table = 0; table < 40; ++table) {
        std::vector<std::array<std::string, 2>> auras;
        std::vector<std::size_t> row;
        for (std::size_t i = 0; i < aura_cards; ++i) {
            auras.push_back({random_aura(random), random_aura(random)});
            row.push_back(i);
        }
        const std::map<CardId, Stats> first = stats_in_order(auras, row, false);
        for (int order = 0; order < 4; ++order) {
            random.shuffle(row);
            ASSERT_TRUE(stats_in_order(auras, row, order % 2 == 0) == first) << "table " << table;
        }
    }
}

TEST(Auras, WaitForAllThatTheyDependOnUnlessInACircle) {
    constexpr std::size_t count = 7;
    RandomStream random(RandomKey::from_seed(1, "rounds"));
    // Few enough to meet often, and spread over all that there is room for.
    const auto some_keyword = [&] { return static_cast<Keyword>(9 * random.below(8)); };
    const auto some_values = [&] {
        ValueSet values = value_bit(some_keyword());
        return values |= random.below(4) == 0 ? value_bit(random.pick(enum_values<Stat>))
                                              : value_bit(some_keyword());
    };
    for (int table = 0; table < 300; ++table) {
        std::array<Ability, count> abilities;
        std::array<Aura, count> auras;
        AuraRounds rounds;
        for (std::size_t i = 0; i < count; ++i) {
            abilities[i].gives = value_bit(some_keyword());
            abilities[i].looks_at = some_values();
            auras[i] = {.ability = &abilities[i], .looks_at = &abilities[i].looks_at};
            rounds.add(auras[i]);
        }
        // Whether one aura leads to another, by way of any others.
        std::array<std::array<bool, count>, count> leads{};
        for (std::size_t pair = 0; pair < count * count; ++pair) {
            const std::size_t from = pair / count;
            leads[from][pair % count] =
                (abilities[from].gives & abilities[pair % count].looks_at).any();
        }
        for (std::size_t by = 0; by < count; ++by) {
            for (auto& from : leads) {
                for (std::size_t to = 0; to < count; ++to) from[to] |= from[by] && leads[by][to];
            }
        }
        for (std::size_t pair = 0; pair < count * count; ++pair) {
            const std::size_t from = pair / count;
            const std::size_t to = pair % count;
            if (!leads[from][to]) continue;
            const std::size_t first = rounds.round_of(auras[from]);
            const std::size_t second = rounds.round_of(auras[to]);
            ASSERT_TRUE(leads[to][from] ? first == second : first < second) << "table " << table;
        }
    }
}

}  // namespace cardhall::test
