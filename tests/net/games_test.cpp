// Rummy and Big Two over the network.

#include "engine/bigtwo/ruleset.hpp"
#include "engine/rummy/ruleset.hpp"
#include "tests/net/loopback.hpp"

namespace cardhall::test {
namespace {

class LanGames : public LanTest {
protected:
    /// A host and three guests. The guests know nothing of the host's options.
    void sit_four(std::shared_ptr<const Ruleset> hosts, std::shared_ptr<const Ruleset> guests) {
        ruleset = std::move(hosts);
        host(3);
        ruleset = std::move(guests);
        for (const char* name : {"Bo", "Cy", "Di"}) join(name);
        for (Client& client : clients) {
            ASSERT_TRUE(client.await([&] { return client.update.to_act.has_value(); }));
        }
    }

    /// Every seat makes the `normal` bot's moves until `done` holds for all of them.
    [[nodiscard]] bool think_until(const std::function<bool(const Client&)>& done) {
        return eventually([&] {
            for (Client& client : clients) {
                client.poll();
                const Update& update = client.update;
                if (done(client) || update.actions.empty() || client.answered == update.decision)
                    continue;
                client.answered = update.decision;
                const auto pick = ruleset->choose(BotLevel::normal, update, random.next_key());
                client.authority->submit({update.decision, update.actions.at(pick.value())});
            }
            return std::ranges::all_of(clients, done);
        });
    }

    void expect_one_result() {
        ASSERT_TRUE(think_until([](const Client& one) { return one.update.outcome.has_value(); }));
        for (const Client& client : clients) {
            EXPECT_EQ(client.update.outcome, clients[0].update.outcome);
            EXPECT_FALSE(client.update.outcome->winners.empty());
        }
    }

    /// Each seat has the host's options, and got to its last board by events alone.
    template <class G>
    void expect_told_everything(const decltype(G::View::options)& expected) {
        for (const Client& client : clients) {
            const auto view = from_json<typename G::View>(client.update.view).value();
            EXPECT_EQ(view.options, expected);
            decltype(view.board) board;
            for (const RawJson& event : client.events) {
                board.advance(from_json<typename G::Event>(event).value());
            }
            EXPECT_EQ(board, view.board);
            EXPECT_TRUE(only<Refused>(client.notices).empty());
        }
    }

    /// Returns once every seat has the update that follows.
    void ask(const std::function<void(DecisionId)>& request) {
        const DecisionId before = clients[0].update.decision;
        request(before);
        for (Client& client : clients) {
            ASSERT_TRUE(client.await([&] { return client.update.decision > before; }));
        }
    }
    void move(std::size_t seat, const std::string& action) {
        ask([&](DecisionId decision) { clients[seat].authority->submit({decision, {action}}); });
    }

    static std::vector<standard::Card> cards(std::string_view text) {
        std::vector<standard::Card> read;
        for (std::size_t i = 0; i < text.size(); i += 3) {
            read.push_back(standard::Card::from_text(text.substr(i, 2)).value());
        }
        return read;
    }

    RandomStream random{RandomKey::from_seed(1, "guests")};
};

TEST_F(LanGames, FourPlayRummyByTheHostsOptions) {
    const rummy::Options chosen{.ace_high = true, .target = 60};
    sit_four(rummy::make_ruleset({chosen}), rummy::make_ruleset());
    expect_one_result();
    expect_told_everything<rummy::Rummy>(chosen);
}

TEST_F(LanGames, FourPlayBigTwoByTheHostsOptions) {
    using enum standard::Suit;
    const bigtwo::Options chosen{
        .ace_high = true, .suits = {spades, hearts, diamonds, clubs}, .deals = 2};
    sit_four(bigtwo::make_ruleset({chosen}), bigtwo::make_ruleset());
    expect_one_result();
    expect_told_everything<bigtwo::BigTwo>(chosen);
}

TEST_F(LanGames, AllSeeAGuestTakeBackARummyMeld) {
    const auto preset = cards("2c 4c 6c 8c Tc Qc 2d 7h 8h 9h 2s 4s 6s 8s");
    sit_four(rummy::make_ruleset({{.target = 1}, preset}), rummy::make_ruleset());
    move(0, R"({"kind":"draw"})");
    move(0, R"({"kind":"discard","cards":["2c"]})");
    move(1, R"({"kind":"draw"})");
    EXPECT_FALSE(clients[1].update.can_undo);
    std::vector<RawJson> views;
    views.reserve(clients.size());
    for (const Client& client : clients) views.push_back(client.update.view);

    move(1, R"({"kind":"meld","cards":["7h","8h","9h"]})");
    for (std::size_t i = 0; i < clients.size(); ++i) {
        EXPECT_EQ(clients[i].update.can_undo, i == 1);
        EXPECT_NE(clients[i].update.view, views[i]);
    }
    ask([&](DecisionId decision) { clients[1].authority->undo(decision); });
    for (std::size_t i = 0; i < clients.size(); ++i) {
        EXPECT_TRUE(clients[i].update.undone);
        EXPECT_EQ(clients[i].update.view, views[i]);
    }
    expect_one_result();
}

TEST_F(LanGames, EveryFiveOfThirteenCardsArrivesInOneUpdate) {
    // Seat 0 opens with the lowest five there are, which any five of seat 1's hearts beat.
    const auto preset = cards(
        "3d 4c 5c 6c 8c 3c 7c 9c Tc Jc Qc Kc Ac "
        "2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh Ah");
    sit_four(bigtwo::make_ruleset({{.any_five = true, .deals = 1}, preset}),
             bigtwo::make_ruleset());
    move(0, R"({"kind":"play","cards":["3d","4c","5c","6c","8c"]})");
    const Update& update = clients[1].update;
    EXPECT_EQ(update.actions.size(), 1'287U + 1) << "and a pass";
    EXPECT_GT(net::encode(update).size(), net::max_packet_bytes);
    expect_one_result();
}

TEST_F(LanGames, TheRestPlayOnAndAgainWhenGuestsLeaveATableOfSix) {
    ruleset = rummy::make_ruleset({{.target = 1}});
    const Entrant bot{.name = "Bot", .bot = BotLevel::normal};
    host(3, {bot, bot});
    for (const char* name : {"Bo", "Cy", "Di"}) join(name);
    clients.pop_back();
    expect_one_result();

    for (const std::size_t i : {0U, 1U}) clients[i].authority->ask_rematch();
    ASSERT_TRUE(clients[2].await([&] {
        return std::ranges::count(clients[2].roster.players, true, &Player::is_ready) == 2;
    }));
    clients.pop_back();
    for (Client& one : clients) ASSERT_TRUE(one.await([&] { return one.started.match == 2; }));
    expect_one_result();
    EXPECT_LT(clients[0].update.outcome->winners.back(), Seat{4});
}

}  // namespace
}  // namespace cardhall::test
