#include <gtest/gtest.h>

#include "ui/scene/animator.hpp"
#include "ui/scene/hit_scene.hpp"
#include "ui/scene/input_lock.hpp"

namespace cardhall::ui {
namespace {

using namespace std::chrono_literals;

enum class Thing : std::uint8_t { board, card, other, veil };

constexpr Rect square{0, 0, 100, 100};
constexpr Point middle = square.centre();

TEST(HitScene, ATransparentLayerOverADropTargetDoesNotTakeTheDrop) {
    HitScene<Thing> scene;
    scene.add({Thing::board, square, Role::drop_target});
    scene.add({Thing::veil, square.inset(-500), Role::decoration, Layer::dialog});
    scene.add({Thing::card, square, Role::drop_target, Layer::dragged});
    EXPECT_EQ(scene.drop_at(middle), Thing::board);
    EXPECT_EQ(scene.target_at(middle), Thing::board);
    EXPECT_FALSE(scene.drop_at({150, 50}));
}

TEST(HitScene, DuringADragOnlyLegalPlacesAnswer) {
    HitScene<Thing> scene;
    scene.add({Thing::board, square.inset(-50), Role::drop_zone});
    scene.add({Thing::card, square, Role::target});
    EXPECT_EQ(scene.drop_at(middle), Thing::board);
    EXPECT_EQ(scene.target_at(middle), Thing::card);
    EXPECT_FALSE(scene.target_at({120, 50}));
}

TEST(HitScene, LayerOutranksOrderAndADialogStopsWhatIsUnderIt) {
    HitScene<Thing> scene;
    scene.add({Thing::card, square, Role::drop_target, Layer::cards, 9});
    scene.add({Thing::board, square, Role::target, Layer::cards, 1});
    EXPECT_EQ(scene.target_at(middle), Thing::card);
    scene.add({Thing::veil, square, Role::blocker, Layer::dialog});
    scene.add({Thing::other, square.inset(40), Role::target, Layer::dialog});
    EXPECT_EQ(scene.target_at(middle), Thing::other);
    EXPECT_FALSE(scene.target_at({5, 5}));
    EXPECT_FALSE(scene.drop_at(middle));
}

TEST(HitScene, GoesByTheTrueShape) {
    HitScene<Thing> scene;
    scene.add({Thing::card, {{0, 0}, {20, 200}, 45}, Role::target});
    EXPECT_TRUE(scene.target_at({60, -60}));
    EXPECT_FALSE(scene.target_at({60, 60}));
    EXPECT_FALSE(scene.target_at({0, -90}));
    scene.clear();
    scene.add(
        {.id = Thing::card, .box = square, .role = Role::target, .outline = Outline::ellipse});
    EXPECT_TRUE(scene.target_at({50, 2}));
    EXPECT_FALSE(scene.target_at({10, 10}));
}

constexpr Pose home{{0, 0}, {10, 10}};
constexpr Pose away{{800, 0}, {20, 20}, 30, 0.5F, 1};

TEST(Animator, ATweenEndsAtExactly180MillisecondsAtAnyFrameRate) {
    for (const Time frame : {1ms, 7ms, 16ms, 33ms, 179ms, 500ms}) {
        Animator<Thing> animator;
        animator.place(Thing::card, home);
        for (Time now = 1000ms; now < 1180ms; now += frame) {
            animator.move(Thing::card, away, now);
            EXPECT_TRUE(animator.busy(now));
        }
        EXPECT_TRUE(animator.moving(Thing::card, 1179ms));
        EXPECT_FALSE(animator.busy(1180ms));
        EXPECT_EQ(animator.pose(Thing::card, 1180ms), away);
    }
}

TEST(Animator, EasesOutAndRetargetsFromWhereItIs) {
    Animator<Thing> animator;
    animator.place(Thing::card, home);
    animator.move(Thing::card, away, 0ms);
    animator.move(Thing::card, home, 90ms);
    EXPECT_FLOAT_EQ(animator.pose(Thing::card, 90ms)->centre.x, 700);  // 7/8 of the way
    EXPECT_TRUE(animator.busy(269ms));
    EXPECT_EQ(animator.pose(Thing::card, 270ms), home);
    animator.remove_if([](Thing thing) { return thing == Thing::card; });
    EXPECT_FALSE(animator.pose(Thing::card, 270ms));
}

TEST(Animator, HurriesWithoutAJump) {
    Animator<Thing> animator;
    animator.place(Thing::card, home);
    animator.move(Thing::card, away, 0ms);
    animator.set_speed(3, 90ms);
    EXPECT_FLOAT_EQ(animator.pose(Thing::card, 90ms)->centre.x, 700);
    EXPECT_TRUE(animator.busy(119ms));
    EXPECT_FALSE(animator.busy(120ms));
}

TEST(InputLock, NothingIsSentUntilTheAnimationEnds) {
    InputLock lock;
    Animator<Thing> animator;
    animator.place(Thing::card, home);
    std::vector<Time> sent;
    for (Time now = 0ms; now <= 220ms; ++now) {
        if (now == 40ms) {
            lock.answered(now);
            animator.move(Thing::card, away, now);
        }
        EXPECT_FALSE(lock.update(now, animator.busy(now)));
        if (lock.try_send(now)) sent.push_back(now);
    }
    EXPECT_EQ(sent, (std::vector{0ms, 220ms}));
}

TEST(InputLock, AlwaysEnds) {
    InputLock lock;
    ASSERT_TRUE(lock.try_send(0ms));
    EXPECT_FALSE(lock.update(InputLock::answer_timeout - 1ms, false));
    EXPECT_EQ(lock.stage(), MoveStage::awaiting_authority);
    EXPECT_TRUE(lock.update(InputLock::answer_timeout, false));
    lock.answered(20s);
    ASSERT_TRUE(lock.try_send(20s));
    lock.answered(20s);
    EXPECT_FALSE(lock.update(20s + InputLock::animation_timeout, true));
    EXPECT_TRUE(lock.idle());
}

}  // namespace
}  // namespace cardhall::ui
