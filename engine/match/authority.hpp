#pragma once

#include <vector>

#include "engine/match/notice.hpp"

namespace cardhall {

/// A client's one way to a match, wherever that match runs. No call waits. Destroying it leaves
/// the table, which concedes a match in progress against other people.
class Authority {
public:
    Authority() = default;
    Authority(const Authority&) = delete;
    Authority& operator=(const Authority&) = delete;
    virtual ~Authority() = default;

    /// Answered by an `Update` or by `Refused`.
    virtual void submit(const Intent& intent) = 0;
    /// Takes back this seat's last move, if the update of `decision` had `can_undo`. Answered by an
    /// `Update` with `undone`, or by `Refused`.
    virtual void undo(DecisionId decision) = 0;
    virtual void concede() = 0;
    /// After a result. The next match starts when every person still at the table has asked.
    virtual void ask_rematch() = 0;
    /// Whether the client is still showing earlier moves. Where nobody else is kept waiting by it,
    /// bots hold their next move until then, so that a person can follow them.
    virtual void set_watching(bool) {}
    /// The notices that have arrived since the last call, oldest first.
    [[nodiscard]] virtual std::vector<Notice> poll() = 0;
};

}  // namespace cardhall
