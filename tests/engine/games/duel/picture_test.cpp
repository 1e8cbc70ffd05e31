#include <gmock/gmock.h>

#include "engine/core/picture_file.hpp"
#include "engine/core/system.hpp"
#include "engine/games/duel/cards/art_check.hpp"
#include "tests/engine/games/duel/fixtures.hpp"
#include "tests/support/languages.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cardhall::test {

using namespace duel;
using testing::HasSubstr;

class PictureFiles : public testing::Test {
protected:
    [[nodiscard]] PictureHeader header_of(std::string_view bytes) const {
        return read_picture_file(folder.write("a.png", bytes)).value().header;
    }

    /// Empty if the file is taken.
    [[nodiscard]] std::string refusal_of(std::string_view bytes) const {
        const Result<PictureFile> picture = read_picture_file(folder.write("a.png", bytes));
        return picture ? "" : in_english(picture.error());
    }

    const ScratchFolder folder;
};

TEST_F(PictureFiles, TheTypeAndSizeComeFromTheContent) {
    const PictureHeader png = header_of(Png{.width = 4096, .height = 7}.bytes());
    EXPECT_EQ(std::tie(png.type, png.width, png.height), std::tuple(PictureType::png, 4096, 7));
    const PictureHeader jpeg = header_of(Jpeg{.squares = {{0}, {9}}}.bytes());
    EXPECT_EQ(std::tie(jpeg.type, jpeg.width, jpeg.height), std::tuple(PictureType::jpeg, 16, 8));
}

TEST_F(PictureFiles, OneOverALimitIsRefused) {
    EXPECT_THAT(refusal_of(Png{.height = 4097}.bytes()),
                HasSubstr("a.png: the picture is 1 x 4097 pixels, and the limit is 4096 x 4096"));
    EXPECT_THAT(refusal_of(Png{.width = -1}.bytes()), HasSubstr("4294967295 x 1"));
    EXPECT_THAT(refusal_of(Png{.width = 0}.bytes()), HasSubstr("no width"));
    EXPECT_THAT(refusal_of(Jpeg{.squares = {513, {0}}}.bytes()), HasSubstr("4104 x 8"));

    std::string many_scans = Jpeg{}.bytes();
    for (int i = 0; i < 100; ++i) many_scans.insert(many_scans.size() - 2, jpeg_segment(0xda, ""));
    EXPECT_THAT(refusal_of(many_scans), HasSubstr("more than 100 scans"));

    const Path large = folder.write("large.png", Png{}.bytes());
    std::filesystem::resize_file(large, max_picture_bytes + 1);
    EXPECT_THAT(in_english(read_picture_file(large).error()), HasSubstr("limit of 64 MiB"));
}

TEST_F(PictureFiles, OneCutShortAnywhereIsRefused) {
    // The thumbnail has a size and an end mark of its own.
    const Jpeg jpeg{.squares = {{0}, {9}},
                    .segments = exif_segment(exif_notes(1) + Jpeg{}.bytes())};
    for (const std::string& whole : {Png{}.bytes(), jpeg.bytes()}) {
        EXPECT_EQ(refusal_of(whole + "what a phone appends"), "");
        for (std::size_t size = 8; size < whole.size(); ++size)
            EXPECT_THAT(refusal_of(whole.substr(0, size)), HasSubstr("is cut short")) << size;
    }
    EXPECT_EQ(header_of(jpeg.bytes()).width, 16);
}

TEST_F(PictureFiles, OtherFilesAreNamedForWhatTheyAre) {
    EXPECT_THAT(refusal_of("GIF89a"), HasSubstr("this is a GIF picture; save it as a PNG or JPEG"));
    EXPECT_THAT(refusal_of("RIFF....WEBPVP8 "), HasSubstr("a WebP"));
    EXPECT_THAT(refusal_of("<html>"), HasSubstr("not a PNG or JPEG"));
    EXPECT_THAT(refusal_of(""), HasSubstr("the file is empty"));
    EXPECT_THAT(refusal_of("\xff\xd8\xff\xd9"), HasSubstr("the JPEG is damaged at byte 2"));
    EXPECT_THAT(refusal_of("\xff\xd8" + jpeg_segment(0xc1, bytes_of({12, 0, 8, 0, 8, 1}))),
                HasSubstr("not 8-bit"));
    std::string flipped = Png{}.bytes();
    flipped[44] ^= 1;
    EXPECT_THAT(refusal_of(flipped), HasSubstr("the PNG is damaged at byte 33"));
}

