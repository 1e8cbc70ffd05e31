#include <set>

#include "tests/rig/text_checks.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/ui/platform/headless.hpp"
#include "ui/games/duel/art/backdrops.hpp"
#include "ui/games/duel/art/card_painter.hpp"
#include "ui/games/duel/table/mat.hpp"
#include "ui/widgets/title_picture.hpp"

namespace cardhall::ui {
namespace {

struct Faces : test::Headless {
    Painter painter{canvas};
    CardPainter cards{canvas, painter};
    FaceSpec spec{.name = "Ridge Wolf",
                  .type_line = "Creature",
                  .rules = {{"Guard.", true}},
                  .glyph = "wolf-head",
                  .backdrop = "peaks"};
    Pose pose{{300, 300}, hand_card_size};

    void frame(std::span<const Gem> gems = {}) {
        canvas.begin_frame();
        cards.draw(spec, FaceForm::card, pose, gems);
    }
    std::vector<std::uint32_t> settled(std::span<const Gem> gems = {}) {
        frame(gems);
        for (int round = 0; round < 10 && painter.busy(); ++round) {
            painter.wait();
            frame(gems);
        }
        EXPECT_FALSE(painter.busy());
        return shot().cells;
    }
};

TEST_F(Faces, AStandInShowsUntilTheFaceIsComposed) {
    frame();
    EXPECT_TRUE(painter.busy());
    EXPECT_NE(pixel(300, 300), pixel(0, 0));
    const Image stand_in = shot();
    EXPECT_TRUE(settled() != stand_in.cells);
    pose.centre.x += 50;
    frame();
    EXPECT_FALSE(painter.busy());
}

TEST_F(Faces, OnlyTheRestingPoseIsComposed) {
    pose.angle = 5;
    settled();
    for (const float growth : {1.1F, 1.2F, 1.3F, 1.4F}) {
        canvas.begin_frame();
        cards.draw(spec, FaceForm::card,
                   {{{200, 200}, hand_card_size * growth, 20 * growth}, pose});
        EXPECT_FALSE(painter.busy());
    }
}

TEST_F(Faces, ATurnedCardIsComposedTurned) {
    pose.angle = 30;
    settled();
    const auto is_on_card = [&](Point offset) {
        const Point at = pose.box().at(offset);
        return pixel(nearest_int(at.x), nearest_int(at.y)) != pixel(0, 0);
    };
    EXPECT_TRUE(is_on_card({52, 76}) && is_on_card({-52, -76}));
    EXPECT_FALSE(is_on_card({72, 0}) || is_on_card({0, -96}));
}

TEST_F(Faces, ACardsOwnPictureShowsAndABadOneFallsBackOnItsGlyph) {
    const test::ScratchFolder folder;
    const auto with_glyph = settled();
    spec.image = folder.write("bad.png", "not a picture").string();
    EXPECT_TRUE(settled() == with_glyph);

    canvas.begin_frame();
    canvas.fill(table_area, 0, rgb(0x00ff00));
    static_cast<void>(shot());
    spec.image = (folder.path() / "green.png").string();
    ASSERT_TRUE(window->save_screenshot(spec.image));
    settled();
    EXPECT_EQ(pixel(300, 255), 0x00ff00U);
}

TEST_F(Faces, TheBackTellsNothingOfTheFace) {
    pose.flip = 1;
    const auto back = settled();
    spec = {.name = "Other", .colour = rgb(0x922a1a)};
    EXPECT_TRUE(settled(std::array{Gem{GemKind::cost, 3}}) == back);
}

TEST_F(Faces, NumbersChangeWithoutComposing) {
    const auto before = settled(std::array{Gem{GemKind::health, 5}});
    frame(std::array{Gem{GemKind::health, -1234}});
    EXPECT_FALSE(painter.busy());
    EXPECT_TRUE(shot().cells != before);
}

TEST_F(Faces, StandInsAreNeverBusy) {
    Painter plain(canvas, Pictures::stand_ins);
    canvas.begin_frame();
    plain.draw(duel_mat());
    CardPainter(canvas, plain).draw(spec, FaceForm::piece, pose);
    EXPECT_FALSE(plain.busy());
}

TEST_F(Faces, SceneryCoversAWindowOfAnyAspect) {
    for (const PixelSize size : {PixelSize{400, 100}, PixelSize{100, 400}}) {
        window->resize(size);
        for (const Scenery& scenery : {duel_mat(), title_picture()}) {
            for (int round = 0; round < 3; ++round) {
                canvas.begin_frame();
                canvas.fill(canvas.viewport().visible(), 0, rgb(0xff00ff));
                painter.draw(scenery);
                painter.wait();
            }
            EXPECT_FALSE(painter.busy());
            EXPECT_EQ(std::ranges::count(shot().cells, 0xffff00ffU), 0);
        }
    }
}

TEST_F(Faces, EveryDesignComposesAtAnySizeWithUnknownArt) {
    FaceComposer composer(*fonts, *glyphs);
    EXPECT_TRUE(glyphs->has(spec.glyph));
    spec.glyph = spec.backdrop = "no such thing";
    EXPECT_FALSE(glyphs->has(spec.glyph));
    for (const FrameKind kind : enum_values<FrameKind>) {
        spec.frame = kind;
        for (const Design design :
             {Design::large_card, Design::small_card, Design::tucked_card, Design::cover,
              Design::piece, Design::portrait, Design::button, Design::wordy_card}) {
            for (const PixelSize size : {PixelSize{1, 1}, PixelSize{30, 42}}) {
                const Image image = composer.compose(spec, design, size).image;
                EXPECT_GT(unpack(image.get(image.width / 2, image.height / 2)).alpha, 0.9F);
                EXPECT_LT(unpack(image.get(0, 0)).alpha, 0.1F);
            }
        }
    }
}

TEST_F(Faces, TellsWhetherTextFits) {
    spec.rules = {{"When played, if you control a relic, draw 3 cards, then discard 2 cards."}};
    EXPECT_TRUE(test::text_fits(*fonts, spec));
    EXPECT_TRUE(test::text_fits(*fonts, spec, hand_card_size));
    spec.rules.resize(8, spec.rules.front());
    EXPECT_FALSE(test::text_fits(*fonts, spec));
}

TEST(Backdrops, AllDiffer) {
    std::set<std::vector<float>> seen;
    for (const Backdrop backdrop : enum_values<Backdrop>) {
        EXPECT_EQ(backdrop_named(name_of(backdrop)), backdrop);
        EXPECT_TRUE(seen.insert(render_backdrop(backdrop, 0, {16, 12}).cells).second);
    }
}

}  // namespace
}  // namespace cardhall::ui
