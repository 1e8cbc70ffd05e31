#pragma once

#include <gmock/gmock.h>
#include <sys/types.h>

#include "engine/core/system.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cardhall::test {

using Words = std::vector<std::string>;

struct Finished {
    int exit = -1;  ///< -1 if a signal ended it
    std::string out;
    std::string error;

    /// Standard output, which must be one JSON value.
    [[nodiscard]] Json json() const;
};

/// The real cardhall-cli, running, with `--data-dir` added to its arguments.
class RunningCli {
public:
    RunningCli(Words arguments, const Path& data_dir);
    ~RunningCli();
    RunningCli(const RunningCli&) = delete;
    RunningCli& operator=(const RunningCli&) = delete;

    [[nodiscard]] pid_t id() const { return id_; }
    /// The next line of its output, which must be JSON; null once the output has ended.
    [[nodiscard]] Json read_line();
    /// The next line of its output, whatever it holds.
    [[nodiscard]] std::string read_text();
    void write(std::string_view bytes);
    void write_line(const std::string& line);
    /// Closes its input, and waits for it to exit. `out` is what was not read yet.
    Finished finish();

private:
    pid_t id_ = 0;
    File input_;
    File output_;
    File errors_{std::tmpfile()};
};

/// The member `key`, which must be there.
[[nodiscard]] const Json& field(const Json& object, std::string_view key);
[[nodiscard]] Words keys_of(const Json& object);

class CliTest : public testing::Test {
protected:
    [[nodiscard]] Finished run(const Words& arguments) const {
        return RunningCli(arguments, data.path()).finish();
    }

    ScratchFolder data;
};

}  // namespace cardhall::test
