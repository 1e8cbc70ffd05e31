// What each system's files must do alike.

#include "engine/core/system.hpp"

#include <gmock/gmock.h>

#include <thread>

#include "engine/core/unicode.hpp"
#include "engine/text/languages.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cardhall::test {

TEST(System, AClaimKeepsWritersOffButNotReadersAndEndsWithItsFile) {
    const ScratchFolder folder;
    const Path path = folder.write("名 𠮷.jsonl", "line\n");
    {
        const File writer = open_file(path, "ab");
        EXPECT_FALSE(is_claimed(path));
        ASSERT_TRUE(claim_for_writing(*writer));
        EXPECT_TRUE(is_claimed(path));
        EXPECT_FALSE(claim_for_writing(*open_file(path, "ab")));
        EXPECT_EQ(read_file(path, mebibyte).value(), "line\n");
    }
    EXPECT_FALSE(is_claimed(path));
    EXPECT_TRUE(claim_for_writing(*open_file(path, "ab")));
}

TEST(System, APathIsMadeFromUtf8AndGivesItBack) {
    const std::string name = "纸牌 é 𠮷";
    EXPECT_TRUE(Path(name).u16string() == u"纸牌 é 𠮷");
    const ScratchFolder folder;
    folder.write(name + ".txt", "");
    EXPECT_EQ(files_in(folder.path(), "txt").at(0).stem().string(), name);
}

TEST(System, ANewFileIsNotOpenedOverAnOldOne) {
    const ScratchFolder folder;
    EXPECT_EQ(open_file(folder.write("file", "old"), "wbx"), nullptr);
    EXPECT_EQ(errno, EEXIST);
    EXPECT_EQ(read_file(folder.path() / "file", mebibyte).value(), "old");
}

TEST(System, TwoSavesWithinASecondHaveDifferentTimes) {
    const ScratchFolder folder;
    auto before = last_written(folder.write("file", "a"));
    EXPECT_LT(std::chrono::abs(std::chrono::file_clock::now() - before), std::chrono::minutes(10));
    for (int round = 0; round < 3; ++round) {
        std::this_thread::sleep_for(std::chrono::milliseconds(40));
        const auto after = last_written(folder.write("file", "b"));
        EXPECT_GT(after, std::exchange(before, after));
    }
}

TEST(System, ReadsCodePagesUpToTheFirstBadLine) {
    EXPECT_EQ(convert_to_utf8("\xD6\xBD\xC5\xC6\n", "gbk").value().text, "纸牌\n");
    EXPECT_EQ(convert_to_utf8("\x80 caf\xE9", "windows-1252").value().text, "€ café");
    const ConvertedText spoilt = convert_to_utf8("fine\n\x81\n", "windows-1252").value();
    EXPECT_FALSE(spoilt.is_whole);
    EXPECT_EQ(spoilt.text, "fine\n");
    EXPECT_FALSE(convert_to_utf8("text", "no-such-encoding"));
}

TEST(System, TheFirstOfTheUsersLanguagesThatThereIsCounts) {
    const Language chinese = Language::from_text("zh-CN").value();
    EXPECT_EQ(language_for("fr:zh_CN:en_US.UTF-8"), chinese);
    EXPECT_EQ(language_for("zh-Hans-CN:en-US::"), chinese);
    EXPECT_EQ(language_for(":zh_CN.UTF-8"), chinese);
    EXPECT_EQ(language_for("en_GB:zh_CN.UTF-8"), Language::english);
    EXPECT_EQ(language_for("fr:de"), Language::english);
    EXPECT_EQ(language_for(""), Language::english);
}

TEST(Mentions, ANameCountsInAnyCaseButNotInsideAWord) {
    for (const auto& [text, name] : {std::pair{"your go, ANA!", "Ana"},
                                     {"@ana", "Ana"},
                                     {"banana Ana", "Ana"},
                                     {"该小明了", "小明"},
                                     {"到Ana了", "Ana"},
                                     {"привет, ЯНА", "Яна"}})
        EXPECT_TRUE(mentions(text, name)) << text;
    for (const auto& [text, name] :
         {std::pair{"banana", "Ana"}, {"Ana2", "Ana"}, {"anyone", ""}, {"Диана", "Ана"}})
        EXPECT_FALSE(mentions(text, name)) << text;
}

}  // namespace cardhall::test
