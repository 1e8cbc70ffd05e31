// Examines the bots on the scenarios in tests/tactics. In each, the step {"to act": 0} ends the
// set-up, and the moves after it are a solution, which the bot is not shown.

#include <gmock/gmock.h>

#include "engine/core/json_writer.hpp"
#include "engine/core/system.hpp"
#include "engine/games/duel/bot/bot.hpp"
#include "engine/games/duel/scenario/position.hpp"
#include "engine/module/scenario_files.hpp"
#include "tests/engine/games/duel/fixtures.hpp"
#include "tests/support/games.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {
namespace {

using namespace duel;

struct Tactic {
    std::string about;
    std::shared_ptr<const Pool> pool;
    State start;
    bool must_win = false;  ///< in this turn; otherwise seat 0 must live to its next
};

Json& member_of(Json& object, std::string_view key) {
    return *std::ranges::find(object.items, key, &Json::key);
}

Path tactics_file(std::string_view name) {
    return Path(CARDHALL_TESTS_DIR) / "tactics" / (std::string(name) + ".json");
}

constexpr std::array first_tactics{"lethal", "survive", "counter"};
constexpr std::array second_tactics{"second/lethal", "second/survive", "second/counter"};

std::vector<Tactic> read_tactics(std::span<const char* const> files = first_tactics) {
    std::vector<Tactic> tactics;
    for (const std::string_view name : files) {
        Json file = read_json_file(tactics_file(name), mebibyte).value();
        std::vector<Pack> packs = read_installed_packs(assets_folder(), std::nullopt);
        packs.push_back({std::string(scenario_pack), {{"tactics", take_own_cards(file)}}});
        const std::shared_ptr<const Pool> pool = compile_pool(packs).pool;
        for (Json& scenario : member_of(file, "scenarios").items) {
            std::vector<Json>& moves = member_of(scenario, "moves").items;
            const auto is_marker = [](const Json& step) {
                return to_raw(step).text == R"({"to act":0})";
            };
            moves.erase(std::ranges::find_if(moves, is_marker), moves.end());
            const bool must_win = member_of(member_of(scenario, "expect"), "winner").text != "none";
            std::erase_if(scenario.items, [](const Json& field) { return field.key == "expect"; });
            tactics.push_back({member_of(scenario, "about").text, pool,
                               Duel::position(*pool, to_raw(scenario)).value(), must_win});
        }
    }
    return tactics;
}

/// `hard` plays seat 1, whatever plays seat 0.
bool solves(BotLevel level, const Tactic& tactic, std::uint64_t seed) {
    const Pool& pool = *tactic.pool;
    State state = tactic.start;
    const int last_turn =
        state.flow.turn + (tactic.must_win || state.flow.active != Seat{0} ? 0 : 1);
    RandomStream random(RandomKey::from_seed(seed, "tactics"));
    while (state.flow.stage != Stage::over && state.flow.turn <= last_turn) {
        const Seat seat = state.flow.to_act;
        const std::vector<Action> moves = moves_in(pool, state);
        const BotDecision decision =
            think_as(seat == Seat{0} ? level : BotLevel::hard, pool,
                     view_of(pool, state, Viewer::at(seat)), moves, random);
        Duel::apply(pool, state, moves.at(decision.pick), nullptr);
    }
    if (state.flow.stage == Stage::over) return state.flow.winner == Seat{0};
    return !tactic.must_win;
}

std::vector<std::string> missed_by(BotLevel level, std::span<const Tactic> tactics,
                                   std::uint64_t seed) {
    std::vector<std::string> missed;
    for (const Tactic& tactic : tactics) {
        if (!solves(level, tactic, seed)) missed.push_back(tactic.about);
    }
    return missed;
}

}  // namespace

TEST(Tactics, EachHasASolution) {
    std::vector<std::string_view> files(first_tactics.begin(), first_tactics.end());
    files.insert(files.end(), second_tactics.begin(), second_tactics.end());
    for (const std::string_view name : files) {
        const auto results =
            run_scenarios(tactics_file(name), games_with(built_in_library(), no_data),
                          catalogue_of(Language::english));
        for (const ScenarioResult& result : results.value())
            EXPECT_EQ(listed(result.failures), "") << result.about;
    }
}

TEST(Tactics, HardSolvesAtLeast28Of30) {
    const std::vector<Tactic> tactics = read_tactics();
    ASSERT_EQ(tactics.size(), 30U);
    // `--gtest_shuffle --gtest_repeat=N` tries other seeds.
    const int seed = GTEST_FLAG_GET(shuffle) ? testing::UnitTest::GetInstance()->random_seed() : 0;
    const std::vector<std::string> missed =
        missed_by(BotLevel::hard, tactics, static_cast<std::uint64_t>(seed));
    for (const std::string& about : missed) std::cout << "missed: " << about << '\n';
    EXPECT_LE(missed.size(), 2U);
}

TEST(Tactics, MasterSolvesNearlyAllOfBothSets) {
    for (const auto& files : {first_tactics, second_tactics}) {
        const std::vector<Tactic> tactics = read_tactics(files);
        ASSERT_EQ(tactics.size(), 30U);
        const std::vector<std::string> missed = missed_by(BotLevel::master, tactics, 0);
        for (const std::string& about : missed) std::cout << "missed: " << about << '\n';
        EXPECT_LE(missed.size(), 2U);
    }
}

TEST(Tactics, MostAreBeyondABeginner) {
    EXPECT_GE(missed_by(BotLevel::easy, read_tactics(), 0).size(), 20U);
}

}  // namespace cardhall::test
