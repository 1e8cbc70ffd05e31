// `record`, and `cards list --search`.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/core/json_writer.hpp"
#include "tests/support/program.hpp"

namespace cardhall::test {
namespace {

using RecordCommand = CliTest;

TEST_F(RecordCommand, CountsMatchesOverStdioAfterTheirJournalsAreGone) {
    EXPECT_EQ(field(run({"record", "--json"}).json(), "played").number, 0);
    for (const std::string game : {"duel", "duel", "rummy"}) {
        RunningCli cli({"play", "--game", game, "--bots", "easy", "--seed", "1", "--stdio"},
                       data.path());
        cli.write_line("concede");
        ASSERT_EQ(cli.finish().exit, 0);
    }
    std::filesystem::remove_all(data.path() / "journals");
    const Json record = run({"record", "--json"}).json();
    EXPECT_EQ(field(record, "played").number, 3);
    EXPECT_EQ(field(record, "won").number, 0);
    EXPECT_EQ(field(record, "streak").number, -3);
    EXPECT_EQ(
        to_raw(field(record, "bots")).text,
        R"([{"id":"easy","name":"Easy bot","played":3,"won":0,"lost":3,"drawn":0,"with_undos":0,"with_hints":0,"won_unaided":0}])");
    EXPECT_EQ(field(field(record, "decks").items.at(0), "played").number, 2);
    EXPECT_THAT(run({"record", "--game", "rummy"}).out, testing::HasSubstr("Played 1: won 0"));
}

TEST_F(RecordCommand, ReadsTheFrozenSample) {
    std::filesystem::copy_file(Path(CARDHALL_TESTS_DIR) / "frozen/0.3/record.jsonl",
                               data.path() / "record.jsonl");
    const Finished read = run({"record", "--json"});
    EXPECT_EQ(read.error, "");
    const Json record = read.json();
    for (const auto& [key, count] :
         {std::pair{"played", 3}, {"won", 2}, {"with_undos", 1}, {"with_hints", 1}})
        EXPECT_EQ(field(record, key).number, count) << key;
    EXPECT_EQ(field(field(record, "people").items.at(0), "name").text, "北");
    EXPECT_EQ(field(field(record, "decks").items.at(0), "name").text, "Marsh Song");
    EXPECT_EQ(field(field(record, "decks").items.at(0), "best_bot_beaten").text, "hard");
}

using CardSearchCommand = CliTest;

TEST_F(CardSearchCommand, ListsWhatItFindsAndRefusesWhatItCannotRead) {
    const Json found =
        run({"cards", "list", "--json", "--search", "t:instant cost:3 \"counter an enemy link\""})
            .json();
    ASSERT_EQ(field(found, "cards").items.size(), 1U);
    EXPECT_EQ(field(field(found, "cards").items[0], "id").text, "core/drown_out");
    const Finished refused = run({"cards", "list", "--search", "cost:two"});
    EXPECT_EQ(refused.exit, 2);
    EXPECT_THAT(refused.error, testing::HasSubstr("needs a number"));
}

}  // namespace
}  // namespace cardhall::test
