// The response window at a room's table, and the main button's guards against a stray click.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/rig/hands.hpp"
#include "tests/rig/sdl_events.hpp"
#include "tests/rig/staged_table.hpp"

namespace cardhall::test {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view fuse_cards = R"([
{"id": "jab", "name": "Jab", "type": "instant", "cost": 1, "abilities": [{"on": "played",
 "targets": [{"type": "character"}], "resolve": {"do": "damage", "target": "target", "amount": 1}}]},
{"id": "blast", "name": "Blast", "type": "spell", "cost": 1, "abilities": [{"on": "played",
 "resolve": {"do": "damage", "target": "enemy_hero", "amount": 6}}]},
{"id": "lump", "name": "Lump", "type": "creature", "cost": 1, "attack": 2, "health": 2}])";

/// Ana is at the client, and it is Bo's turn. He plays what he holds, attacks her with all that
/// can, and ends his turn, each as soon as he may.
class FuseTable {
public:
    struct Setup {
        std::string hand = R"("Lump")";
        int health = 30;
        std::string his = R"("hand": ["Lump"], "battlefield": ["Lump", "Lump"])";
        ResponseWindow responses = TablePlan().responses;
    };

    explicit FuseTable(const Setup& setup)
        : room_(come_to_table(
              rig, {.position = {fmt::format(R"({{"active": 1, "seats": [{{"mana": 3, "health": {},
                                 "hand": [{}]}}, {{"mana": 5, {}}}]}})",
                                             setup.health, setup.hand, setup.his)},
                    .responses = setup.responses})) {}

    /// Bo makes no move meanwhile.
    void idle(ui::Time time) {
        for (const ui::Time end = now_ + time; now_ < end; now_ += frame) {
            room_.table.tick(frame);
            rig.frame(frame);
            for (const Notice& notice : room_.table.take_notices(bo)) note(notice);
        }
    }
    void until(const std::function<bool()>& done) {
        for (const ui::Time end = now_ + 60s; !done(); idle(frame)) {
            ASSERT_LT(now_, end);
            if (room_.table.match()->to_act() == bo) move_for_bo();
        }
    }
    void until_asked() {
        until([&] { return rig.model().takes_moves(); });
    }
    /// How long Ana's next response window stays open once she can see it.
    ui::Time next_window() {
        until_asked();
        const ui::Time opened = now_;
        until([&, before = passes()] { return passes() > before; });
        return now_ - opened;
    }
    [[nodiscard]] std::size_t passes() const { return room_.count<Intent>(); }

    Rig rig{{.cards = std::string(fuse_cards)}};
    std::vector<std::string> heard_by_bo;  ///< each with its time

private:
    static constexpr Seat bo{1};
    static constexpr ui::Time frame{50};

    void note(const Notice& notice) {
        std::visit(
            [&](const auto& one) {
                heard_by_bo.push_back(fmt::format("{} {}", now_.count(), to_json(one).text));
            },
            notice);
    }
    void move_for_bo() {
        const Update update = room_.standing(bo);
        for (const char* kind : {R"("pass")", R"("play")", R"("attack")", R"("end_turn")"}) {
            for (const RawJson& action : update.actions) {
                if (action.text.find(kind) == std::string::npos) continue;
                room_.table.submit(bo, {update.decision, action});
                return;
            }
        }
    }

    StagedTable& room_;
    ui::Time now_{0};
};

auto lasts(ui::Time time) {
    return testing::AllOf(testing::Ge(time - 50ms), testing::Le(time + 50ms));
}

TEST(ResponseFuse, TheOpponentHearsTheSameAtTheSameTimesWhateverIsHeld) {
    const auto heard_with = [](const std::string& hand) {
        FuseTable table({.hand = hand});
        table.until([&] { return table.rig.model().view().flow.active == Seat{0}; });
        EXPECT_EQ(table.passes(), 4U) << "a card, two attacks and the end of the turn";
        return table.heard_by_bo;
    };
    const std::vector<std::string> without = heard_with(R"("Lump", "Blast")");
    EXPECT_EQ(heard_with(R"("Jab", "Blast")"), without);
    EXPECT_EQ(heard_with(R"("Jab", "Jab")"), without);
}

TEST(ResponseFuse, AMinimisedWindowKeepsNobodyWaitingAndCallsOnlyForTheTurn) {
    const auto heard_after = [](SDL_WindowEventID away) {
        FuseTable table({});
        for (const SDL_WindowEventID what : {SDL_WINDOWEVENT_FOCUS_GAINED, away})
            table.rig.send(
                {.window = {.type = SDL_WINDOWEVENT, .event = static_cast<Uint8>(what)}});
        table.until([&] { return table.passes() == 3; });
        EXPECT_FALSE(table.rig.window().presence().is_calling());
        table.until([&] { return table.rig.model().view().flow.active == Seat{0}; });
        table.until_asked();
        table.idle(100ms);
        EXPECT_TRUE(table.rig.window().presence().is_calling());
        return table.heard_by_bo;
    };
    EXPECT_EQ(heard_after(SDL_WINDOWEVENT_MINIMIZED), heard_after(SDL_WINDOWEVENT_FOCUS_LOST));
}

