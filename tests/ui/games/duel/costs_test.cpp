// Costs, and abilities out of play, at the table.
#include <gmock/gmock.h>

#include "tests/rig/rig.hpp"

namespace cardhall::test {
namespace {

using ui::Spot;

constexpr std::string_view costly_cards = R"([
    {"id": "fuse", "name": "Test Fuse", "type": "spell", "cost": 1, "extra_cost": {"x": true},
     "abilities": {"on": "played", "targets": {"type": "character"},
                   "resolve": {"do": "damage", "target": "target", "amount": "x"}}},
    {"id": "archer", "name": "Test Archer", "type": "creature", "cost": 1, "attack": 1, "health": 1,
     "optional_cost": {"mana": 2},
     "abilities": {"on": "played", "check": {"paid": true}, "targets": {"type": "hero"},
                   "resolve": {"do": "damage", "target": "target", "amount": 3}}},
    {"id": "idol", "name": "Test Idol", "type": "creature", "cost": 0, "attack": 9, "health": 9,
     "extra_cost": {"sacrifice": {"type": "creature", "count": 2}}},
    {"id": "spare", "name": "Test Spare", "type": "creature", "cost": 9, "attack": 1, "health": 1,
     "abilities": [
       {"in": "hand", "activate": {"cost": 1, "extra_cost": {"discard": "self"}},
        "resolve": {"do": "armor", "amount": 2}},
       {"in": "graveyard", "activate": {"cost": 1, "extra_cost": {"exile": "self"}},
        "targets": {"type": "hero"}, "resolve": {"do": "damage", "target": "target", "amount": 4}}]},
    {"id": "conjure", "name": "Test Conjure", "type": "spell", "cost": 0,
     "abilities": {"on": "played", "resolve": {"do": "pay", "mana": 1, "then": {"do": "cast", "card": "trip"}}}},
    {"id": "trip", "name": "Test Trip", "type": "spell", "cost": 0,
     "abilities": {"on": "played", "targets": {"type": "creature"},
                   "resolve": {"do": "exhaust", "target": "target"}}}])";

struct Costs : testing::Test {
    static constexpr ui::Point cloth{640, 380};

    void lay(const std::string& own, const std::string& theirs = "") {
        rig = Rig::at(R"("seats": [{"mana": 5, )" + own + "}, {" + theirs + "}]",
                      std::string(costly_cards));
    }
    void press(const Spot& spot) const {
        rig->click(spot);
        rig->settle();
    }
    [[nodiscard]] const duel::SideView& own() const { return rig->model().view().board[Seat{0}]; }
    [[nodiscard]] int enemy_health() const {
        return rig->model().view().board[Seat{1}].hero.at(0).health;
    }
    [[nodiscard]] std::vector<std::string> answers() const {
        std::vector<std::string> labels;
        for (const ui::Button& button : rig->scene().buttons) {
            if (button.spot.kind == Spot::Kind::number) labels.push_back(button.label);
        }
        return labels;
    }

    std::unique_ptr<Rig> rig;
};

TEST_F(Costs, XIsAskedForAfterTheTargetAndPreviewed) {
    lay(R"("hand": ["Test Fuse"])");
    rig->drag(rig->where(rig->card("Test Fuse")), rig->where(rig->hero(Seat{1})));
    EXPECT_THAT(answers(), testing::ElementsAre("X = 0", "X = 1", "X = 2", "X = 3", "X = 4"));
    rig->move(rig->where(Spot::number(3)));
    rig->frame();
    ASSERT_TRUE(rig->model().aimed);
    EXPECT_EQ(rig->model().aimed->preview.cards.at(0).after.health, 27);
    press(Spot::number(3));
    EXPECT_EQ(enemy_health(), 27);
    EXPECT_EQ(own().resources.mana, 1);
}

TEST_F(Costs, XIsChosenWithTheKeyboard) {
    lay(R"("hand": ["Test Fuse"])");
    rig->drag(rig->where(rig->card("Test Fuse")), rig->where(rig->hero(Seat{1})));
    EXPECT_THAT(rig->table().focus_stops(), testing::SizeIs(5));
    for (const SDL_Keycode key : {SDLK_RIGHT, SDLK_RETURN}) rig->key(key);
    rig->settle();
    EXPECT_THAT(own().hand, testing::IsEmpty());
    EXPECT_EQ(30 - enemy_health(), 4 - own().resources.mana);
}

TEST_F(Costs, AnOptionalCostIsAskedForBeforeTheTargetThatItBrings) {
    lay(R"("hand": ["Test Archer", "Test Archer"])");
    rig->drag(rig->where(rig->card("Test Archer")), cloth);
    EXPECT_THAT(answers(), testing::ElementsAre("Play it as it is", "Also pay 2 extra mana"));
    press(Spot::number(0));
    EXPECT_EQ(own().resources.mana, 4);
    rig->drag(rig->where(Spot::on(own().hand.at(0).handle)), cloth);
    press(Spot::number(1));
    press(rig->hero(Seat{1}));
    EXPECT_EQ(enemy_health(), 27);
    EXPECT_EQ(own().resources.mana, 1);
}

TEST_F(Costs, SeveralCardsArePickedInAnyOrder) {
    lay(R"("hand": ["Test Idol"], "battlefield": ["Alley Mouse", "Quarry Ox", "Toll Keeper"])");
    rig->drag(rig->where(rig->card("Test Idol")), cloth);
    press(rig->card("Toll Keeper"));
    EXPECT_EQ(rig->actor(rig->card("Toll Keeper")).highlight, ui::Highlight::picked);
    press(rig->card("Alley Mouse"));
    std::vector<std::string> left;
    for (const duel::CardView& card : own().battlefield)
        left.push_back(rig->model().pool[card.id].name(Language::english));
    EXPECT_THAT(left, testing::UnorderedElementsAre("Quarry Ox", "Test Idol"));
}

TEST_F(Costs, ACardIsUsedFromTheHandAndThenFromTheGraveyard) {
    lay(R"("hand": ["Test Spare"], "graveyard": ["Quarry Ox"])");
    press({Spot::Kind::ability, rig->card("Test Spare").card});
    EXPECT_EQ(own().resources.armor, 2);
    press(Spot::graveyard_of(Seat{0}, Spot::Kind::ability));
    EXPECT_EQ(rig->actor(Spot::option(0)).highlight, ui::Highlight::able);
    EXPECT_EQ(rig->actor(Spot::option(1)).highlight, ui::Highlight::none);
    press(Spot::option(0));
    press(rig->hero(Seat{1}));
    EXPECT_EQ(enemy_health(), 26);
    EXPECT_THAT(own().pile(duel::Zone::exile), testing::SizeIs(1));
}

TEST_F(Costs, AnEffectIsPaidAndItsSpellAimedOnTheTable) {
    lay(R"("hand": ["Test Conjure"])", R"("battlefield": ["Alley Mouse", "Quarry Ox"])");
    rig->drag(rig->where(rig->card("Test Conjure")), cloth);
    rig->settle();
    press(Spot::option(0));
    EXPECT_FALSE(rig->scene().dialog);
    press(rig->card("Quarry Ox"));
    EXPECT_EQ(own().resources.mana, 4);
    EXPECT_GT(rig->actor(rig->card("Quarry Ox")).pose.angle, 0);
    EXPECT_EQ(rig->actor(rig->card("Alley Mouse")).pose.angle, 0);
}

}  // namespace
}  // namespace cardhall::test
