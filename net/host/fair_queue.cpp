#include "net/host/fair_queue.hpp"

namespace cardhall::net {
namespace {

/// An ordinary move takes a tenth of this.
constexpr Millis long_message{5};

std::size_t weight_of(const TransportEvent& event) {
    return sizeof event + event.packet.size();
}

}  // namespace

bool FairQueue::add(TransportEvent event) {
    const PeerId peer = event.peer;
    const bool fits = (waiting_bytes_[peer] += weight_of(event)) <= most_waiting_bytes;
    if (!fits) {
        resting_.erase(peer);
        std::erase_if(events_, [&](const TransportEvent& one) { return one.peer == peer; });
        event = {TransportEvent::Kind::lost, peer};
        waiting_bytes_[peer] = weight_of(event);
    }
    events_.push_back(std::move(event));
    return fits;
}

std::optional<TransportEvent> FairQueue::next(Clock::time_point now) {
    for (auto next = resting_.begin(); next != resting_.end();) {
        const auto entry = next++;
        auto& [until, held] = entry->second;
        if (now < until) continue;
        events_.splice(events_.begin(), held);
        resting_.erase(entry);
    }
    while (!events_.empty()) {
        TransportEvent event = std::move(events_.front());
        events_.pop_front();
        if (const auto resting = resting_.find(event.peer); resting != resting_.end()) {
            resting->second.events.push_back(std::move(event));
            continue;
        }
        std::size_t& waiting = waiting_bytes_[event.peer];
        waiting -= weight_of(event);
        if (waiting == 0) waiting_bytes_.erase(event.peer);
        return event;
    }
    return std::nullopt;
}

bool FairQueue::charge(PeerId peer, Clock::time_point began, Clock::time_point now) {
    if (now - began < long_message) return false;
    resting_[peer].until = now + (now - began);
    return true;
}

}  // namespace cardhall::net
