#include "tests/support/program.hpp"

namespace cardhall::test {

using BenchCommand = CliTest;

TEST_F(BenchCommand, ReportsEachFigure) {
    RunningCli bench({"bench", "--seconds", "0.001", "--json"}, data.path());
    const Finished finished = bench.finish();
    EXPECT_EQ(finished.exit, 0);
    for (const std::string key :
         {"actions_per_s", "games_per_s", "clones_per_s", "samples_per_s", "hard_positions_per_s",
          "state_bytes", "deadwood_per_s", "hands_per_s"})
        EXPECT_THAT(finished.out, testing::ContainsRegex('"' + key + "\":[1-9][0-9]*[,}]"));
}

}  // namespace cardhall::test
