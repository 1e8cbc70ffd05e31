#pragma once

#include <functional>

#include "net/guest/mailbox.hpp"
#include "net/transport/background_task.hpp"

namespace cardhall::net {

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
    BackgroundTask thread_;
};

}  // namespace cardhall::net
