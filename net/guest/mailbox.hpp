#pragma once

#include <atomic>
#include <mutex>

#include "engine/room/room_authority.hpp"
#include "net/transport/system.hpp"
#include "net/voice/opus_intercom.hpp"

namespace cardhall::net {

/// All that passes between a client's threads and a network thread.
class Mailbox {
public:
    Mailbox();
    ~Mailbox();
    Mailbox(const Mailbox&) = delete;
    Mailbox& operator=(const Mailbox&) = delete;

    void ask(Request request);
    [[nodiscard]] std::vector<RoomNotice> take_notices();
    [[nodiscard]] std::optional<NetworkFigures> figures() const;
    /// Asks the network thread to say goodbye and end.
    void stop();

    void tell(RoomNotice notice);
    void set_figures(const std::optional<NetworkFigures>& figures);
    [[nodiscard]] std::vector<Request> take_requests();
    [[nodiscard]] bool has_notices() const;
    [[nodiscard]] bool is_stopped() const { return stopped_; }
    /// Woken by each request, by speech, and by `stop`.
    [[nodiscard]] const Waker& waker() const { return waker_; }
    [[nodiscard]] const std::shared_ptr<OpusIntercom>& voice() const { return voice_; }

private:
    mutable std::mutex mutex_;
    std::vector<Request> requests_;
    std::vector<RoomNotice> notices_;
    std::optional<NetworkFigures> figures_;
    std::atomic<bool> stopped_ = false;
    Waker waker_;
    std::shared_ptr<OpusIntercom> voice_ = std::make_shared<OpusIntercom>();
};

}  // namespace cardhall::net
