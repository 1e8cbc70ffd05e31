#pragma once

// Standard output for both programs, which exit with 1 if it cannot be written.

#include <cerrno>
#include <cstdio>
#include <functional>
#include <string>
#include <string_view>
#include <system_error>

#include "app/shared/system.hpp"

namespace cardhall::app {

/// Unwinds to `run_program` if a write has failed, so that a match or a room is closed in order.
inline void check_output() {
    if (std::ferror(stdout) != 0)
        throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
}

inline void flush_output() {
    std::fflush(stdout);
    check_output();
}

/// It may stay in the buffer until `flush_output`.
inline void write_output(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
    check_output();
}

/// The exit code of `program`, or 1 if what it printed was lost.
[[nodiscard]] inline int run_program(const std::function<int()>& program) {
    prepare_process();
    try {
        const int exit = program();
        flush_output();
        return exit;
    } catch (const std::system_error& error) {
        std::fputs((std::string(error.what()) + '\n').c_str(), stderr);
        return 1;
    }
}

}  // namespace cardhall::app
