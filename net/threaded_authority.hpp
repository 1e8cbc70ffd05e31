#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <thread>

#include "engine/match/authority.hpp"
#include "net/messages.hpp"
#include "net/system.hpp"

namespace cardhall::net {

/// The two queues between a client's thread and a network thread.
class Mailbox {
public:
    void ask(Request request);
    [[nodiscard]] std::vector<Notice> take_notices();
    /// Asks the network thread to say goodbye and end.
    void stop();

    void tell(Notice notice);
    [[nodiscard]] std::vector<Request> take_requests();
    [[nodiscard]] bool has_notices() const;
    [[nodiscard]] bool is_stopped() const { return stopped_; }
    /// Woken by each request, and by `stop`.
    [[nodiscard]] const Waker& waker() const { return waker_; }

private:
    mutable std::mutex mutex_;
    std::vector<Request> requests_;
    std::vector<Notice> notices_;
    std::atomic<bool> stopped_ = false;
    Waker waker_;
};

/// An authority whose work is done on a thread of its own, so that no call waits for the network.
class ThreadedAuthority : public Authority {
public:
    ~ThreadedAuthority() override;

    void submit(const Intent& intent) final { mailbox_.ask(intent); }
    void undo(DecisionId decision) final { mailbox_.ask(Undo{decision}); }
    void concede() final { mailbox_.ask(Concede{}); }
    void ask_rematch() final { mailbox_.ask(AskRematch{}); }
    std::vector<Notice> poll() final { return mailbox_.take_notices(); }

protected:
    /// `work` runs until the mailbox is stopped, or else returns why it cannot go on.
    explicit ThreadedAuthority(std::function<std::optional<Message>(Mailbox&)> work);

private:
    Mailbox mailbox_;
    std::thread thread_;
};

}  // namespace cardhall::net
