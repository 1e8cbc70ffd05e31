#include "net/reception.hpp"

#include "net/reasons.hpp"

namespace cardhall::net {
namespace {

/// A bot's thread cannot wake the link, so the link looks this often while one thinks.
constexpr Millis bot_wait{1};

}  // namespace

Reception::Reception(Link& link, Room& room, Millis greeting)
    : link_(link), room_(room), greeting_(greeting) {
    const auto part = [this](Visitor& visitor, const Goodbye&) {
        dismiss(visitor, std::nullopt);
        return Result<>();
    };
    const auto request = std::bind_front(&Reception::pass_on, this);
    on_arrival_.on<Hello>(std::bind_front(&Reception::greet, this));
    once_greeted_.on<Join>(std::bind_front(&Reception::admit, this));
    once_greeted_.on<Goodbye>(part);
    once_seated_.on<Intent>(request);
    once_seated_.on<Undo>(request);
    once_seated_.on<Concede>(request);
    once_seated_.on<AskRematch>(request);
    once_seated_.on<Goodbye>(part);
}

void Reception::serve(const Waker& waker) {
    for (auto& [peer, visitor] : visitors_) send_notices(visitor);
    const auto events = link_.service(waker, room_.waits_for_bot() ? bot_wait : Link::idle_wait);
    const Clock::time_point now = Clock::now();
    for (const LinkEvent& event : events) hear(event, now);
    for (auto& [peer, visitor] : visitors_) {
        if (!visitor.member && now - visitor.arrived > greeting_) {
            dismiss(visitor, message_for(Reason::silent));
        }
    }
    std::erase_if(visitors_, [](const auto& entry) { return entry.second.dismissed; });
    room_.tick(now);
}

void Reception::close() {
    for (auto& [peer, visitor] : visitors_) {
        send_notices(visitor);
        // The guests did not choose to go, so none of them concedes.
        visitor.member.reset();
        dismiss(visitor, message_for(Reason::host_quit));
    }
}

void Reception::hear(const LinkEvent& event, Clock::time_point now) {
    if (event.kind == LinkEvent::Kind::connected) {
        visitors_[event.peer] = {event.peer, now, &on_arrival_};
        return;
    }
    const auto found = visitors_.find(event.peer);
    if (found == visitors_.end() || found->second.dismissed) return;
    if (event.kind == LinkEvent::Kind::received) return receive(found->second, event.packet, now);
    if (found->second.member) room_.step_away(*found->second.member, now);
    visitors_.erase(found);
}

void Reception::receive(Visitor& visitor, std::string_view packet, Clock::time_point now) {
    if (packet.size() > max_packet_bytes) return dismiss(visitor, message_for(Reason::too_large));
    if (!visitor.rate.allow(now)) return dismiss(visitor, message_for(Reason::flooding));
    if (const Result<> handled = visitor.handlers->dispatch(visitor, packet); !handled) {
        dismiss(visitor, message_for(Reason::malformed, {{"cause", handled.error().text}}));
    }
}

Result<> Reception::greet(Visitor& visitor, Hello hello) {
    send(visitor, encode(Hello{protocol_version}));
    visitor.handlers = &once_greeted_;
    // Another version may not understand a goodbye. The two hellos tell it who must update.
    if (hello.protocol != protocol_version) dismiss(visitor, std::nullopt);
    return {};
}

Result<> Reception::admit(Visitor& visitor, const Join& join) {
    const auto admission = room_.admit(join);
    if (!admission) {
        dismiss(visitor, admission.error());
        return {};
    }
    // A guest often returns before its old connection is known to be dead.
    for (auto& [peer, other] : visitors_) {
        if (other.member != admission->member) continue;
        other.member.reset();
        dismiss(other, message_for(Reason::seat_moved));
    }
    visitor.member = admission->member;
    visitor.handlers = &once_seated_;
    send(visitor, encode(admission->seated));
    return {};
}

Result<> Reception::pass_on(Visitor& visitor, const Request& request) {
    // A match has only so many moves, but a move and its undo could go on for ever, so undos count.
    if (room_.ask(*visitor.member, request)) visitor.rate.refund();
    return {};
}

void Reception::send_notices(Visitor& visitor) {
    if (!visitor.member) return;
    for (const Notice& notice : room_.take_notices(*visitor.member)) {
        std::visit(
            [&]<class T>(const T& news) {
                // The one status that a table gives is that it cannot go on.
                if constexpr (std::same_as<T, Status>) {
                    dismiss(visitor, news.text);
                } else {
                    send(visitor, encode(news));
                }
            },
            notice);
    }
}

void Reception::send(const Visitor& visitor, std::string packet) {
    for (const std::string& part : split_packet(std::move(packet))) link_.send(visitor.peer, part);
}

void Reception::dismiss(Visitor& visitor, const std::optional<Message>& reason) {
    if (std::exchange(visitor.dismissed, true)) return;
    if (reason) send(visitor, encode(Goodbye{*reason}));
    link_.hang_up(visitor.peer);
    if (const auto member = std::exchange(visitor.member, std::nullopt)) room_.leave(*member);
}

}  // namespace cardhall::net
