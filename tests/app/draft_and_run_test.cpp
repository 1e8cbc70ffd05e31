#include <gmock/gmock.h>

#include "tests/support/program.hpp"

namespace cardhall::test {
namespace {

using testing::HasSubstr;

using DraftCommand = CliTest;
using RunCommand = CliTest;

TEST_F(DraftCommand, GivesEachBotsDeckAndRepeatsWithASeed) {
    const Words arguments{"draft", "--bots", "normal,easy,random", "--seed", "4", "--json"};
    const Finished drafted = run(arguments);
    const Json json = drafted.json();
    ASSERT_EQ(field(json, "decks").items.size(), 3U);
    for (const Json& deck : field(json, "decks").items) {
        EXPECT_THAT(field(deck, "hero").text, HasSubstr("/"));
        EXPECT_EQ(field(deck, "cards").items.size(), 25U);
        EXPECT_EQ(field(deck, "pool").items.size(), 36U);
    }
    EXPECT_EQ(run(arguments).out, drafted.out);
    EXPECT_THAT(run({"draft", "--bots", "normal"}).error, HasSubstr("2 to 8"));
}

TEST_F(DraftCommand, DealsFromACube) {
    const Path cube = data.write("oxen.txt", "40 Quarry Ox\n");
    const Json json = run({"draft", "--bots", "normal,normal", "--cube", cube.string(), "--option",
                           "sealed=true", "--json"})
                          .json();
    const std::vector<Json>& pool = field(field(json, "decks").items.at(0), "pool").items;
    EXPECT_EQ(std::ranges::count(pool, "core/quarry_ox", &Json::text), 60);
}

TEST_F(DraftCommand, AScriptIsAskedOnceForEachPickAndOnceForItsDeck) {
    RunningCli seat({"play", "--stdio", "--game", "draft", "--bots", "normal,normal,easy"},
                    data.path());
    int decisions = 0;
    for (Json line = seat.read_line(); field(line, "type").text != "result";
         line = seat.read_line()) {
        ASSERT_NE(field(line, "type").text, "error");
        if (field(line, "type").text != "decision") continue;
        ++decisions;
        seat.write_line("0");
    }
    EXPECT_EQ(decisions, 34);
}

TEST_F(RunCommand, SaysHowManyWereClearedAndWhereTheOthersEndedWhateverTheThreads) {
    const Finished played =
        run({"run", "--bot", "easy", "--runs", "6", "--seed", "2", "--json", "--threads", "1"});
    const Json json = played.json();
    std::int64_t counted = field(json, "cleared").number;
    for (const Json& place : field(json, "ended").items) {
        EXPECT_THAT(keys_of(place), testing::ElementsAre("act", "opponent", "rank", "runs"));
        counted += field(place, "runs").number;
    }
    EXPECT_EQ(field(json, "runs").number, 6);
    EXPECT_EQ(counted, 6);
    EXPECT_EQ(
        run({"run", "--bot", "easy", "--runs", "6", "--seed", "2", "--json", "--threads", "3"}).out,
        played.out);
}

TEST_F(RunCommand, NamesWhatItDoesNotKnow) {
    EXPECT_THAT(run({"run", "--bot", "easy", "--course", "lamp"}).error,
                HasSubstr("core/lamplighter"));
    EXPECT_THAT(run({"run", "--bot", "easy", "--difficulty", "6"}).error,
                HasSubstr("the last is 5"));
    EXPECT_THAT(run({"run", "--bot", "easy", "--hero", "Nobody"}).error, HasSubstr("Nobody"));
}

TEST_F(RunCommand, ACheckOfAPackCoversItsRuns) {
    const Path file = data.write("packs/lane/run.json", R"({"runs": {"stroll": {"name": "Stroll",
        "treasures": {"id": "mug", "name": "Mug", "art": {"glyph": "frogg"}}}}})");
    const Finished checked = run({"cards", "check", file.parent_path().string()});
    EXPECT_EQ(checked.exit, 1);
    EXPECT_THAT(checked.out + checked.error,
                testing::AllOf(HasSubstr("frogg"), HasSubstr("\"acts\"")));
}

}  // namespace
}  // namespace cardhall::test
