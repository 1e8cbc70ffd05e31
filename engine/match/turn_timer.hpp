#pragma once

#include <algorithm>
#include <utility>

#include "engine/match/notice.hpp"

namespace cardhall {

/// The awaited seat's time. A turn's time is shared by all of that turn's decisions; each response
/// has its own, and takes nothing from the turn's.
class TurnTimer {
public:
    struct Question {
        Seat seat{};
        int turn = 0;
        bool is_response = false;
    };

    /// At each new decision. `whole` is the time for a response, or for a turn, as it is.
    void ask(const Question& question, Millis whole) {
        is_response_ = question.is_response;
        const std::pair turn_of{question.seat, question.turn};
        if (is_response_ || std::exchange(turn_of_, turn_of) != turn_of) current() = {whole, whole};
    }
    /// Returns whether this used up the last of it.
    bool spend(Millis elapsed) {
        if (is_up()) return false;
        current().left -= std::min(elapsed, current().left);
        return is_up();
    }
    void leave_at_least(Millis least) {
        current().left = std::max(left(), std::min(least, whole()));
    }

    [[nodiscard]] Millis left() const { return (is_response_ ? response_ : turn_).left; }
    [[nodiscard]] Millis whole() const { return (is_response_ ? response_ : turn_).whole; }
    [[nodiscard]] bool is_up() const { return left() == Millis::zero(); }

private:
    struct TimeLimit {
        Millis whole{};
        Millis left{};
    };

    TimeLimit& current() { return is_response_ ? response_ : turn_; }

    std::optional<std::pair<Seat, int>> turn_of_;
    bool is_response_ = false;
    TimeLimit turn_;
    TimeLimit response_;
};

}  // namespace cardhall
