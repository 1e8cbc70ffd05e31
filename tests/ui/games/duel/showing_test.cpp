#include <gmock/gmock.h>

#include "tests/rig/full_board.hpp"
#include "tests/rig/sdl_events.hpp"

namespace cardhall::test {
namespace {

using ui::Control;
using ui::Spot;
using namespace std::chrono_literals;

std::unique_ptr<Rig> with_a_dart(const std::string& art = "{}") {
    return Rig::at(
        R"("seats": [{"mana": 4, "hand": ["Dart", "Quarry Ox", "Barrow Giant"]}, {"battlefield": ["Alley Mouse"]}])",
        R"({"id": "dart", "name": "Dart", "type": "spell", "faction": "tide", "cost": 0, "art": )" +
            art + R"(,
        "abilities": [{"on": "played", "targets": [{"type": "character"}],
                       "resolve": {"do": "damage", "target": "target", "amount": 21}}]})");
}

ui::Time heard_at(const Rig& rig, Sound sound) {
    return rig.client().app().drawing.speaker.last_played(sound).value();
}

using Tally = std::map<std::string, std::vector<int>>;

Tally tally_of(const Rig& rig) {
    Tally tally;
    for (const ui::TallyLine& line : rig.table().tally()) tally[line.label] = line.by_seat;
    return tally;
}

TEST(Showing, TheLogQuotesARuleThatACardGives) {
    const auto rig = Rig::at(R"("seats": [{"mana": 1, "hand": ["Bellows Apprentice"]}, {}])");
    rig->drag(rig->where(rig->card("Bellows Apprentice")), {640, 380});
    rig->settle();
    EXPECT_THAT(rig->model().log.back().text,
                testing::AllOf(testing::StartsWith("Bellows Apprentice gives "),
                               testing::EndsWith(": “Your next weapon costs 1 less.”")));
}

TEST(Showing, TheLogGivesWhatEachBuffAddsAndNotTheSum) {
    const auto rig = Rig::at(
        R"("seats": [{"hand": ["Drill", "Drill"], "battlefield": ["Quarry Ox"]}, {}])",
        R"({"id": "drill", "name": "Drill", "type": "spell", "cost": 0, "abilities": [{"on": "played", "resolve": [
            {"do": "buff", "target": {"type": "creature"}, "attack": 1},
            {"do": "buff", "target": {"type": "creature"}, "health": 2}]}]})");
    for (int cast = 0; cast < 2; ++cast) {
        rig->drag(rig->where(rig->card("Drill")), {900, 380});
        rig->settle();
    }
    for (const char* line :
         {"Drill changes Quarry Ox (+1 attack).", "Drill changes Quarry Ox (+2 health)."})
        EXPECT_EQ(std::ranges::count(rig->model().log, line, &ui::LogLine::text), 2) << line;
}

TEST(Showing, AProjectileFliesForOneTweenBeforeItsDamageShows) {
    const auto rig = with_a_dart(R"({"effect": "lightning"})");
    rig->drag(rig->where(rig->card("Dart")), rig->where(rig->hero(Seat{1})));
    while (!rig->heard(Sound::lightning)) rig->frame(1ms);
    rig->frame(179ms);
    EXPECT_EQ(rig->actor(rig->hero(Seat{1})).card.health, 30);
    rig->frame(1ms);
    EXPECT_EQ(rig->actor(rig->hero(Seat{1})).card.health, 9);
    EXPECT_EQ(heard_at(*rig, Sound::hit) - heard_at(*rig, Sound::lightning), 180ms);
    EXPECT_FALSE(rig->heard(Sound::heartbeat)) << "it is not the player who is in danger";
}

TEST(Showing, ACardSoundsAsItSaysOrElseAsItsFaction) {
    for (const auto& [art, sound] : {std::pair{R"({"sound": "horn"})", Sound::horn},
                                     {"{}", Sound::water},
                                     {R"({"effect": "custard"})", Sound::water}}) {
        const auto rig = with_a_dart(art);
        rig->drag(rig->where(rig->card("Dart")), rig->where(rig->card("Alley Mouse")));
        rig->settle();
        EXPECT_TRUE(rig->heard(sound)) << art;
        EXPECT_TRUE(rig->heard(Sound::death));
    }
}

TEST(Showing, EachTurnOfAMatchHasItsSound) {
    const auto rig = with_a_dart();
    const auto expect_to_sound = [&](Sound sound, const auto& input) {
        EXPECT_FALSE(rig->heard(sound)) << name_of(sound);
        input();
        rig->settle();
        EXPECT_TRUE(rig->heard(sound)) << name_of(sound);
    };
    expect_to_sound(Sound::refusal, [&] { rig->click(rig->card("Barrow Giant")); });
    expect_to_sound(Sound::play, [&] {
        rig->drag(rig->where(rig->card("Quarry Ox")), ui::layout::cloth.centre());
    });
    expect_to_sound(Sound::heartbeat, [&] {
        rig->drag(rig->where(rig->card("Dart")), rig->where(rig->hero(Seat{0})));
    });
    rig->click(Spot::on(Control::end_turn));
    rig->settle();
    expect_to_sound(Sound::your_turn, [&] { rig->staged->act({duel::ActionKind::end_turn}); });
    EXPECT_GT(heard_at(*rig, Sound::deal), heard_at(*rig, Sound::your_turn));
    expect_to_sound(Sound::victory, [&] { rig->staged->concede_for(Seat{1}); });
}

