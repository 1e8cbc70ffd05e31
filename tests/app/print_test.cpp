// `cards print` and `deck print`, through both real programs.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <chrono>
#include <csignal>
#include <filesystem>
#include <thread>

#include "engine/core/picture_file.hpp"
#include "tests/support/program.hpp"

namespace cardhall::test {
namespace {

using testing::HasSubstr;

struct PrintCommands : CliTest {
    PrintCommands() {
        data.write("packs/mine/cards.json", R"([
            {"id": "a", "name": {"en": "../Con: *Toad*", "zh-CN": "蟾蜍"}, "type": "creature",
             "cost": 1, "attack": 1, "health": 1, "art": {"glyph": "bull"}},
            {"id": "b", "name": "Newt", "type": "creature", "token": true,
             "cost": 2, "attack": 1, "health": 1, "art": {"glyph": "bull"}}])");
    }

    [[nodiscard]] std::string bytes_of(const Path& name) const {
        return read_file(out.path() / name, 16 * mebibyte).value_or("");
    }
    /// Hidden ones too.
    [[nodiscard]] Words names_in(const Path& folder = {}) const {
        Words names;
        for (const auto& entry : std::filesystem::directory_iterator(out.path() / folder))
            names.push_back(entry.path().filename().string());
        return names;
    }
    static int count_of(const std::string& part, const std::string& text) {
        int count = 0;
        for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1))
            ++count;
        return count;
    }
    /// A reader finds each object by the table at the end.
    static void expect_sound_table(const std::string& pdf) {
        const std::size_t table = std::stoul(pdf.substr(pdf.rfind("startxref\n") + 10));
        ASSERT_EQ(pdf.substr(table, 7), "xref\n0 ");
        const std::size_t objects = std::stoul(pdf.substr(table + 7, 10));
        const std::size_t rows = pdf.find('\n', table + 7) + 1;
        for (std::size_t object = 1; object < objects; ++object) {
            const std::string start = fmt::format("{} 0 obj\n", object);
            EXPECT_EQ(pdf.substr(std::stoul(pdf.substr(rows + 20 * object, 10)), start.size()),
                      start);
        }
        EXPECT_EQ(pdf.substr(rows + 20 * objects, 7), "trailer");
    }

    ScratchFolder out;
};

TEST_F(PrintCommands, ADeckHasEachCopyAtTrueSizeAndEachPictureOnce) {
    const Path list = data.write("list.json", R"({"name": "Toads", "hero": "core/oakhart",
                                                  "cards": {"mine/a": 7}})");
    const Finished printed = run({"deck", "print", list, out.path() / "new" / "deck.PDF"});
    ASSERT_EQ(printed.exit, 0) << printed.error;
    // With the hero, its power, the power's Sprout and the second player's Spark.
    EXPECT_THAT(printed.out, HasSubstr("deck.PDF: cards: 11; pages: 2"));
    const std::string pdf = bytes_of("new/deck.PDF");
    expect_sound_table(pdf);
    EXPECT_EQ(count_of("/MediaBox [0 0 595.276 841.890]", pdf), 2);
    EXPECT_EQ(count_of("2.834646 0 0 -2.834646", pdf), 2) << "points to the millimetre";
    EXPECT_EQ(count_of("q 63.000 0 0 -88.000", pdf), 11);
    EXPECT_EQ(count_of("/DCTDecode", pdf), 5);
    EXPECT_THAT(pdf, HasSubstr("73.500 9.500 m 73.500 15.500 l")) << "a mark over the second cut";
    EXPECT_THAT(names_in("new"), testing::ElementsAre("deck.PDF"));
}

TEST_F(PrintCommands, APackBecomesPicturesWithSafeNames) {
    ASSERT_EQ(run({"cards", "print", "mine", out.path() / "en/"}).exit, 0);
    EXPECT_THAT(names_in("en"), testing::UnorderedElementsAre("01_con_toad.png", "02_newt.png"));
    const PictureFile picture = read_picture_file(out.path() / "en/02_newt.png").value();
    EXPECT_EQ(picture.header.width, 744);
    EXPECT_EQ(picture.header.height, 1039);
    EXPECT_THAT(picture.bytes, HasSubstr("pHYs"));

    std::filesystem::rename(data.path() / "packs/mine", data.path() / "apart");
    ASSERT_EQ(
        run({"cards", "print", data.path() / "apart", out.path() / "zh", "--lang", "zh-CN"}).exit,
        0);
    EXPECT_THAT(names_in("zh"), testing::Contains("01_蟾蜍.png"));
}

TEST_F(PrintCommands, NothingIsOverwrittenUnasked) {
    const Path file = out.write("taxes.pdf", "mine");
    const Path folder = out.write("photos/02_newt.png", "mine").parent_path();
    out.write("photos/cat.png", "mine");
    for (const Path& taken : {file, folder}) {
        const Finished refused = run({"cards", "print", "mine", taken});
        EXPECT_EQ(refused.exit, 1);
        EXPECT_THAT(refused.error, HasSubstr("--overwrite"));
    }
    EXPECT_EQ(run({"cards", "print", "mine", out.write("notes", "mine"), "--overwrite"}).exit, 1);
    EXPECT_EQ(bytes_of("taxes.pdf") + bytes_of("photos/02_newt.png") + bytes_of("notes"),
              "mineminemine");

    EXPECT_EQ(run({"cards", "print", "mine", file, "--overwrite", "--paper", "letter"}).exit, 0);
    EXPECT_THAT(bytes_of("taxes.pdf"), HasSubstr("/MediaBox [0 0 612.000 792.000]"));
    EXPECT_EQ(run({"cards", "print", "mine", folder, "--overwrite"}).exit, 0);
    EXPECT_NE(bytes_of("photos/02_newt.png"), "mine");
    EXPECT_EQ(bytes_of("photos/cat.png"), "mine");
    EXPECT_THAT(names_in("photos"), testing::SizeIs(3));
}

TEST_F(PrintCommands, BadInputIsExplainedAndWritesNothing) {
    const std::string pdf = out.path() / "cards.pdf";
    const auto expect = [&](const Words& words, int exit, const std::string& cause) {
        const Finished refused = run(words);
        EXPECT_EQ(refused.exit, exit) << cause;
        EXPECT_THAT(refused.error, HasSubstr(cause));
    };
    expect({"cards", "print", "mone", pdf}, 1, "the nearest pack is \"mine\"");
    expect({"cards", "print", "mine", pdf, "--paper", "a3"}, 2, "letter");
    expect({"cards", "print", "mine", out.path() / "cards.png"}, 2, "a folder for pictures");
    expect({"cards", "print", data.write("cut/cards.json", "[{").parent_path(), pdf}, 1,
           "has a fault");
    expect({"cards", "print", data.write("bare/cards.json", "[]").parent_path(), pdf}, 1,
           "no cards");
    expect({"deck", "print", "No Such Deck", pdf}, 1, "No Such Deck");
    expect({"deck", "print", data.write("list.txt", "2 Kiln Cricket\n1 Wyrm of Nowhere\n"), pdf}, 1,
           "Wyrm of Nowhere");
    EXPECT_THAT(names_in(), testing::IsEmpty());
}

TEST_F(PrintCommands, AnInterruptedJobLeavesNothing) {
    RunningCli printing({"cards", "print", "core", out.path() / "core.pdf"}, data.path());
    for (int tries = 0; tries < 3000 && names_in().empty(); ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    kill(printing.id(), SIGINT);
    EXPECT_EQ(printing.finish().exit, 1);
    EXPECT_THAT(names_in(), testing::IsEmpty());
}

}  // namespace
}  // namespace cardhall::test
