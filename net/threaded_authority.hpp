#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <thread>

#include "engine/room/room_authority.hpp"
#include "net/system.hpp"
#include "net/voice/voice_line.hpp"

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
    [[nodiscard]] const std::shared_ptr<VoiceLine>& voice() const { return voice_; }

private:
    mutable std::mutex mutex_;
    std::vector<Request> requests_;
    std::vector<RoomNotice> notices_;
    std::optional<NetworkFigures> figures_;
    std::atomic<bool> stopped_ = false;
    Waker waker_;
    std::shared_ptr<VoiceLine> voice_ = std::make_shared<VoiceLine>();
};

/// An authority whose work is done on a thread of its own, so that no call waits for the network.
class ThreadedAuthority : public RoomAuthority {
public:
    ~ThreadedAuthority() override;

    void ask(Request request) final { mailbox_.ask(std::move(request)); }
    std::vector<RoomNotice> poll_room() final { return mailbox_.take_notices(); }
    std::shared_ptr<Intercom> intercom() const final { return mailbox_.voice(); }
    std::optional<NetworkFigures> network() const final { return mailbox_.figures(); }

protected:
    /// `work` runs until the mailbox is stopped, or else returns why it cannot go on.
    explicit ThreadedAuthority(std::function<std::optional<Message>(Mailbox&)> work);

private:
    Mailbox mailbox_;
    std::thread thread_;
};

}  // namespace cardhall::net
