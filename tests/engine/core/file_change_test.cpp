#include "engine/core/file_change.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <set>

#include "engine/core/system.hpp"
#include "tests/support/at_once.hpp"
#include "tests/support/languages.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cardhall::test {
namespace {

struct FileChanges : testing::Test {
    static Saved<> append_to(const Path& path, const std::string& more,
                             const SaveTerms& terms = {}) {
        return change_files({path}, terms, [&](FileChange& change) {
            change.write(path, change.read(path, mebibyte).value().value_or("") + more);
            return Saved<>();
        });
    }
    [[nodiscard]] std::string text_at(const Path& name) const {
        return read_file(root / name, mebibyte).value_or("no file");
    }
    [[nodiscard]] std::set<std::string> names() const {
        std::set<std::string> all;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(root))
            all.insert(entry.path().lexically_relative(root).generic_string());
        return all;
    }

    ScratchFolder folder;
    Path root = folder.path();
};

TEST_F(FileChanges, TwelveWritersLoseNothingByAnyPathAndLeaveNoLitter) {
    if (!can_make_links()) GTEST_SKIP();
    std::filesystem::create_symlink("real/file", root / "link");
    std::filesystem::create_directory_symlink("real", root / "way");
    const std::array paths{root / "real/file", root / "link", root / "way/file"};
    at_once([&](int number) {
        for (int round = 0; round < 5; ++round)
            EXPECT_TRUE(append_to(paths.at(number % 3), std::string(1, 'a' + number)));
    });
    const std::string text = text_at("real/file");
    for (int number = 0; number < many_writers; ++number)
        EXPECT_EQ(std::ranges::count(text, 'a' + number), 5);
    EXPECT_THAT(names(), testing::ElementsAre("link", "real", "real/file", "way"));
}

TEST_F(FileChanges, TwelveWritersLoseNothingHoweverThePathIsSpelt) {
    const std::array paths{root / "real/file", root / "real" / ".." / "real" / "." / "file"};
    ASSERT_TRUE(make_folder(root / "real"));
    at_once([&](int number) {
        for (int round = 0; round < 5; ++round) EXPECT_TRUE(append_to(paths.at(number % 2), "x"));
    });
    EXPECT_EQ(text_at("real/file").size(), 5 * many_writers);
    EXPECT_THAT(names(), testing::ElementsAre("real", "real/file"));
}

TEST_F(FileChanges, TwelveNewFilesOfOneNameEachGetTheirOwn) {
    at_once([&](int number) {
        const std::string text = std::to_string(number);
        EXPECT_EQ(text_at(add_file(root / "out/list.txt", text, {}).value()), text);
    });
    EXPECT_EQ(files_in(root, "txt").size(), many_writers);
}

TEST_F(FileChanges, AReaderGetsOneWholeVersion) {
    const std::array<std::string, 2> versions{"short", std::string(5000, 'x')};
    const Path path = folder.write("file", versions[0]);
    std::atomic<bool> is_done = false;
    const std::jthread writer([&] {
        for (std::size_t round = 0; round < 200; ++round)
            EXPECT_TRUE(replace_file(path, versions.at(round % 2)));
        is_done = true;
    });
    while (!is_done) ASSERT_THAT(text_at(path), testing::AnyOfArray(versions));
}

TEST_F(FileChanges, LinksAndPermissionsStay) {
    if (!can_make_links()) GTEST_SKIP();
    namespace fs = std::filesystem;
    const fs::perms secret = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(folder.write("kept/real", "old"), secret);
    fs::create_symlink("kept/real", root / "second");
    fs::create_symlink(root / "second", root / "first");
    ASSERT_TRUE(replace_file(root / "first", "new"));
    EXPECT_TRUE(fs::is_symlink(root / "first") && fs::is_symlink(root / "second"));
    EXPECT_EQ(text_at("kept/real"), "new");
    EXPECT_EQ(fs::status(root / "kept/real").permissions(), secret);

    fs::create_symlink("../later/on", root / "kept/dangling");
    EXPECT_EQ(unused_name(root / "kept/dangling"), root / "kept/dangling_2");
    ASSERT_TRUE(replace_file(root / "kept/dangling", "made"));
    EXPECT_EQ(text_at("later/on"), "made");
}

TEST_F(FileChanges, AFileThatMayOnlyBeReadIsReplacedAndStaysSo) {
    namespace fs = std::filesystem;
    const Path path = folder.write("file", "old");
    fs::permissions(path, fs::perms::owner_read);
    ASSERT_TRUE(replace_file(path, "new"));
    EXPECT_EQ(text_at(path), "new");
    EXPECT_EQ(fs::status(path).permissions() & fs::perms::owner_write, fs::perms::none);
    fs::permissions(path, fs::perms::owner_all);
}

TEST_F(FileChanges, NoNewFileGetsTheNameOfADeviceOfWindows) {
    for (const auto& [wanted, given] : {std::pair{"con.json", "con_2.json"},
                                        {"LPT1.txt", "LPT1_2.txt"},
                                        {"console.json", "console.json"}}) {
        EXPECT_EQ(add_file(root / wanted, "text", {}).value(), root / given);
        EXPECT_EQ(text_at(given), "text");
    }
}

TEST_F(FileChanges, ALockThatIsKeptEndsTheWait) {
    {
        const std::optional<FolderLock> lock = try_lock_folder(root);
        EXPECT_TRUE(append_to(root / "file", "a", {std::chrono::milliseconds(10)}).error().is_busy);
        EXPECT_THAT(names(), testing::IsEmpty());
    }
    EXPECT_TRUE(append_to(root / "file", "a", {std::chrono::milliseconds(10)}));
}

TEST_F(FileChanges, ATextEditorThatSavesMeanwhileIsNotOverwritten) {
    const Path path = folder.write("file", "a");
    int plans = 0;
    ASSERT_TRUE(change_files({path}, {}, [&](FileChange& change) {
        change.add(root / "copy", "x");
        change.write(path, change.read(path, mebibyte).value().value() + "c");
        if (++plans == 1) folder.write("file", "ab");
        return Saved<>();
    }));
    EXPECT_EQ(text_at(path), "abc");
    EXPECT_THAT(names(), testing::ElementsAre("copy", "file"));
}

TEST_F(FileChanges, AFileThatWasNotReadOrAStepThatFailsChangesNothing) {
    const Path path = folder.write("file", "old");
    folder.write("other", "other");
    EXPECT_FALSE(change_files({path}, {}, [&](FileChange& change) {
        change.write(path, "blind");
        return Saved<>();
    }));
    EXPECT_FALSE(change_files({path}, {}, [&](FileChange& change) {
        change.write(path, change.read(path, mebibyte).value().value() + "er");
        change.move(root / "other", root / "moved");
        change.add(root / "new", "new");
        change.add(path / "under a file", "");
        return Saved<>();
    }));
    EXPECT_EQ(text_at(path), "old");
    EXPECT_THAT(names(), testing::ElementsAre("file", "other"));
}

}  // namespace
}  // namespace cardhall::test
