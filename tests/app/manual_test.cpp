// The parts of the manual that run: the example bot, and what fills the man pages in.

#include <gmock/gmock.h>

#include <cstdio>
#include <sstream>

#include "engine/replays/archive.hpp"
#include "tests/support/program.hpp"

namespace cardhall::test {
namespace {

using testing::HasSubstr;

struct Manual : CliTest {
    /// What a command prints on both its outputs. It must succeed.
    static std::string output_of(const Words& command) {
        std::string line;
        for (const std::string& word : command) {
            line += '\'';
            for (const char letter : word) line += letter == '\'' ? R"('\'')" : std::string{letter};
            line += "' ";
        }
        std::FILE* pipe = popen((line + "2>&1").c_str(), "r");
        if (pipe == nullptr) return "cannot start " + line;
        std::string output;
        for (int byte = std::fgetc(pipe); byte != EOF; byte = std::fgetc(pipe))
            output += static_cast<char>(byte);
        EXPECT_EQ(pclose(pipe), 0) << output;
        return output;
    }

    /// Goes through the help of a command and of all those under it.
    void expect_listed(const Words& command, const std::string& page) const {
        Words asking = command;
        asking.emplace_back("--help");
        const std::string help = run(asking).out;
        if (const std::size_t list = help.find("Subcommands:\n"); list != std::string::npos) {
            std::istringstream lines(help.substr(help.find('\n', list) + 1));
            for (std::string line; std::getline(lines, line) && !line.empty();) {
                if (line.starts_with("   ")) continue;
                Words longer = command;
                longer.push_back(line.substr(2, line.find(' ', 2) - 2));
                expect_listed(longer, page);
            }
            return;
        }
        std::string heading = ".SS cardhall-cli";
        for (const std::string& word : command) heading += ' ' + word;
        const std::size_t start = page.find(heading + '\n');
        ASSERT_NE(start, std::string::npos) << heading;
        const std::string section = page.substr(start, page.find(".SS", start + 1) - start);
        std::istringstream lines(help);
        for (std::string line; std::getline(lines, line);) {
            if (!line.starts_with("  --")) continue;
            EXPECT_THAT(section, HasSubstr("fB" + line.substr(2, line.find(' ', 2) - 2) + "fR"));
        }
    }
};

TEST_F(Manual, TheExampleBotPlaysAWholeDuel) {
    const std::string output =
        output_of({"python3", Path(CARDHALL_TESTS_DIR) / "../docs/example_bot.py",
                   assets_folder().parent_path() / "cardhall-cli", "play", "--bots", "random",
                   "--seed", "1", "--name", "Example", "--stdio", "--data-dir", data.path()});
    EXPECT_THAT(output, HasSubstr("Example plays"));
    EXPECT_THAT(output, testing::Not(HasSubstr("is not an answer")));
    const JournalSummary match = summarise(journals_in(data.path() / "journals").at(0));
    ASSERT_TRUE(match.outcome);
    EXPECT_THAT(output,
                testing::EndsWith(match.outcome == Outcome{{Seat{0}}} ? "won\n" : "lost\n"));
    EXPECT_GT(match.turn, 5);
}

TEST_F(Manual, TheExampleRunCanBePlayed) {
    const std::string page =
        read_file(Path(CARDHALL_TESTS_DIR) / "../docs/runs.md", mebibyte).value();
    const std::size_t start = page.find(R"({"runs")");
    const Path file =
        data.write("packs/errand/run.json", page.substr(start, page.find("```", start) - start));
    const Finished checked = run({"cards", "check", file.parent_path()});
    EXPECT_EQ(checked.exit, 0) << checked.error;
    const Json played =
        run({"run", "--bot", "normal", "--runs", "4", "--course", "errand/errand", "--json"})
            .json();
    EXPECT_GT(field(played, "cleared").number, 0);
}

TEST_F(Manual, TheManPageHasEveryCommandAndOptionOfTheHelp) {
    std::string page = run({"--help-roff"}).out;
    EXPECT_THAT(page, HasSubstr(R"(\-\-data\-dir)")) << "a bare hyphen would not paste as one";
    std::erase_if(page, [](char letter) { return letter == '\\' || letter == '&'; });
    expect_listed({}, page);
    EXPECT_THAT(page, testing::Not(HasSubstr("help-roff")));
}

}  // namespace
}  // namespace cardhall::test
