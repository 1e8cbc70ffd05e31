#pragma once

// Standard output for both programs, which exit with 1 if it cannot be written.

#include <fmt/format.h>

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

/// fmt gives a Windows console whole characters, where the C library gives it single bytes.
inline void write_text(std::FILE* stream, std::string_view text) {
    try {
        fmt::print(stream, "{}", text);
    } catch (const std::system_error&) {
        // The stream keeps the failure, for `check_output`.
        return;
    }
}

/// It may stay in the buffer until `flush_output`.
inline void write_output(std::string_view text) {
    write_text(stdout, text);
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
        write_text(stderr, std::string(error.what()) + '\n');
        return 1;
    }
}

}  // namespace cardhall::app
