#include "ui/gfx/photo.hpp"

#include <gmock/gmock.h>

#include <future>

#include "tests/support/languages.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cardhall::test {

using testing::ElementsAre;

class Photo : public testing::Test {
protected:
    using Pixels = std::vector<std::uint32_t>;

    /// The name says nothing of the type.
    [[nodiscard]] Pixels load(const auto& picture, ui::PixelSize size) const {
        const Result<ui::Image> image =
            ui::load_photo(folder.write("蟾蜍 1.gif", picture.bytes()), size);
        if (image) return image->cells;
        ADD_FAILURE() << in_english(image.error());
        return {};
    }

    [[nodiscard]] static Pixels greys(const std::vector<std::uint32_t>& levels) {
        Pixels pixels;
        for (const std::uint32_t level : levels) pixels.push_back(0xff000000U | level * 0x010101U);
        return pixels;
    }

    const ScratchFolder folder;
};

TEST_F(Photo, ReadsEveryKindOfPng) {
    const auto pair = [&](Png::Kind kind, int depth, const std::vector<int>& row,
                          const std::string& chunks = "") {
        return load(Png{2, 1, kind, depth, {row}, chunks}, {2, 1});
    };
    EXPECT_EQ(pair(Png::grey, 1, {0x40}), greys({0, 255}));
    EXPECT_EQ(pair(Png::grey, 4, {0x3c}), greys({0x33, 0xcc}));
    EXPECT_EQ(pair(Png::grey, 16, {9, 1, 200, 1}), greys({9, 200}));
    EXPECT_THAT(pair(Png::grey_alpha, 8, {9, 255, 7, 128}), ElementsAre(0xff090909, 0x80070707));
    EXPECT_THAT(pair(Png::colour, 8, {1, 2, 3, 4, 5, 6}), ElementsAre(0xff010203, 0xff040506));
    EXPECT_THAT(pair(Png::colour_alpha, 16, {1, 0, 2, 0, 3, 0, 64, 0, 4, 0, 5, 0, 6, 0, 255, 0}),
                ElementsAre(0x40010203, 0xff040506));
    const std::string palette = png_chunk("PLTE", bytes_of({1, 2, 3, 4, 5, 6}));
    EXPECT_THAT(pair(Png::palette, 2, {0x40}, palette), ElementsAre(0xff040506, 0xff010203));
    EXPECT_EQ(load(Png{.width = 2, .height = 2, .rows = {{1}, {2}, {3, 4}}, .is_interlaced = true},
                   {2, 2}),
              greys({1, 2, 3, 4}));

    const auto clear = [](const std::vector<int>& values) {
        return png_chunk("tRNS", bytes_of(values));
    };
    EXPECT_THAT(pair(Png::palette, 8, {0, 1}, palette + clear({0})), ElementsAre(0, 0xff040506));
    EXPECT_THAT(pair(Png::palette, 8, {0, 1}, palette + clear({128})),
                ElementsAre(0x80010203, 0xff040506));
    EXPECT_THAT(pair(Png::grey, 8, {9, 200}, clear({0, 9})), ElementsAre(0, 0xffc8c8c8));
    EXPECT_THAT(pair(Png::colour, 8, {1, 2, 3, 4, 5, 6}, clear({0, 1, 0, 2, 0, 3})),
                ElementsAre(0, 0xff040506));
    EXPECT_THAT(
        pair(Png::colour, 16, {1, 4, 2, 5, 3, 6, 4, 0, 5, 0, 6, 0}, clear({1, 4, 2, 5, 3, 6})),
        ElementsAre(0, 0xff040506));
}

TEST_F(Photo, ReadsEveryKindOfJpeg) {
    EXPECT_EQ(load(Jpeg{.squares = {{40}, {200}}}, {2, 1}), greys({40, 200}));
    EXPECT_EQ(load(Jpeg{.squares = {{40}}, .is_progressive = true}, {1, 1}), greys({40}));
    EXPECT_THAT(load(Jpeg{.squares = {{76, 85, 255}}}, {1, 1}), ElementsAre(0xfffe0000));
    // Full cyan, and then full yellow under half black.
    EXPECT_THAT(load(Jpeg{.squares = {{0, 255, 255, 255}, {255, 255, 0, 128}}}, {2, 1}),
                ElementsAre(0xff00ffff, 0xff808000));
}

