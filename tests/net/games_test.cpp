// Rummy and Big Two over the network.

#include "engine/core/fields.hpp"
#include "engine/games/bigtwo/module.hpp"
#include "engine/games/rummy/module.hpp"
#include "tests/lan/lan_test.hpp"

namespace cardhall::test {
namespace {

class LanGames : public LanTest {
protected:
    /// A host and three guests. The guests know nothing of the host's options.
    void sit_four(const SharedRuleset& hosts) {
        machine("Host").special = hosts;
        start_match({&host(), &join("Bo"), &join("Cy"), &join("Di")},
                    {std::string(hosts->game()), hosts->options(), 4});
    }

    void expect_one_result(std::uint32_t number = 1) {
        ASSERT_TRUE(play_to_result(number));
        for (const Attendee& one : people) {
            EXPECT_EQ(one.update.outcome, people[0].update.outcome);
            EXPECT_FALSE(one.update.outcome->winners.empty());
        }
    }

    /// Each seat has the host's options, and got to its last board by events alone.
    template <class G>
    void expect_told_everything(const decltype(G::View::options)& expected) {
        for (const Attendee& one : people) {
            const auto view = from_json<typename G::View>(one.update.view).value();
            EXPECT_EQ(view.options, expected);
            decltype(view.board) board;
            for (const RawJson& event : one.events) {
                board.advance(from_json<typename G::Event>(event).value());
            }
            EXPECT_EQ(board, view.board);
            EXPECT_TRUE(only<Refused>(one.notices).empty());
        }
    }

    /// Returns once every seat has the update that follows.
    void ask(const std::function<void(DecisionId)>& request) {
        const DecisionId before = people[0].update.decision;
        request(before);
        for (Attendee& one : people) {
            ASSERT_TRUE(one.await([&] { return one.update.decision > before; }));
        }
    }
    void move(std::size_t seat, const std::string& action) {
        ask([&](DecisionId decision) { people[seat].authority->submit({decision, {action}}); });
    }

    static std::vector<standard::Card> cards(std::string_view text) {
        std::vector<standard::Card> read;
        for (std::size_t i = 0; i < text.size(); i += 3) {
            read.push_back(standard::Card::from_text(text.substr(i, 2)).value());
        }
        return read;
    }
};

TEST_F(LanGames, FourPlayRummyByTheHostsOptions) {
    const rummy::Options chosen{.ace_high = true, .target = 60};
    sit_four(rummy::make_ruleset({chosen}));
    expect_one_result();
    expect_told_everything<rummy::Rummy>(chosen);
}

TEST_F(LanGames, FourPlayBigTwoByTheHostsOptions) {
    using enum standard::Suit;
    const bigtwo::Options chosen{
        .ace_high = true, .suits = {spades, hearts, diamonds, clubs}, .deals = 2};
    sit_four(bigtwo::make_ruleset({chosen}));
    expect_one_result();
    expect_told_everything<bigtwo::BigTwo>(chosen);
}

TEST_F(LanGames, AllSeeAGuestTakeBackARummyMeld) {
    const auto preset = cards("2c 4c 6c 8c Tc Qc 2d 7h 8h 9h 2s 4s 6s 8s");
    sit_four(rummy::make_ruleset({{.target = 1}, preset}));
    move(0, R"({"kind":"draw"})");
    move(0, R"({"kind":"discard","cards":["2c"]})");
    move(1, R"({"kind":"draw"})");
    EXPECT_FALSE(people[1].update.can_undo);
    std::vector<RawJson> views;
    views.reserve(people.size());
    for (const Attendee& one : people) views.push_back(one.update.view);

    move(1, R"({"kind":"meld","cards":["7h","8h","9h"]})");
    for (std::size_t i = 0; i < people.size(); ++i) {
        EXPECT_EQ(people[i].update.can_undo, i == 1);
        EXPECT_NE(people[i].update.view, views[i]);
    }
    ask([&](DecisionId decision) { people[1].authority->undo(decision); });
    for (std::size_t i = 0; i < people.size(); ++i) {
        EXPECT_TRUE(people[i].update.undone);
        EXPECT_EQ(people[i].update.view, views[i]);
    }
    expect_one_result();
}

TEST_F(LanGames, EveryFiveOfThirteenCardsArrivesInOneUpdate) {
    // Seat 0 opens with the lowest five there are, which any five of seat 1's hearts beat.
    const auto preset = cards(
        "3d 4c 5c 6c 8c 3c 7c 9c Tc Jc Qc Kc Ac "
        "2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh Ah");
    sit_four(bigtwo::make_ruleset({{.any_five = true, .deals = 1}, preset}));
    move(0, R"({"kind":"play","cards":["3d","4c","5c","6c","8c"]})");
    const Update& update = people[1].update;
    EXPECT_EQ(update.actions.size(), 1'287U + 1) << "and a pass";
    EXPECT_GT(net::encode(update).size(), net::max_packet_bytes);
    expect_one_result();
}

TEST_F(LanGames, BotsFinishForGuestsWhoLeaveATableOfSix) {
    start_match({&host(), &join("Bo"), &join("Cy"), &join("Di")},
                {"rummy", {R"({"target":1})"}, 6});
    people.back().ask(request::Leave{});
    people.pop_back();
    expect_one_result();
    EXPECT_EQ(people[0].roster.players[3].presence, Presence::left);
    people[0].ask(request::SeatBot{Seat{3}, BotLevel::easy});
    for (Attendee& one : people) one.authority->ask_rematch();
    expect_one_result(2);
}

}  // namespace
}  // namespace cardhall::test
