#include <gmock/gmock.h>

#include "tests/rig/rig.hpp"

namespace cardhall::test {
namespace {

using ui::Control;
using ui::Spot;

/// Each kind of choice, made with the mouse after playing a spell that asks it.
struct Choices : testing::Test {
    std::unique_ptr<Rig> rig;

    void cast(const std::string& effect, const std::string& own = "",
              const std::string& theirs = "") {
        rig = Rig::at(
            R"("seats": [{"hand": ["Question", "Alley Mouse", "Quarry Ox"])" + own + "}, {" +
                theirs + "}]",
            R"({"id": "q", "name": "Question", "type": "spell", "cost": 0, "abilities": [{"on": "played", "resolve": )" +
                effect + "}]}");
        rig->drag(rig->where(rig->card("Question")), {640, 380});
        rig->settle();
    }
    void pick(const Spot& spot) const {
        rig->click(spot);
        rig->settle();
    }
    [[nodiscard]] const duel::SideView& side(int seat) const {
        return rig->model().view().board[seat_at(static_cast<std::size_t>(seat))];
    }
    [[nodiscard]] std::string name(duel::CardId id) const {
        return rig->model().pool[id].name(Language::english);
    }
    [[nodiscard]] std::string shown(std::size_t option) const {
        return name(rig->actor(Spot::option(option)).card.id);
    }
};

TEST_F(Choices, ACardInTheHand) {
    cast(R"({"do": "discard", "target": {"zone": "hand", "side": "friendly", "pick": "chosen"}})");
    EXPECT_FALSE(rig->scene().dialog);
    rig->drag(rig->where(rig->card("Quarry Ox")), {640, 380});
    rig->settle();
    ASSERT_EQ(side(0).hand.size(), 1U);
    EXPECT_EQ(name(side(0).hand[0].id), "Alley Mouse");
}

TEST_F(Choices, UpToSeveralCardsOnTheTableAndThenDone) {
    cast(
        R"({"do": "destroy", "target": {"type": "creature", "pick": "chosen", "count": 3, "up_to": true}})",
        "", R"("battlefield": ["Toll Keeper", "Barrow Giant"])");
    pick(rig->card("Barrow Giant"));
    EXPECT_EQ(rig->actor(rig->card("Barrow Giant")).highlight, ui::Highlight::picked);
    pick(Spot::on(Control::done));
    ASSERT_EQ(side(1).battlefield.size(), 1U);
    EXPECT_EQ(name(side(1).battlefield[0].id), "Toll Keeper");
}

TEST_F(Choices, ACardInTheOtherHand) {
    cast(R"({"do": "discard", "target": {"zone": "hand", "side": "enemy", "pick": "chosen"}})", "",
         R"("hand": ["Brace", "Post Rider"])");
    EXPECT_EQ(shown(1), "Post Rider");
    pick(Spot::option(1));
    EXPECT_EQ(name(side(1).graveyard.at(0)), "Post Rider");
}

TEST_F(Choices, ACardOnTheSecondPageOfADeck) {
    cast(
        R"({"do": "search", "target": {"zone": "deck", "side": "friendly", "pick": "chosen"}})",
        R"(, "deck": ["Brace", "Post Rider", "Toll Keeper", "Barrow Giant", "Tin Courier", "Cliff Kestrel", "Road Slinger",
                       "Bronze Sentry", "Siege Tortoise", "Lantern Bearer", "Pennant Bearer", "Wandering Cook"])");
    pick(Spot::on(Control::next_page));
    const std::string wanted = shown(11);
    pick(Spot::option(11));
    EXPECT_EQ(name(side(0).hand.back().id), wanted);
}

TEST_F(Choices, AnOfferAfterALookAtTheTable) {
    cast(R"({"do": "discover", "from": {"type": "creature"}})");
    const std::string wanted = shown(2);
    pick(Spot::on(Control::peek));
    EXPECT_FALSE(rig->scene().dialog);
    pick(rig->card("Alley Mouse"));
    EXPECT_TRUE(rig->model().choice()) << "a card on the table is not an answer";
    pick(Spot::on(Control::peek));
    pick(Spot::option(2));
    EXPECT_EQ(name(side(0).hand.back().id), wanted);
}

TEST_F(Choices, TheOrderOfTheTopCards) {
    cast(R"([{"do": "look", "count": 3}, {"do": "draw", "count": 3}])",
         R"(, "deck": ["Brace", "Post Rider", "Toll Keeper"])");
    EXPECT_EQ(shown(2), "Toll Keeper");
    pick(Spot::option(2));
    EXPECT_EQ(shown(1), "Post Rider");
    pick(Spot::option(1));
    EXPECT_EQ(name(side(0).hand.at(2).id), "Toll Keeper");
    EXPECT_EQ(name(side(0).hand.at(3).id), "Post Rider");
    EXPECT_EQ(name(side(0).hand.at(4).id), "Brace");
}

TEST_F(Choices, OneOfSeveralEffects) {
    cast(R"({"do": "choose_one", "options": [{"do": "draw"}, {"do": "armor", "amount": 4}]})");
    pick(Spot::option(1));
    EXPECT_EQ(side(0).resources.armor, 4);
}

TEST(ChoiceForTheOpponent, IsLabelledFromTheirSide) {
    const auto rig = Rig::at(R"("seats": [{}, {"battlefield": ["Haggler"]}])",
                             R"({"id": "h", "name": "Haggler", "type": "relic", "cost": 0,
        "abilities": [{"on": "phase_entered", "phase": "end", "whose": "opponent", "resolve":
          {"do": "choose_one", "who": "opponent", "options": [{"do": "armor", "amount": 4},
            {"do": "damage", "target": "enemy_hero", "amount": 2}]}}]})");
    rig->click(Spot::on(Control::end_turn));
    rig->settle();
    EXPECT_THAT(
        rig->scene().buttons,
        testing::IsSupersetOf({testing::Field(&ui::Button::label, "Your opponent gains 4 armor."),
                               testing::Field(&ui::Button::label, "Deal 2 damage to your hero.")}));
}

