#include <gmock/gmock.h>

#include "engine/core/fields.hpp"
#include "engine/match/offline_authority.hpp"
#include "engine/match/replay.hpp"
#include "tests/support/client.hpp"
#include "tests/support/journal_file.hpp"
#include "tests/support/languages.hpp"
#include "tests/support/pips_ruleset.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cardhall::test {
namespace {

using testing::HasSubstr;

class JournalTest : public testing::Test {
protected:
    JournalTest() {
        for (const char* name : {"Ana", "Bo", "Cy"}) EXPECT_TRUE(table.sit({name}));
        table.deal();
    }

    void draw(std::uint32_t decision) {
        ASSERT_TRUE(table.submit(seat_at((decision - 1) % 3),
                                 {DecisionId{decision}, {R"({"verb":"draw"})"}}));
    }
    void play_to_the_end() {
        draw(1);
        draw(2);
        table.concede(Seat{0});
        table.concede(Seat{2});
    }
    [[nodiscard]] Path file() const {
        for (const auto& entry : std::filesystem::directory_iterator(folder.path() / "journals")) {
            if (entry.path().extension() == ".jsonl") return entry.path();
        }
        return {};
    }
    [[nodiscard]] std::string bytes() const { return read_file(file(), mebibyte).value(); }
    /// The journal, with the first `from` changed to `to`.
    [[nodiscard]] Result<Journal> altered(std::string_view from, std::string_view to) const {
        std::string text = bytes();
        return read_journal(
            folder.write("altered", text.replace(text.find(from), from.size(), to)));
    }

    ScratchFolder folder;
    SharedRuleset ruleset = pips_ruleset();
    Table table{ruleset, 3, {.seed = 1, .journal_folder = folder.path() / "journals"}};
};

TEST_F(JournalTest, HoldsAnActionBeforeAnyoneIsTold) {
    draw(1);
    const std::vector<Record> records = read_journal(file()).value().records;
    const auto action = std::ranges::find(records, RecordType::action, &Record::type);
    ASSERT_NE(action, records.end());
    for (const Seat seat : {Seat{0}, Seat{1}, Seat{2}}) {
        EXPECT_EQ(only<Update>(table.take_notices(seat)).back().events,
                  action->events.to(Viewer::at(seat)));
    }
}

TEST_F(JournalTest, VerifiesAndKeepsItsPool) {
    play_to_the_end();
    const Journal journal = read_journal(file()).value();
    EXPECT_TRUE(verify(journal, *ruleset));
    EXPECT_EQ(journal.records.back().type, RecordType::result);
    const Path pool = file().parent_path() / "pools" / (journal.header.pool + ".json");
    EXPECT_EQ(read_file(pool, mebibyte).value(), ruleset->pool());
}

TEST_F(JournalTest, ACutAtAnyByteLosesOnlyTheLastLine) {
    play_to_the_end();
    const std::string whole = bytes();
    const std::vector<Record> records = read_journal(file()).value().records;
    const Path copy = folder.write("cut", whole);
    for (std::size_t length = whole.size(); length-- > 0;) {
        std::filesystem::resize_file(copy, length);
        const Result<Journal> cut = read_journal(copy);
        const auto lines = std::ranges::count(whole.substr(0, length), '\n');
        ASSERT_EQ(cut.has_value(), lines > 0) << length;
        if (!cut) continue;
        ASSERT_EQ(cut->records, std::vector(records.begin(), records.begin() + lines - 1));
        // A header alone has no deal to run again.
        ASSERT_EQ(verify(*cut, *ruleset).has_value(), lines > 1) << length;
    }
}

TEST_F(JournalTest, ANewerVersionIsRefused) {
    const Result<Journal> journal = altered(R"("cardhall_journal":1)", R"("cardhall_journal":2)");
    ASSERT_FALSE(journal);
    EXPECT_THAT(in_english(journal.error()), HasSubstr("newer Cardhall"));
}

TEST_F(JournalTest, AnAlteredEventIsNamed) {
    const Result<> same = verify(altered(R"("number":24)", R"("number":25)").value(), *ruleset);
    ASSERT_FALSE(same);
    EXPECT_THAT(in_english(same.error()),
                HasSubstr(R"(line 2: event 1 was {"news":"opened","number":25})"));
}

TEST_F(JournalTest, ADamagedLineIsNamed) {
    const Result<Journal> journal = altered(R"("type":"views")", R"("type":"vews")");
    ASSERT_FALSE(journal);
    EXPECT_THAT(in_english(journal.error()), HasSubstr("line 3: type"));
}

TEST_F(JournalTest, TheKeyReachesNoSeat) {
    play_to_the_end();
    const std::string key = read_journal(file()).value().header.key.to_text();
    ASSERT_THAT(bytes(), HasSubstr(key));
    for (const Seat seat : {Seat{0}, Seat{1}, Seat{2}}) {
        std::string told;
        for (const Notice& notice : table.take_notices(seat)) {
            told += std::visit([](const auto& one) { return to_json(one).text; }, notice);
        }
        EXPECT_THAT(told, HasSubstr("ended"));
        EXPECT_THAT(told, testing::Not(HasSubstr(key)));
    }
}

TEST_F(JournalTest, AnUnwritableFolderGivesOneRemarkAndPlayGoesOn) {
    const Entrant bot{.bot = BotLevel::random};
    const TableOptions options{.journal_folder = folder.write("a file", "") / "journals"};
    Client client{
        std::make_unique<OfflineAuthority>(ruleset, std::vector{{"Ana"}, bot, bot}, options)};
    ASSERT_TRUE(eventually([&] {
        client.play();
        return client.update.outcome.has_value();
    }));
    const std::vector<Remark> remarks = only<Remark>(client.notices);
    ASSERT_EQ(remarks.size(), 1U);
    EXPECT_EQ(remarks[0].text.key, "remark.unsaved");
    EXPECT_THAT(remarks[0].text.values.at("cause"), HasSubstr("a file"));
}

}  // namespace
}  // namespace cardhall::test
