#include "net/guest/mailbox.hpp"

namespace cardhall::net {

Mailbox::Mailbox() {
    voice_->on_packet([this] { waker_.wake(); });
}

Mailbox::~Mailbox() {
    voice_->on_packet([] {});
}

void Mailbox::ask(Request request) {
    {
        const std::scoped_lock lock(mutex_);
        requests_.push_back(std::move(request));
    }
    waker_.wake();
}

std::vector<RoomNotice> Mailbox::take_notices() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(notices_, {});
}

std::optional<NetworkFigures> Mailbox::figures() const {
    const std::scoped_lock lock(mutex_);
    return figures_;
}

void Mailbox::set_figures(const std::optional<NetworkFigures>& figures) {
    const std::scoped_lock lock(mutex_);
    figures_ = figures;
}

void Mailbox::stop() {
    stopped_ = true;
    waker_.wake();
}

void Mailbox::tell(RoomNotice notice) {
    const std::scoped_lock lock(mutex_);
    notices_.push_back(std::move(notice));
}

std::vector<Request> Mailbox::take_requests() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(requests_, {});
}

bool Mailbox::has_notices() const {
    const std::scoped_lock lock(mutex_);
    return !notices_.empty();
}

}  // namespace cardhall::net
