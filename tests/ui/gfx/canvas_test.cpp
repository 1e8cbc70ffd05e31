#include <SDL_image.h>
#include <gmock/gmock.h>

#include "engine/core/random.hpp"
#include "engine/core/unicode.hpp"
#include "tests/rig/text_checks.hpp"
#include "tests/support/languages.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/ui/platform/headless.hpp"
#include "ui/gfx/text_layout.hpp"

namespace cardhall::ui {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Drawing = test::Headless;
using Typesetting = test::Headless;

std::vector<std::string> lines_of(const TextLayout& layout) {
    std::vector<std::string> lines;
    for (const TextLine& line : layout.lines) {
        lines.emplace_back();
        for (const TextRun& run : line.runs) lines.back() += encode_utf8(run.text);
    }
    return lines;
}

TEST(Viewport, RoundTripsAndShowsTheWholeTableInAnyWindow) {
    RandomStream random(RandomKey::from_seed(1, "viewport"));
    const auto some = [&](std::size_t most) { return static_cast<float>(random.below(most)); };
    for (int round = 0; round < 500; ++round) {
        const Size window{200 + some(3000), 200 + some(2000)};
        const Viewport viewport(window, window * (1 + some(3) / 2));
        const Point point{some(1280), some(720)};
        EXPECT_LT(length(viewport.to_table(viewport.to_window(point)) - point), 0.01F);
        EXPECT_LT(length(viewport.to_window(table_area.centre()) -
                         Point{window.width / 2, window.height / 2}),
                  1);
        const Rect visible = viewport.visible();
        EXPECT_NEAR(std::min(visible.width / 1280, visible.height / 720), 1, 0.001);
    }
}

TEST(Cache, DropsWhatWasUnusedLongest) {
    Cache<Image> cache(1000);
    const auto make = [] { return Image({10, 10}); };
    for (const char* key : {"a", "b", "a", "c"}) cache.get(key, make);
    EXPECT_TRUE(cache.find("a") && cache.find("c"));
    EXPECT_FALSE(cache.find("b"));
}

TEST(Cache, KeepsWhatIsOnScreenEvenPastItsBudget) {
    Cache<Image> cache(1000);
    const auto make = [] { return Image({10, 10}); };
    cache.begin_frame();
    for (const char* key : {"a", "b", "c"}) cache.get(key, make);
    cache.begin_frame();
    cache.get("d", make);
    EXPECT_TRUE(cache.peek("a"));
    cache.begin_frame();
    cache.get("e", make);
    EXPECT_FALSE(cache.peek("a") || cache.peek("c"));
    EXPECT_TRUE(cache.peek("d"));
}

TEST(Fonts, AMissingFileIsNamed) {
    const test::ScratchFolder folder;
    EXPECT_THAT(in_english(Fonts::load(folder.path()).error()), HasSubstr("title.woff"));
    folder.write("fonts/title.woff", "not a font");
    EXPECT_THAT(in_english(Fonts::load(folder.path()).error()), HasSubstr("not a usable font"));
}

TEST_F(Typesetting, TextIsLaidOutAsTyped) {
    for (const Font font :
         {Font::title, Font::rules, Font::rules_bold, Font::menu, Font::menu_bold}) {
        for (const std::string typed : {"%s%n", "a##b", "{0}", "<b>", "小明"}) {
            EXPECT_THAT(lines_of(lay_out(*fonts, {{typed}}, {.font = font}, {200, 40})),
                        ElementsAre(typed));
            for (const char32_t character : decode_utf8(typed))
                EXPECT_TRUE(test::has_glyph(*fonts, font, character));
        }
        // No font here has Linear B.
        EXPECT_FALSE(test::has_glyph(*fonts, font, U'\U00010000'));
    }
}

TEST_F(Typesetting, BreaksAtSpacesAndNeverBeforeChinesePunctuation) {
    EXPECT_THAT(lines_of(lay_out(*fonts, {{"Guard ", true}, {"the gate\nnow"}},
                                 {.align = Align::start}, {85, 99})),
                ElementsAre("Guard the", "gate", "now"));
    EXPECT_THAT(lines_of(lay_out(*fonts, {{"抽一张牌。"}}, {}, {66, 99})),
                ElementsAre("抽一张", "牌。"));
    EXPECT_THAT(lines_of(lay_out(*fonts, {{"Gain +1/+1."}}, {}, {76, 99})),
                ElementsAre("Gain", "+1/+1."));
    EXPECT_THAT(lines_of(lay_out(*fonts, {{"造成2点"}}, {}, {50, 99})), ElementsAre("造成", "2点"));
}

TEST_F(Typesetting, CentredTextStrandsNoCharacter) {
    EXPECT_THAT(lines_of(lay_out(*fonts, {{"发光的牌可以打出或攻击。"}}, {}, {165, 99})),
                ElementsAre("发光的牌可以打", "出或攻击。"));
}

TEST_F(Typesetting, ShrinksAndThenCutsWithAnEllipsis) {
    const Spans text{{"A rather long name for so small a box"}};
    const TextLayout shrunk = lay_out(*fonts, text, {.size = 30, .min_size = 8}, {150, 40});
    EXPECT_TRUE(shrunk.fits);
    EXPECT_LT(shrunk.font_size, 30);
    const TextLayout cut = lay_out(*fonts, text, {.wrap = false}, {80, 99});
    EXPECT_FALSE(cut.fits);
    EXPECT_THAT(lines_of(cut), ElementsAre(testing::EndsWith("…")));
    EXPECT_LE(cut.size.width, 80);
}

TEST_F(Typesetting, AnyBytesStayInTheirBox) {
    RandomStream random(RandomKey::from_seed(2, "text"));
    const std::array<std::string, 8> parts{"word ",    "\n", "小", "\xff",
                                           "WWWWWWWW", "。", " ",  {"\0", 1}};
    for (int round = 0; round < 100; ++round) {
        Spans spans(random.below(12));
        for (Span& span : spans) span = {random.pick(parts), random.below(2) == 0};
        const Size box{static_cast<float>(50 + random.below(100)), 60};
        const TextLayout layout = lay_out(*fonts, spans, {}, box);
        EXPECT_LE(layout.size.width, box.width);
        EXPECT_LE(layout.size.height, box.height);
        canvas.text(spans, {0, 0, box.width, box.height}, {.outline = 1, .shadow = true});
    }
}

TEST_F(Drawing, ShapesAreRoundedTurnedAndClipped) {
    canvas.begin_frame();
    const std::uint32_t empty = pixel(0, 0);
    canvas.fill(Rect{100, 100, 100, 100}, 30, rgb(0xff0000));
    canvas.fill({{400, 150}, {200, 20}, 90}, 2, rgb(0x00ff00));
    canvas.clipped({600, 0, 50, 720}, [&] {
        canvas.clipped({0, 100, 1280, 50}, [&] { canvas.fill(table_area, 0, rgb(0x0000ff)); });
        canvas.clipped({0, 0, 10, 10}, [&] { canvas.fill(table_area, 0, colours::white); });
    });
    EXPECT_EQ(pixel(150, 150), 0xff0000U);
    EXPECT_EQ(pixel(400, 230), 0x00ff00U);
    EXPECT_EQ(pixel(620, 120), 0x0000ffU);
    for (const auto& [x, y] : {std::pair{102, 102}, {480, 150}, {660, 120}, {620, 160}, {5, 5}}) {
        EXPECT_EQ(pixel(x, y), empty) << x << ", " << y;
    }
}

TEST_F(Drawing, FollowsAResizeAndSavesAScreenshot) {
    window->resize({640, 480});
    canvas.begin_frame();
    canvas.fill(table_area, 0, colours::white);
    EXPECT_NE(pixel(320, 59), 0xffffffU);
    EXPECT_EQ(pixel(320, 60), 0xffffffU);

    const test::ScratchFolder folder;
    ASSERT_TRUE(window->save_screenshot(folder.path() / "shot.png"));
    const SdlHandle<SDL_Surface> saved(IMG_Load((folder.path() / "shot.png").string().c_str()));
    ASSERT_TRUE(saved);
    EXPECT_EQ(saved->h, 480);
    EXPECT_THAT(in_english(window->save_screenshot(folder.path() / "no" / "shot.png").error()),
                HasSubstr("shot.png"));
}

}  // namespace
}  // namespace cardhall::ui
