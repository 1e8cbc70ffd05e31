#include "engine/core/json_writer.hpp"
#include "net/authority/lan_lobby.hpp"
#include "net/authority/server_authority.hpp"
#include "tests/lan/attendee.hpp"
#include "tests/lan/loopback.hpp"
#include "tests/lan/machine.hpp"
#include "tests/support/program.hpp"

namespace cardhall::test {
namespace {

using testing::HasSubstr;

const std::string& type_of(const Json& line) {
    return field(line, "type").text;
}

/// The next line that is not an event.
Json next_request(RunningCli& cli) {
    while (true) {
        Json line = cli.read_line();
        if (line.kind == Json::Kind::null || type_of(line) != "event") return line;
        EXPECT_NE(field(line, "text").text, "");
        EXPECT_NE(field(line, "kind").text, "");
    }
}

void expect_hand_hidden(const Json& view) {
    const std::int64_t seat = field(field(view, "viewer"), "seat").number;
    const Json& other = field(field(view, "board"), "sides").items.at(seat == 0 ? 1 : 0);
    const Json* hand = other.find("hand");
    for (const Json& card : hand != nullptr ? hand->items : std::vector<Json>()) {
        EXPECT_EQ(card.find("id") != nullptr, field(card, "known").items.size() == 2);
    }
}

/// Answers each decision at random, from `line` on, and returns the first line of another type.
Json answer_until_the_end(RunningCli& cli, Json line, bool is_duel = true) {
    RandomStream random(RandomKey::from_seed(1, "answers"));
    for (; type_of(line) == "decision"; line = next_request(cli)) {
        const std::vector<Json>& actions = field(line, "actions").items;
        for (const Json& action : actions) EXPECT_NE(field(action, "text").text, "");
        EXPECT_FALSE(actions.size() == 1 && field(actions[0], "kind").text == "pass");
        if (is_duel) expect_hand_hidden(field(line, "view"));
        cli.write_line(std::to_string(random.below(actions.size())));
    }
    return line;
}

void expect_nothing_more(RunningCli& cli) {
    const Finished finished = cli.finish();
    EXPECT_EQ(finished.exit, 0) << finished.error;
    EXPECT_EQ(finished.out, "");
}

Words play_command() {
    return {"play", "--game", "duel", "--bots", "random", "--seed", "3", "--stdio"};
}

Words join_command(const std::string& address, const Words& player) {
    Words command{"join", address, "--game", "duel", "--bind", "127.0.0.1", "--name", "Robin"};
    command.insert(command.end(), player.begin(), player.end());
    return command;
}

}  // namespace

class Play : public CliTest {
protected:
    [[nodiscard]] Path journal() const {
        for (const auto& entry : std::filesystem::directory_iterator(data.path() / "journals")) {
            if (entry.path().extension() == ".jsonl") return entry.path();
        }
        return {};
    }
};

TEST_F(Play, AWholeMatchEndsWithItsResultAndLeavesAJournalThatVerifies) {
    RunningCli cli(play_command(), data.path());
    const Json result = answer_until_the_end(cli, next_request(cli));
    EXPECT_EQ(type_of(result), "result");
    EXPECT_EQ(field(result, "seat").number, 0);
    EXPECT_EQ(field(result, "winners").kind, Json::Kind::array);
    expect_nothing_more(cli);

    const Finished verified = run({"replay", "verify", journal()});
    EXPECT_EQ(verified.exit, 0) << verified.error;
    EXPECT_THAT(verified.out, HasSubstr("verified"));

    std::string text = read_file(journal(), 64 * mebibyte).value();
    const std::string_view hit = R"("kind":"damaged")";
    text.replace(text.find(hit), hit.size(), R"("kind":"healed")");
    const Path altered = data.write("altered.jsonl", text);
    const Finished differs = run({"replay", "verify", altered});
    EXPECT_EQ(differs.exit, 1);
    EXPECT_THAT(differs.error, testing::AllOf(HasSubstr(altered.string()), HasSubstr("healed")));
}

TEST_F(Play, ABadAnswerGetsAnErrorAndTheSameDecisionAgain) {
    RunningCli cli(play_command(), data.path());
    const Json decision = next_request(cli);
    const std::string one_too_far = std::to_string(field(decision, "actions").items.size());
    for (const std::string& answer :
         Words{"attack!", "", "-1", "0.5", "0 1", "\xff", one_too_far, "99999999999999999999999"}) {
        cli.write_line(answer);
        const Json error = cli.read_line();
        ASSERT_EQ(type_of(error), "error") << answer;
        EXPECT_THAT(field(error, "text").text, HasSubstr("from 0 to"));
        EXPECT_EQ(to_raw(cli.read_line()), to_raw(decision));
    }
    cli.write_line(" 0\r");
    EXPECT_EQ(type_of(cli.read_line()), "event");
}

TEST_F(Play, AnUndoWithNothingToTakeBackGetsAnErrorAndTheSameDecisionAgain) {
    RunningCli cli(play_command(), data.path());
    const Json decision = next_request(cli);
    EXPECT_EQ(decision.find("can_undo"), nullptr);
    cli.write_line("undo");
    EXPECT_THAT(field(cli.read_line(), "text").text, HasSubstr("no move that you can take back"));
    EXPECT_EQ(to_raw(cli.read_line()), to_raw(decision));
}

TEST_F(Play, ConcedingLosesAtOnce) {
    Words command = play_command();
    command.insert(command.end(), {"--decks", "random,starter"});
    RunningCli cli(command, data.path());
    ASSERT_EQ(type_of(next_request(cli)), "decision");
    cli.write_line("concede");
    EXPECT_EQ(to_raw(next_request(cli)).text, R"({"type":"result","seat":0,"winners":[1]})");
    expect_nothing_more(cli);
    EXPECT_EQ(run({"replay", "verify", journal()}).exit, 0);
}

TEST_F(Play, ASeedRepeatsTheMatchAndInputThatEndsEarlyIsAFailure) {
    const Finished first = run(play_command());
    EXPECT_EQ(first.exit, 1);
    EXPECT_THAT(first.error, HasSubstr("standard input ended"));
    EXPECT_THAT(first.out, HasSubstr(R"("type":"decision")"));
    EXPECT_EQ(run(play_command()).out, first.out);
}

TEST_F(Play, BigTwoAtAFullTableVerifiesByTheOptionsInItsJournal) {
    RunningCli cli({"play", "--game", "bigtwo", "--bots", "easy,easy,normal", "--seed", "3",
                    "--stdio", "--option", "deals=1", "--option", "ace_high=true"},
                   data.path());
    EXPECT_EQ(type_of(answer_until_the_end(cli, next_request(cli), false)), "result");
    expect_nothing_more(cli);
    EXPECT_EQ(run({"replay", "verify", journal()}).exit, 0);

    const std::string text = read_file(journal(), mebibyte).value();
    for (const auto& [from, to, cause] : std::vector<std::array<std::string, 3>>{
             {R"("deals":1)", R"("deals":2)", "but is now"},
             {R"("deals":1)", R"("deals":0)", "line 1: deals: 0 is out of range"},
             {R"("bigtwo")", R"("whist")", R"(line 1: unknown game "whist")"}}) {
        const Path altered =
            data.write("altered", std::string(text).replace(text.find(from), from.size(), to));
        const Finished differs = run({"replay", "verify", altered});
        EXPECT_EQ(differs.exit, 1);
        EXPECT_THAT(differs.error, HasSubstr(cause));
    }
}

TEST_F(Play, ARummyMeldCanBeTakenBack) {
    RunningCli cli({"play", "--game", "rummy", "--bots", "random", "--seed", "3", "--stdio"},
                   data.path());
    const auto is_meld = [](const Json& action) { return field(action, "kind").text == "meld"; };
    Json decision = next_request(cli);
    for (; std::ranges::none_of(field(decision, "actions").items, is_meld);
         decision = next_request(cli)) {
        ASSERT_EQ(type_of(decision), "decision");
        cli.write_line("0");
    }
    const std::vector<Json>& actions = field(decision, "actions").items;
    cli.write_line(std::to_string(std::ranges::find_if(actions, is_meld) - actions.begin()));
    EXPECT_EQ(to_raw(field(next_request(cli), "can_undo")).text, "true");
    cli.write_line("undo");
    EXPECT_EQ(to_raw(cli.read_line()).text,
              R"({"type":"undo","text":"Player takes back a move.","seat":0})");
    EXPECT_EQ(to_raw(cli.read_line()), to_raw(decision));
    cli.write_line("concede");
    EXPECT_EQ(type_of(next_request(cli)), "result");
    expect_nothing_more(cli);
    EXPECT_EQ(run({"replay", "verify", journal()}).exit, 0);
}

using Join = CliTest;

TEST_F(Join, ABotSitsAtTheHostsTableAndPlaysByItsOptions) {
    Machine machine;
    Attendee host{net::LanLobby(loopback_options(), machine).host({"Host"}), &machine};
    host.ask(request::OpenTable{{"rummy", {R"({"target":1})"}, 3}});
    host.ask(request::SeatBot{Seat{1}, BotLevel::normal});
    host.ask(request::Ready{});
    ASSERT_TRUE(host.await([&] { return host.table() != nullptr; }));
    RunningCli guest({"join", host.addresses.at(0), "--game", "rummy", "--bind", "127.0.0.1",
                      "--bot", "hard", "--think-ms", "1"},
                     data.path());
    ASSERT_TRUE(host.await([&] {
        host.move();
        return host.update.outcome.has_value();
    }));
    const Finished finished = guest.finish();
    EXPECT_EQ(finished.exit, 0) << finished.error;
    EXPECT_EQ(field(finished.json(), "seat").number, 2);
    EXPECT_THAT(finished.error, HasSubstr("Not verified"));
}

TEST_F(Join, AScriptThatIsKilledReturnsToItsDecisionAndFinishesAgainstABot) {
    Machine machine;
    const auto server = net::ServerAuthority::open(machine, loopback_options(), {}).value();
    const std::string address = server->addresses().at(0);

    const ScratchFolder bots_data;
    RunningCli bot(join_command(address, {"--bot", "normal"}), bots_data.path());
    const RawJson decision = [&] {
        RunningCli killed(join_command(address, {"--stdio"}), data.path());
        return to_raw(next_request(killed));
    }();
    RunningCli script(join_command(address, {"--stdio"}), data.path());
    const Json again = next_request(script);
    EXPECT_EQ(to_raw(again), decision);
    const Json result = answer_until_the_end(script, again);
    ASSERT_EQ(type_of(result), "result");
    expect_nothing_more(script);

    const Finished finished = bot.finish();
    EXPECT_EQ(finished.exit, 0) << finished.error;
    const Json bots_result = finished.json();
    EXPECT_EQ(type_of(bots_result), "result");
    EXPECT_EQ(field(bots_result, "seat").number + field(result, "seat").number, 1);
    EXPECT_EQ(to_raw(field(bots_result, "winners")), to_raw(field(result, "winners")));
}

TEST_F(Join, AHostThatNeverAnswersIsAPlainFailure) {
    const net::Transport deaf = net::Transport::listen(loopback_options().transport(), 1).value();
    const std::string address = deaf.local().to_text();
    const Finished finished = run(join_command(address, {"--bot", "random"}));
    EXPECT_EQ(finished.exit, 1);
    EXPECT_THAT(finished.error, HasSubstr("Nobody answers at " + address));
    EXPECT_EQ(finished.out, "");
}

}  // namespace cardhall::test
