// Both programs, when what they print cannot be written.

#include <fmt/format.h>
#include <sys/wait.h>

#include "tests/support/program.hpp"

namespace cardhall::test {

class LostOutput : public testing::TestWithParam<std::string> {
protected:
    /// `command` is for the shell, and runs beside the programs.
    void expect_failure(const std::string& command, const std::string& input = "") const {
        const Path errors = data.path() / "errors";
        const std::string line =
            fmt::format("cd '{}' && ./{} --data-dir '{}' <'{}' 2>'{}' {}",
                        assets_folder().parent_path().string(), command, data.path().string(),
                        data.write("input", input).string(), errors.string(), GetParam());
        const int status = std::system(line.c_str());
        EXPECT_EQ(WEXITSTATUS(status), 1) << command;
        EXPECT_THAT(read_file(errors, mebibyte).value(),
                    testing::HasSubstr("cannot write to standard output: "))
            << command;
    }

    ScratchFolder data;
};

TEST_P(LostOutput, EveryCommandExitsWithOneAndSaysSo) {
    for (const std::string program : {"cardhall", "cardhall-cli"}) {
        expect_failure(program + " --help");
        expect_failure(program + " --version");
    }
    for (const std::string command :
         {"cards import --help", "cards list", "cards list --json", "cards nodes", "cards schema",
          "cards check assets/packs/core", "deck list", "deck show masquerade",
          "deck show masquerade --code", "simulate --bots random,random --games 1",
          "serve --bind 127.0.0.1 --port 0"})
        expect_failure("cardhall-cli " + command);
    expect_failure("cardhall-cli hand poker", "As Td 9c 2h 2d\n");
}

TEST_P(LostOutput, AMatchStopsAndItsJournalHoldsNothingThatWasPrinted) {
    expect_failure("cardhall-cli play --bots random --stdio", "0\n0\n0\n");
    for (const Path& journal : files_in(data.path() / "journals", "jsonl")) {
        EXPECT_THAT(read_file(journal, mebibyte).value(),
                    testing::Not(testing::HasSubstr(R"("type":"decision")")));
    }
}

TEST(LostScreenshot, ExitsWithOne) {
    const ScratchFolder data;
    const std::string line =
        fmt::format("'{}' --screenshot /dev/full --bind 127.0.0.1 --data-dir '{}'",
                    (assets_folder().parent_path() / "cardhall").string(), data.path().string());
    const int status = std::system(line.c_str());
    EXPECT_EQ(WEXITSTATUS(status), 1);
}

INSTANTIATE_TEST_SUITE_P(Cli, LostOutput, testing::Values(">/dev/full", ">&-"),
                         [](const auto& one) { return one.index == 0 ? "Full" : "Closed"; });

}  // namespace cardhall::test
