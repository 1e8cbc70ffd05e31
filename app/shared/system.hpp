#pragma once

// All that the two programs ask of one operating system in particular.

#include <filesystem>
#include <string>
#include <vector>

#include "engine/core/result.hpp"

namespace cardhall::app {

/// Comes before all else. The standard streams then carry UTF-8 unchanged, no file can take the
/// place of a closed one, and a write that cannot be done fails without ending the program.
void prepare_process();

/// In UTF-8, without the program's name.
[[nodiscard]] std::vector<std::string> program_arguments(int argc, char** argv);

/// The files that an argument such as `*.jsonl` means, where no shell has put them in its place.
[[nodiscard]] std::vector<std::filesystem::path> files_meant_by(
    const std::filesystem::path& argument);

/// Has the program called `name`, which lies beside this one, do the rest of this one's work, with
/// the same standard streams. It ends if this one is ended. Gives its exit code, unless the system
/// lets it take this program's place.
[[nodiscard]] Result<int> hand_over_to(const std::string& name,
                                       const std::vector<std::string>& arguments);

/// For a loop that polls: sleeps for about the shortest time that the system can.
void pause_briefly();

/// Whether someone will see what the window's program prints on standard error.
[[nodiscard]] bool are_errors_read();

}  // namespace cardhall::app
