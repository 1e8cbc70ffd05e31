#pragma once

#include <chrono>
#include <functional>
#include <memory>

#include "engine/match/authority.hpp"

namespace cardhall::test {

/// Calls `done` until it holds. False after a wait that only a hang could use up.
[[nodiscard]] bool eventually(const std::function<bool()>& done);

/// The notices of one kind, oldest first.
template <class T>
[[nodiscard]] std::vector<T> only(const std::vector<Notice>& notices) {
    std::vector<T> found;
    for (const Notice& notice : notices) {
        if (const T* one = std::get_if<T>(&notice)) found.push_back(*one);
    }
    return found;
}

/// A person at any authority, who remembers all that they were told.
struct Client {
    std::unique_ptr<Authority> authority;
    std::vector<Notice> notices;
    /// The latest of each kind.
    Roster roster;
    Started started;
    Update update;
    Status status;
    std::vector<RawJson> events;  ///< of the current match
    DecisionId answered{};

    void poll();
    /// Polls, and makes the first legal move if a decision is still unanswered.
    void play();
    /// Polls until `done` holds.
    [[nodiscard]] bool await(const std::function<bool()>& done);
    [[nodiscard]] bool await(ConnectionState connection);
};

}  // namespace cardhall::test