TEST_F(PictureFiles, OrientationIsReadInEitherByteOrderAndBrokenNotesDoNoHarm) {
    const auto orientation = [&](const std::string& notes) {
        return header_of(Jpeg{.segments = exif_segment(notes)}.bytes()).orientation;
    };
    EXPECT_EQ(orientation(exif_notes(6, true)), 6);
    EXPECT_EQ(orientation(exif_notes(3, false)), 3);
    EXPECT_EQ(orientation(exif_notes(9)), 1);
    EXPECT_EQ(orientation("MM.*\xff\xff\xff\xff"), 1);
    for (std::size_t size = 0; size < 32; ++size)
        EXPECT_EQ(orientation(exif_notes(6).substr(0, size)), 1) << size;
}

class CardPictures : public testing::Test {
protected:
    struct Loaded {
        std::string image;
        std::string problems;
    };

    /// Expects the game to take the card without a word, whatever the check says of it.
    [[nodiscard]] Loaded load(const std::string& image) const {
        static const ArtCheck check = load_art_check(assets_folder()).value();
        folder.write("marsh/cards.json",
                     R"({"id": "toad", "name": "Toad", "type": "creature", "cost": 1, "attack": 1,
                         "health": 1, "art": {"image": )" +
                         image + "}}");
        const Pack pack = read_pack(folder.path() / "marsh");
        const CompiledPool played = compile_pool({&pack, 1});
        EXPECT_EQ(listed(played.problems), "");
        EXPECT_EQ(played.pool->cards.back().id, "marsh/toad");
        return {played.pool->cards.back().art.image,
                listed(compile_pool({&pack, 1}, check).problems)};
    }

    void expect_found(const std::string& image) const {
        const Loaded loaded = load(image);
        EXPECT_EQ(loaded.image, std::filesystem::canonical(toad).string()) << image;
        EXPECT_EQ(loaded.problems, "") << image;
    }

    void expect_refused(const std::string& image, const std::string& cause) const {
        const Loaded loaded = load(image);
        EXPECT_EQ(loaded.image, "") << image;
        EXPECT_THAT(loaded.problems, HasSubstr("cards.json: line 2: art.image: ")) << image;
        EXPECT_THAT(loaded.problems, HasSubstr(cause)) << image;
    }

    const ScratchFolder folder;
    const Path toad = folder.write("marsh/my pictures/蟾蜍.png", Png{}.bytes());
    /// In a folder whose name starts as the pack's does.
    const Path outside = folder.write("marsh2/other.png", Png{}.bytes());
};

TEST_F(CardPictures, APathStartsFromTheCardsFileAndNeedsNoGlyph) {
    expect_found(R"("my pictures/蟾蜍.png")");
    expect_found(R"(".\\my pictures\\蟾蜍.png")");
    expect_found(R"("my pictures/../my pictures//蟾蜍.png")");
}

TEST_F(CardPictures, APathCannotLeaveTheFolder) {
    expect_refused('"' + toad.generic_string() + '"', "is an absolute path");
    expect_refused(R"("C:\\pictures\\toad.png")", "is an absolute path");
    expect_refused(R"("\\\\server\\toad.png")", "is an absolute path");
    expect_refused(R"("../marsh2/other.png")", "leaves the folder");
    expect_refused(R"("my pictures\\..\\..\\marsh2\\other.png")", "leaves the folder");
}

TEST_F(CardPictures, ALinkIsFollowedOnlyWithinTheFolder) {
    if (!can_make_links()) GTEST_SKIP();
    std::filesystem::create_symlink(toad, folder.path() / "marsh/in.png");
    std::filesystem::create_symlink(outside, folder.path() / "marsh/out.png");
    std::filesystem::create_directory_symlink("../marsh2", folder.path() / "marsh/door");
    expect_found(R"("in.png")");
    expect_refused(R"("out.png")", "by a symbolic link");
    expect_refused(R"("door/other.png")", "by a symbolic link");
}

TEST_F(CardPictures, ABadOrMissingOneIsReportedButTheCardLoads) {
    expect_refused(R"("newt.png")", "newt.png: No such file");
    expect_refused(R"("pictures\toad.png")", "control character");
    expect_refused(R"("")", "expected the path");
    expect_refused("7", "expected the path");
    folder.write("marsh/moving.png", "GIF89a");
    EXPECT_THAT(load(R"("moving.png")").problems, HasSubstr("moving.png: this is a GIF"));
    EXPECT_THAT(load(R"("my pictures")").problems, HasSubstr("this is a folder"));
}

}  // namespace cardhall::test
