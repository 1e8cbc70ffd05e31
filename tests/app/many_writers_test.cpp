// Real programs that write to one data folder at the same time.

#include <fmt/format.h>

#include <deque>

#include "engine/core/json_edit.hpp"
#include "engine/games/duel/design/pack_edit.hpp"
#include "tests/support/at_once.hpp"
#include "tests/support/program.hpp"

namespace cardhall::test {

class ManyWriters : public CliTest {
protected:
    /// Each program imports its own sheet into the pack `pond`.
    [[nodiscard]] std::vector<Finished> import_at_once(const auto& sheet_of) const {
        std::deque<RunningCli> running;
        for (int number = 0; number < many_writers; ++number) {
            const Path sheet = data.write(fmt::format("sheets/{}.csv", number), sheet_of(number));
            running.emplace_back(Words{"cards", "import", sheet, "--pack", "pond"}, data.path());
        }
        std::vector<Finished> finished;
        finished.reserve(running.size());
        for (RunningCli& program : running) finished.push_back(program.finish());
        return finished;
    }
    [[nodiscard]] std::vector<duel::design::StoredCard> stored() const {
        return duel::design::stored_cards(duel::read_pack(data.path() / "packs" / "pond"));
    }
};

TEST_F(ManyWriters, TwelveImportsIntoOneNewPackAddEveryCard) {
    for (const Finished& one : import_at_once([](int number) {
             return fmt::format(
                 "name,type,cost,attack,health,tribe,tribe_name\n"
                 "Eel {0},creature,1,1,1,eel{0},Eel {0}",
                 number);
         })) {
        EXPECT_EQ(one.exit, 0) << one.error;
        EXPECT_THAT(one.out, testing::HasSubstr("added: 1"));
    }
    EXPECT_EQ(stored().size(), many_writers);
    const Finished checked = run({"cards", "check", data.path() / "packs" / "pond"});
    EXPECT_EQ(checked.exit, 0) << checked.error;
}

TEST_F(ManyWriters, OfTwelveImportsOfOneCardOnlyOneSaysThatItAddedIt) {
    const std::vector<Finished> finished = import_at_once([](int number) {
        return fmt::format("name,type,cost,attack,health\nEel,creature,{},1,1", number);
    });
    int added = 0;
    for (const Finished& one : finished) {
        added += one.out.find("added: 1") != std::string::npos ? 1 : 0;
        EXPECT_EQ(one.exit != 0, one.error.find("saved here meanwhile") != std::string::npos)
            << one.error;
    }
    EXPECT_EQ(added, 1);
    ASSERT_EQ(stored().size(), 1U);
    EXPECT_EQ(finished.at(stored().front().json.find("cost")->number).exit, 0);
}

}  // namespace cardhall::test