TEST_F(Choices, YesAndNo) {
    cast(
        R"([{"do": "may", "then": {"do": "armor", "amount": 1}}, {"do": "may", "then": {"do": "armor", "amount": 2}}])");
    pick(Spot::on(Control::done));
    pick(Spot::option(0));
    EXPECT_EQ(side(0).resources.armor, 2);
}

TEST(Payments, TwoTargetsAndASacrificeAreEachPickedInTurn) {
    const auto rig = Rig::at(
        R"("seats": [{"hand": ["Offering"], "battlefield": ["Alley Mouse", "Toll Keeper"]}, {"battlefield": ["Quarry Ox", "Barrow Giant"]}])",
        R"({"id": "o", "name": "Offering", "type": "spell", "cost": 0, "extra_cost": {"sacrifice": {"type": "creature"}},
        "abilities": [{"on": "played", "targets": [{"side": "enemy", "type": "creature"}, {"side": "enemy", "type": "creature"}],
          "resolve": [{"do": "damage", "target": "target", "amount": 1}, {"do": "damage", "target": "second_target", "amount": 2}]}]})");
    for (const char* name : {"Offering", "Barrow Giant", "Quarry Ox", "Toll Keeper"}) {
        EXPECT_THAT(rig->staged->received, testing::IsEmpty());
        rig->click(rig->card(name));
    }
    rig->settle();
    EXPECT_EQ(rig->actor(rig->card("Barrow Giant")).card.health, 7 - 1);
    EXPECT_EQ(rig->actor(rig->card("Quarry Ox")).card.health, 5 - 2);
    EXPECT_EQ(rig->model().view().board[Seat{0}].battlefield.size(), 1U);
}

TEST(Piles, AGraveyardOpensAndBlocksTheTableUntilItIsClosed) {
    const auto rig = Rig::at(R"("seats": [{}, {"graveyard": ["Brace", "Quarry Ox"]}])");
    const ui::Point end_turn = rig->where(Spot::on(Control::end_turn));
    rig->click(Spot{.kind = Spot::Kind::pile, .zone = duel::Zone::graveyard, .seat = Seat{1}});
    EXPECT_EQ(rig->model().pool[rig->actor(Spot::option(0)).card.id].name(Language::english),
              "Quarry Ox");
    rig->click(end_turn);
    EXPECT_THAT(rig->staged->received, testing::IsEmpty());
    rig->click(Spot::on(Control::close));
    rig->click(end_turn);
    EXPECT_EQ(rig->staged->received.size(), 1U);
}

}  // namespace
}  // namespace cardhall::test
