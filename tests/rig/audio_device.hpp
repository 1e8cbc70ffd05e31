#pragma once

// For tests of SDL's audio, which is set up by the environment and runs on the real clock.

#include <SDL.h>

#include <cstdlib>
#include <functional>
#include <optional>
#include <string>
#include <thread>

namespace cardhall::test {

/// Sets an environment variable, and puts back what was there.
class ScopedVariable {
public:
    ScopedVariable(const char* name, const std::string& value) : name_(name) {
        if (const char* before = SDL_getenv(name)) before_ = before;
        SDL_setenv(name, value.c_str(), 1);
    }
    ~ScopedVariable() {
        // On Windows an empty value removes the variable.
        SDL_setenv(name_, before_.value_or("").c_str(), 1);
#ifndef _WIN32
        if (!before_) unsetenv(name_);
#endif
    }
    ScopedVariable(const ScopedVariable&) = delete;
    ScopedVariable& operator=(const ScopedVariable&) = delete;

private:
    const char* name_;
    std::optional<std::string> before_;
};

inline bool comes_true(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return true;
}

}  // namespace cardhall::test
