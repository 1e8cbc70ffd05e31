// The build's check of includes, run on a small tree of its own.

#include <gmock/gmock.h>

#include <cstdlib>

#include "engine/core/files.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cardhall::test {
namespace {

/// What the check says of a tree in which `file` includes `header`; empty if it passes.
std::string verdict_on_include(const std::string& file, const std::string& header) {
    const ScratchFolder root;
    root.write("folders.txt", "engine\nnet ui\napp\n");
    root.write("engine/folders.txt", "core  # before match\nmatch room\ngames\nregistry\n");
    root.write("engine/games/folders.txt", "standard\n*\n");
    root.write("ui/folders.txt", "screens\ngames\nregistry\n");
    root.write(file, "#include " + header + '\n');
    const Path log = root.path() / "log";
    const std::string command = "cmake '-DROOT=" + root.path().string() +
                                "' -P '" CARDHALL_TESTS_DIR
                                "/../packaging/cmake/CheckIncludes.cmake' 2>'" +
                                log.string() + "'";
    // NOLINTNEXTLINE(cert-env33-c,concurrency-mt-unsafe)
    return std::system(command.c_str()) == 0 ? "" : read_file(log, mebibyte).value();
}

TEST(IncludeOrder, AllowsWhatStandsAbove) {
    for (const auto& [file, header] : std::vector<std::pair<std::string, std::string>>{
             {"engine/match/a.cpp", R"("engine/core/b.hpp")"},
             {"engine/games/gin/a.cpp", R"("engine/games/standard/b.hpp")"},
             {"engine/games/gin/a.cpp", R"("engine/games/gin/bot/b.hpp")"},
             {"ui/games/gin/a.cpp", R"("engine/games/gin/b.hpp")"},
             {"ui/games/gin/a.cpp", R"("engine/games/standard/b.hpp")"},
             {"engine/core/system_linux.cpp", "<unistd.h>"},
             {"engine/core/a.cpp", "<sodium.h>"},
             {"app/cli/a.cpp", R"("engine/games/gin/b.hpp")"}})
        EXPECT_EQ(verdict_on_include(file, header), "") << file << ' ' << header;
}

TEST(IncludeOrder, NamesTheFileThatRunsTheWrongWay) {
    for (const auto& [file, header] : std::vector<std::pair<std::string, std::string>>{
             {"engine/core/a.cpp", R"("engine/match/b.hpp")"},
             {"engine/room/a.cpp", R"("engine/match/b.hpp")"},
             {"engine/match/a.cpp", R"("engine/unlisted/b.hpp")"},
             {"engine/games/gin/a.cpp", R"("engine/games/duel/b.hpp")"},
             {"engine/games/gin/bot/a.cpp", R"("engine/games/gin/b.hpp")"},
             {"ui/screens/a.cpp", R"("engine/games/gin/b.hpp")"},
             {"ui/games/duel/a.cpp", R"("engine/games/gin/b.hpp")"},
             {"net/room/a.cpp", R"("engine/registry/b.hpp")"},
             {"ui/screens/a.cpp", R"("net/room/b.hpp")"},
             {"engine/core/a.cpp", "<SDL.h>"},
             {"engine/core/a.cpp", "<unistd.h>"},
             {"engine/core/system.hpp", "<sys/types.h>"},
             {"app/cli/a.cpp", "<windows.h>"},
             {"engine/loose.cpp", "<string>"}})
        EXPECT_THAT(verdict_on_include(file, header), testing::HasSubstr(file)) << header;
}

}  // namespace
}  // namespace cardhall::test