TEST(ResponseFuse, ItIsAsLongAsTheTableSaysAndHalfThatForTheLaterAttacksOfARun) {
    for (const auto& [option, length] : {std::pair{ResponseWindow::short_fuse, 1500ms},
                                         {TablePlan().responses, 2500ms},
                                         {ResponseWindow::long_fuse, 4000ms}}) {
        FuseTable table({.hand = R"("Jab")", .responses = option});
        for (const ui::Time due : {length, length, length / 2, length})
            EXPECT_THAT(table.next_window(), lasts(due));
    }
}

TEST(ResponseFuse, APlayerWhoCanAnswerIsShownSo) {
    const auto look_with = [](const std::string& hand) {
        FuseTable table({.hand = '"' + hand + '"'});
        table.until_asked();
        EXPECT_TRUE(table.rig.scene().fuse);
        return std::pair(table.rig.actor(table.rig.card(hand)).highlight, table.rig.scene().prompt);
    };
    EXPECT_THAT(look_with("Jab"),
                testing::Pair(ui::Highlight::able, testing::StartsWith("You can answer!")));
    EXPECT_THAT(look_with("Blast"),
                testing::Pair(ui::Highlight::none, testing::StartsWith("Nothing to answer")));
}

TEST(ResponseFuse, AKeyTheButtonOrReachingForACardStopsItWithOrWithoutAnAnswer) {
    const ui::Spot wait = ui::Spot::on(ui::Control::wait);
    const std::vector<std::function<void(Rig&, const std::string&)>> ways{
        [](Rig& rig, auto&) { rig.key(SDLK_SPACE); },
        [](Rig& rig, auto&) { Hand(rig, Device::keyboard).give(ui::Command::confirm); },
        [](Rig& rig, auto&) { Hand(rig, Device::gamepad).give(ui::Command::confirm); },
        [&](Rig& rig, auto&) { Hand(rig, Device::touch).click(wait); },
        [&](Rig& rig, auto&) {
            for (int clicks = 0; clicks < 2; ++clicks) rig.click(ui::layout::main_button.centre());
        },
        [](Rig& rig, auto& card) { rig.move(rig.where(rig.card(card))); }};
    for (const std::string card : {"Jab", "Blast"}) {
        for (const auto& stop : ways) {
            FuseTable table({.hand = '"' + card + '"'});
            table.until_asked();
            stop(table.rig, card);
            table.idle(4s);
            ASSERT_EQ(table.passes(), 0U) << card << ", way " << &stop - ways.data();
            table.rig.click(ui::Spot::on(ui::Control::pass));
            EXPECT_EQ(table.passes(), 1U);
        }
    }
}

TEST(ResponseFuse, APointerThatRestsOnAnInstantDoesNotStopIt) {
    FuseTable table({.hand = R"("Jab")"});
    table.rig.move(table.rig.where(table.rig.card("Jab")));
    EXPECT_THAT(table.next_window(), lasts(2500ms));
}

TEST(ResponseFuse, ItAlwaysStopsBeforeABlowThatIsPlainlyLethal) {
    for (const auto& [his, blow] :
         {std::pair{R"("battlefield": ["Lump"])", 2}, {R"("hand": ["Blast"])", 6}}) {
        for (const int health : {blow, blow + 1}) {
            FuseTable table({.health = health, .his = his});
            table.rig.click(ui::Spot::on(ui::Control::pass_for_turn));
            table.until([&] { return table.rig.model().takes_moves() || table.passes() > 0; });
            table.idle(5s);
            EXPECT_EQ(table.passes() == 0, health == blow) << his << " at " << health;
        }
    }
}

TEST(ResponseFuse, ATableWithoutOneStopsOnlyForAnAnswer) {
    for (const std::string card : {"Jab", "Blast"}) {
        FuseTable table({.hand = '"' + card + '"', .responses = ResponseWindow::when_able});
        table.until([&] { return table.rig.model().takes_moves() || table.passes() > 0; });
        table.idle(5s);
        EXPECT_EQ(table.passes() == 0, card == "Jab");
    }
}

class StrayClicks : public testing::Test {
protected:
    /// Bo's turn is ending, and Ana may respond.
    StrayClicks() {
        rig->staged->act({duel::ActionKind::end_turn});
        rig->settle();
    }

    std::unique_ptr<Rig> rig = Rig::at(
        R"("active": 1, "seats": [{"mana": 3, "max_mana": 3, "hand": ["Jab", "Lump"]}, {}])",
        std::string(fuse_cards));
};

TEST_F(StrayClicks, ASecondClickOnPassEndsNoTurnHoweverLateItComes) {
    const ui::Point button = ui::layout::main_button.centre();
    rig->click(button);
    rig->settle();
    rig->frame(3s);
    for (int clicks = 0; clicks < 2; ++clicks) rig->click(button);
    rig->settle();
    EXPECT_EQ(rig->staged->received.size(), 1U);
    EXPECT_THAT(rig->scene().prompt, testing::HasSubstr("played nothing"));
    rig->click(button);
    EXPECT_EQ(rig->staged->received.back().kind, duel::ActionKind::end_turn);
}

TEST_F(StrayClicks, PassForThisTurnActsAtOnceOnAWindowThatWasHeld) {
    rig->send(key_down(SDLK_SPACE));
    rig->settle();
    rig->send(key_up(SDLK_SPACE));
    rig->click(ui::Spot::on(ui::Control::pass_for_turn));
    rig->settle();
    EXPECT_EQ(rig->staged->received.size(), 1U);
}

}  // namespace
}  // namespace cardhall::test
