#include <sys/resource.h>

#include "engine/core/json_writer.hpp"
#include "engine/replays/archive.hpp"
#include "engine/replays/opening.hpp"
#include "net/authority/server_authority.hpp"
#include "net/room/room_journal.hpp"
#include "tests/lan/loopback.hpp"
#include "tests/lan/machine.hpp"
#include "tests/support/client.hpp"
#include "tests/support/games.hpp"
#include "tests/support/program.hpp"

namespace cardhall::test {
namespace {

using testing::HasSubstr;

/// Gives the programs that a test starts the C locale.
class PlainLocale {
public:
    PlainLocale() {
        for (const char* name : {"LANG", "LC_ALL"}) {
            const char* value = std::getenv(name);
            before_[name] = value != nullptr ? std::optional<std::string>(value) : std::nullopt;
            setenv(name, "C", 1);
        }
    }
    ~PlainLocale() {
        for (const auto& [name, value] : before_)
            value ? setenv(name.c_str(), value->c_str(), 1) : unsetenv(name.c_str());
    }
    PlainLocale(const PlainLocale&) = delete;
    PlainLocale& operator=(const PlainLocale&) = delete;

private:
    std::map<std::string, std::optional<std::string>> before_;
};

/// The data folder has a space and Chinese in its name.
struct Saves : CliTest {
    static Json next_question(RunningCli& cli) {
        Json line = cli.read_line();
        while (field(line, "type").text == "event") line = cli.read_line();
        return line;
    }
    /// Answers so many decisions with their first moves, and gives the next one.
    static Json after_moves(RunningCli& cli, int moves) {
        for (; moves > 0; --moves) {
            EXPECT_EQ(field(next_question(cli), "type").text, "decision");
            cli.write_line("0");
        }
        return next_question(cli);
    }
    static Finished after_conceding(RunningCli& cli) {
        cli.write_line("concede");
        return cli.finish();
    }

    PlainLocale locale;
    Words practice{"play", "--bots", "random", "--seed", "3", "--name", "小明", "--stdio"};
    Path journals = data.path() / "journals";
};

TEST_F(Saves, AMatchThatIsKilledContinuesAtTheSameDecision) {
    const Json decision = [&] {
        RunningCli killed(practice, data.path());
        Json asked = after_moves(killed, 4);
        EXPECT_FALSE(match_to_continue(journals)) << "it is still being played";
        return asked;
    }();
    const JournalSummary saved = match_to_continue(journals).value();
    EXPECT_EQ(saved.header.players.at(0).name, "小明");
    const duel::Library library = duel::Library::load(assets_folder(), data.path()).value();
    Games games = test::games_with(library, data.path());
    Client client{continue_match(saved.path, games, {}).value()};
    client.play();
    EXPECT_EQ(client.update.view, to_raw(field(decision, "view")));
    EXPECT_EQ(client.update.actions.size(), field(decision, "actions").items.size());
    EXPECT_THAT(
        run({"replay", "verify", saved.path}).out,
        testing::StartsWith(saved.path.string() + ": verified as far as it goes, but unfinished"));
}

TEST_F(Saves, AFullDiskIsToldOnceAndPlayGoesOn) {
    RunningCli cli(practice, data.path());
    after_moves(cli, 2);
    const JournalFile file = journals_in(journals).at(0);
    const rlimit limit{file.bytes + 100, file.bytes + 100};
    ASSERT_EQ(prlimit(cli.id(), RLIMIT_FSIZE, &limit, nullptr), 0);
    cli.write_line("0");
    EXPECT_EQ(field(after_moves(cli, 2), "type").text, "decision");
    const Finished finished = after_conceding(cli);
    EXPECT_EQ(finished.exit, 0);
    EXPECT_EQ(finished.error,
              "This match is not being saved: " + file.path.string() + ": File too large\n");
    EXPECT_EQ(run({"replay", "verify", file.path}).exit, 0) << "what was written still stands";
}

TEST_F(Saves, AFolderThatCannotBeWrittenIsToldAndPlayGoesOn) {
    data.write("journals", "");
    RunningCli cli(practice, data.path());
    after_moves(cli, 2);
    const Finished finished = after_conceding(cli);
    EXPECT_EQ(finished.exit, 0);
    EXPECT_THAT(finished.error, HasSubstr("not being saved: " + journals.string()));

    const Finished simulated =
        run({"simulate", "--bots", "random,random", "--games", "1", "--record", journals});
    EXPECT_EQ(simulated.exit, 1);
    EXPECT_THAT(simulated.error, HasSubstr(journals.string()));
}

TEST_F(Saves, RecordedSimulationsAreTheSameGamesAndVerify) {
    Words simulate{"simulate", "--game", "bigtwo", "--bots", "easy,random", "--option", "deals=1",
                   "--games",  "2",      "--seed", "5",      "--threads",   "2",        "--json"};
    const std::string report = run(simulate).out;
    simulate.insert(simulate.end(), {"--record", journals});
    EXPECT_EQ(run(simulate).out, report);
    EXPECT_EQ(journals_in(journals).size(), 2U);
    const Finished verified =
        run({"replay", "verify", journals / "bigtwo-5.jsonl", journals / "bigtwo-6.jsonl"});
    EXPECT_EQ(verified.exit, 0) << verified.error;
}

TEST_F(Saves, AGuestKeepsItsOwnRecordAndTheHostsStaysSecretUntilTheEnd) {
    Machine machine;
    net::LanOptions options = loopback_options();
    options.data_folder = machine.data.path();
    options.table.journal_folder = machine.data.path() / "journals";
    const auto server = net::ServerAuthority::open(machine, options, {}).value();
    const auto join = [&](const std::string& player) {
        return Words{"join", server->addresses().at(0), "--game", "bigtwo", "--bind", "127.0.0.1",
                     player};
    };
    const ScratchFolder others_data;
    RunningCli other(join("--bot=easy"), others_data.path());
    RunningCli guest(join("--stdio"), data.path());
    after_moves(guest, 1);
    const Path& hosted = *options.table.journal_folder;
    EXPECT_THAT(journals_in(hosted), testing::IsEmpty());
    const Finished peek = run({"replay", "verify", files_in(hosted, "sealed").at(0)});
    EXPECT_EQ(peek.exit, 1);
    EXPECT_THAT(peek.error, HasSubstr("it is sealed until its match"));
    const Path own = journals_in(journals).at(0).path;
    EXPECT_THAT(run({"replay", "verify", own}).out, HasSubstr("unfinished"));

    EXPECT_EQ(after_conceding(guest).exit, 0);
    EXPECT_TRUE(eventually([&] { return journals_in(hosted).size() == 1; }));
    EXPECT_THAT(run({"replay", "verify", own}).out, HasSubstr(": consistent (it is"));
    Archive archive;
    for (const JournalFile& file : journals_in(journals)) archive.add(summarise(file));
    ASSERT_EQ(archive.entries().size(), 1U);
    EXPECT_FALSE(archive.entries()[0].fullest.header.viewer);
    EXPECT_EQ(archive.entries()[0].others.at(0).path, own);
}

}  // namespace
}  // namespace cardhall::test
