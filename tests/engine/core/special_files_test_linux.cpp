#include <gmock/gmock.h>
#include <sys/stat.h>

#include "tests/support/languages.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cardhall::test {

TEST(SpecialFiles, ALinkInACircleOrToAPipeIsRefused) {
    const ScratchFolder folder;
    const Path& root = folder.path();
    std::filesystem::create_symlink("circle", root / "circle");
    ASSERT_EQ(mkfifo((root / "pipe").c_str(), 0600), 0);
    std::filesystem::create_symlink("pipe", root / "link");
    EXPECT_THAT(in_english(replace_file(root / "circle", "").error()), testing::HasSubstr("links"));
    EXPECT_THAT(in_english(replace_file(root / "link", "").error()),
                testing::HasSubstr("ordinary"));
    EXPECT_TRUE(std::filesystem::is_fifo(root / "link"));
}

}  // namespace cardhall::test