TEST_F(Photo, StandsAPictureUpright) {
    const std::vector<Pixels> upright{greys({1, 2, 3, 4, 5, 6}), greys({3, 2, 1, 6, 5, 4}),
                                      greys({6, 5, 4, 3, 2, 1}), greys({4, 5, 6, 1, 2, 3}),
                                      greys({1, 4, 2, 5, 3, 6}), greys({4, 1, 5, 2, 6, 3}),
                                      greys({6, 3, 5, 2, 4, 1}), greys({3, 6, 2, 5, 1, 4})};
    int orientation = 0;
    for (const Pixels& expected : upright) {
        const Png png{.width = 3,
                      .height = 2,
                      .rows = {{1, 2, 3}, {4, 5, 6}},
                      .chunks = png_chunk("eXIf", exif_notes(++orientation))};
        EXPECT_EQ(load(png, orientation < 5 ? ui::PixelSize{3, 2} : ui::PixelSize{2, 3}), expected)
            << orientation;
    }
    const Jpeg on_its_side{.squares = {{40}, {200}}, .segments = exif_segment(exif_notes(8))};
    EXPECT_EQ(load(on_its_side, {1, 2}), greys({200, 40}));
}

TEST_F(Photo, CropsAboutTheMiddle) {
    EXPECT_EQ(load(Png{.width = 4, .rows = {{1, 2, 3, 4}}}, {2, 1}), greys({2, 3}));
    EXPECT_EQ(load(Png{.height = 3, .rows = {{1}, {2}, {3}}}, {1, 1}), greys({2}));
    EXPECT_EQ(load(Png{}, {0, 5}), Pixels{});
}

TEST_F(Photo, ShrinksByAreaWithNoFringeFromClearPixels) {
    EXPECT_EQ(load(Png{.width = 3, .height = 3, .rows = {3, {0, 90, 180}}}, {2, 2}),
              greys({30, 150, 30, 150}));
    const Png red_and_clear_green{2, 2, Png::colour_alpha, 8, {2, {255, 0, 0, 255, 0, 255, 0, 0}}};
    EXPECT_THAT(load(red_and_clear_green, {1, 1}), ElementsAre(0x7fff0000));
}

TEST_F(Photo, EnlargesSmoothly) {
    EXPECT_EQ(load(Png{.width = 2, .rows = {{0, 200}}}, {4, 1}), greys({0, 50, 150, 200}));
    EXPECT_THAT(load(Png{.rows = {{77}}}, {31, 17}), testing::Each(0xff4d4d4d));
}

TEST_F(Photo, SaysWhichFileIsBadAndWhy) {
    const auto expect_refused = [](const Path& file, const std::string& cause) {
        const Result<ui::Image> image = ui::load_photo(file, {4, 4});
        ASSERT_FALSE(image) << cause;
        EXPECT_THAT(in_english(image.error()), testing::StartsWith(file.string() + ": " + cause));
    };
    const std::string jpeg = Jpeg{}.bytes();
    expect_refused(folder.write("a", jpeg.substr(0, jpeg.size() - 3)), "the JPEG is cut short");
    expect_refused(folder.write("a", Png{.height = 2}.bytes()), "the picture cannot be decoded");
    expect_refused(folder.write("a", Png{.width = 5000}.bytes()), "the picture is 5000 x 1");
    expect_refused(folder.write("a", "GIF89a"), "this is a GIF");
    expect_refused(folder.path(), "this is a folder");
    expect_refused(folder.path() / "none.png", "No such file");
}

TEST_F(Photo, LoadsOnSeveralThreadsAtOnce) {
    const std::array files{folder.write("a.png", Png{.rows = {{40}}}.bytes()),
                           folder.write("a.jpg", Jpeg{.squares = {{40}}}.bytes())};
    std::array<std::future<Result<ui::Image>>, 8> loads;
    for (std::size_t i = 0; i < loads.size(); ++i)
        loads[i] =
            std::async(std::launch::async, ui::load_photo, files[i % 2], ui::PixelSize{1, 1});
    for (auto& loading : loads) EXPECT_EQ(loading.get().value().cells, greys({40}));
}

}  // namespace cardhall::test
