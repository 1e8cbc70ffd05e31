#pragma once

#include "net/messages.hpp"

namespace cardhall::net {

/// A message from another machine, cut down to what is safe to show.
[[nodiscard]] Message cleaned(const Message& message);

/// What a guest knows of its seat. Each notice from the host is checked against it, and cleaned,
/// before a client sees it. Views, events and actions are for the game's own reader to check.
class GuestSeat {
public:
    GuestSeat(std::shared_ptr<const Ruleset> ruleset, Seat seat)
        : ruleset_(std::move(ruleset)), seat_(seat) {}

    [[nodiscard]] Result<> accept(Roster& roster);
    [[nodiscard]] Result<> accept(const Started& started);
    [[nodiscard]] Result<> accept(const Update& update);
    [[nodiscard]] static Result<> accept(Refused& refused);
    [[nodiscard]] static Result<> accept(Remark& remark);

    [[nodiscard]] Seat seat() const { return seat_; }
    [[nodiscard]] Progress progress() const { return progress_; }
    [[nodiscard]] bool has_result() const { return has_result_; }

private:
    std::shared_ptr<const Ruleset> ruleset_;
    Seat seat_;
    std::size_t seats_ = 0;
    Progress progress_;
    std::optional<Seat> to_act_;
    bool has_result_ = false;
};

}  // namespace cardhall::net