TEST(Showing, TheResultCountsWhatEachSeatDid) {
    const auto rig = with_a_dart();
    rig->drag(rig->where(rig->card("Dart")), rig->where(rig->card("Alley Mouse")));
    rig->settle();
    rig->staged->concede();
    rig->settle();
    EXPECT_EQ(tally_of(*rig), (Tally{{"Health left", {30, 30}},
                                     {"Cards played", {1, 0}},
                                     {"Damage taken", {0, 0}},
                                     {"Creatures lost", {0, 1}}}));
    EXPECT_TRUE(rig->heard(Sound::defeat));
}

TEST(Showing, TheResultCountsTheDamageThatAHeroTook) {
    const auto rig = with_a_dart();
    rig->drag(rig->where(rig->card("Dart")), rig->where(rig->hero(Seat{1})));
    rig->settle();
    EXPECT_EQ(tally_of(*rig).at("Health left"), (std::vector{30, 9}));
    EXPECT_EQ(tally_of(*rig).at("Damage taken"), (std::vector{0, 21}));
}

TEST(Showing, TheSettingsDecideHowLongACardIsInTheAir) {
    using enum ui::AnimationSpeed;
    for (const auto& [speed, time] :
         {std::pair{slow, 300ms}, {normal, 180ms}, {fast, 120ms}, {fastest, 60ms}}) {
        const auto rig = with_a_dart();
        rig->settings().animation_speed = speed;
        const Spot ox = rig->card("Quarry Ox");
        const ui::Pose home = rig->actor(ox).pose;
        rig->drag(home.centre, {20, 20});
        rig->frame(time - 2ms);
        EXPECT_NE(rig->actor(ox).pose, home);
        rig->frame(3ms);
        EXPECT_EQ(rig->actor(ox).pose, home);
    }
}

TEST(Showing, WithReducedMotionNothingIsEverOnItsWay) {
    const auto rig = full_board();
    rig->settings().reduced_motion = true;
    const int health = rig->actor(rig->card("Gilt-Scaled Miser")).card.health;
    const ui::Point place = rig->actor(rig->card("Shoal Singer")).pose.centre;
    rig->drag(place, rig->where(rig->card("Gilt-Scaled Miser")));
    while (!rig->heard(Sound::hit)) {
        EXPECT_EQ(rig->actor(rig->card("Shoal Singer")).pose.centre, place);
        rig->frame(10ms);
    }
    EXPECT_LT(rig->actor(rig->card("Gilt-Scaled Miser")).card.health, health);
    for (int i = 0; i < 60; ++i, rig->frame(10ms)) {
        for (const ui::Actor& actor : rig->scene().actors)
            EXPECT_EQ(actor.pose, actor.stance().rest);
    }
}

TEST(Showing, ADragSurvivesAResize) {
    const auto rig = with_a_dart();
    const Spot ox = rig->card("Quarry Ox");
    rig->press(rig->where(ox));
    rig->move({500, 300});
    for (const ui::PixelSize size : {ui::PixelSize{800, 900}, {1920, 600}}) {
        rig->window().resize(size);
        rig->frame();
        ASSERT_TRUE(rig->model().draft);
        rig->move({700, 340});
        EXPECT_LT(length(rig->actor(ox).pose.centre - ui::Point{700, 340}), 1.5F);
        EXPECT_EQ(rig->window().capture()->size(), size);
    }
    rig->release({700, 340});
    rig->settle();
    EXPECT_EQ(rig->model().view().board[Seat{0}].battlefield.size(), 1U);
}

TEST(Showing, ATableAtRestDrawsNothingAndADragDrawsLittle) {
    const auto rig = full_board();
    rig->drag(rig->where(rig->card("White Squall")), ui::layout::cloth.centre());
    rig->wait_for_pictures();
    for (int i = 0; i < 50; ++i) rig->frame(100ms);
    EXPECT_FALSE(rig->frame());

    rig->press(rig->where(rig->card("Hailstone")));
    rig->move({400, 500});
    rig->settle();
    rig->move({404, 498});
    int pixels = 0;
    for (const ui::PixelRect area : rig->client().app().drawing.canvas.damage())
        pixels += area.width * area.height;
    EXPECT_THAT(pixels, testing::AllOf(testing::Gt(0), testing::Lt(1280 * 720 / 20)));
}

TEST(Showing, DrawingOnlyWhatChangedGivesTheSamePixelsAsDrawingAll) {
    const auto rig = full_board({.size = {640, 400}, .pictures = ui::Pictures::composed});
    ui::Canvas& canvas = rig->client().app().drawing.canvas;
    RandomStream random(RandomKey::from_seed(3, "damage"));
    rig->wait_for_pictures();
    rig->drag(rig->where(rig->card("White Squall")), ui::layout::cloth.centre());
    for (int round = 0; round < 40; ++round) {
        for (int step = 0; step < 4; ++step) {
            rig->move(
                {static_cast<float>(random.below(1280)), static_cast<float>(random.below(720))});
            rig->frame(17ms);
        }
        if (round == 25) rig->press(rig->where(rig->card("Hailstone")));
        const ui::Image patched = rig->window().capture().value();
        canvas.forget();
        canvas.end_frame();
        canvas.show();
        ASSERT_TRUE(rig->window().capture()->cells == patched.cells) << round;
    }
}

}  // namespace
}  // namespace cardhall::test
