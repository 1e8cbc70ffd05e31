#include <gmock/gmock.h>

#include "engine/core/system.hpp"
#include "engine/games/duel/ruleset/ruleset.hpp"
#include "engine/match/table.hpp"
#include "tests/support/client.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cardhall::test {
namespace {

TEST(EvenPass, ABotPassesAtTheSameMomentWithAnInstantAndWithout) {
    const ScratchFolder data;
    data.write("packs/own/cards.json", R"([{"id": "blunder", "name": "Blunder", "type": "instant",
        "cost": 1, "abilities": [{"on": "played",
        "resolve": {"do": "damage", "target": "your_hero", "amount": 99}}]}])");
    const auto ruleset =
        duel::make_ruleset(duel::Library::load(assets_folder(), data.path()).value());
    for (const BotLevel level : {BotLevel::normal, BotLevel::hard}) {
        for (const std::string card : {"Blunder", "Quarry Ox"}) {
            Table table(ruleset, 2, {.seed = 1, .budget = {.share = 0.01}, .evens_passes = true});
            table.take_up(
                Match::start(*ruleset, {.players = {{"Ana"}, {"Bot", level}},
                                        .entries = {{}, {}},
                                        .position = {R"({"seats": [{}, {"mana": 2, "hand": [")" +
                                                     card + R"("]}], "moves": ["0 end"]})"}})
                    .value());
            const Match& match = *table.match();
            const DecisionId asked = match.decision();
            ASSERT_TRUE(match.awaits_response());

            table.tick(even_pass(level, {}).time - Millis(1));
            EXPECT_EQ(match.decision(), asked) << card;
            table.tick(Millis(1));
            // The table's clock now stands still, however long the search really takes.
            ASSERT_TRUE(eventually([&] {
                table.hear_bots();
                return match.decision() != asked;
            }));
            EXPECT_EQ(match.recording().steps()[1].action.text, R"({"kind":"pass"})");
        }
    }
}

TEST(EvenPass, ASearchIsOverBeforeItsPassIsDue) {
    const EvenPass usual = even_pass(BotLevel::hard, {.deadline = live_deadline});
    EXPECT_LT(usual.budget.deadline.value(), usual.time);
    EXPECT_GT(even_pass(BotLevel::hard, {.time = Millis(3000)}).time, Millis(3000));
}

}  // namespace
}  // namespace cardhall::test
