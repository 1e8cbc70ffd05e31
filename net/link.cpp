#include "net/link.hpp"

#include <algorithm>
#include <bit>
#include <map>

#include "engine/core/unicode.hpp"
#include "net/port.hpp"
#include "net/reasons.hpp"

namespace cardhall::net {

namespace {

/// A flood must not keep the owner's loop from its other work.
constexpr std::size_t most_events_at_once = 256;
/// ENet sends a packet again only while it is being serviced.
constexpr Millis resend_wait{15};
/// ENet waits four times this, at least, for an acknowledgement. On a quick network it would
/// otherwise repeat all that a busy host is a moment late for, and make it busier.
constexpr enet_uint32 least_variance_millis = 10;
/// ENet doubles its wait at each try, and would be seconds late to use a network that has mended.
constexpr enet_uint32 longest_resend_millis = 100;
constexpr std::size_t calls_at_once = 4;
constexpr Millis farewell_wait{60};
constexpr int pings_per_silence = 10;

struct PacketCloser {
    void operator()(ENetPacket* packet) const { enet_packet_destroy(packet); }
};
using PacketHandle = std::unique_ptr<ENetPacket, PacketCloser>;

/// For work that looks at every connection, which a busy host cannot do for each packet.
bool is_due(Clock::time_point& last, Millis interval) {
    const Clock::time_point now = Clock::now();
    if (now - last < interval) return false;
    last = now;
    return true;
}

ENetAddress to_enet(Endpoint endpoint) {
    return {std::bit_cast<enet_uint32>(endpoint.ip), endpoint.port};
}

}  // namespace

class Link::Socket {
public:
    Socket(Port port, Millis silence) : port_(std::move(port)), silence_(silence) {}
    Socket(const Socket&) = delete;
    Socket& operator=(const Socket&) = delete;

    ~Socket() {
        // Takes no new call, or a guest who redials at once would be left on a dead line.
        is_closing_ = true;
        for (const Port::Host& host : port_.hosts()) host->duplicatePeers = 0;
        const Waker nobody;
        const Clock::time_point deadline = Clock::now() + farewell_wait;
        while (!lines_.empty() && Clock::now() < deadline) {
            for (auto next = lines_.begin(); next != lines_.end();) hang_up(next++->first);
            if (!lines_.empty()) service(nobody, resend_wait);
        }
        cut_all();
    }

    [[nodiscard]] Endpoint local() const { return port_.local(); }

    void call(Endpoint host) {
        ENetHost& own = *port_.hosts().front();
        if (lines_.size() >= calls_at_once) cut(lines_.begin()->first);
        // A stranger's half-made call to this port could be holding a place.
        for (ENetPeer& peer : std::span(own.peers, own.peerCount)) {
            if (line_of(peer) == lines_.end()) enet_peer_reset(&peer);
        }
        const ENetAddress address = to_enet(host);
        if (ENetPeer* peer = enet_host_connect(&own, &address, enum_count<Channel>, 0))
            add_line(*peer);
        is_caller_ = true;
    }

    void send(PeerId id, Channel channel, std::string_view bytes) {
        const auto line = lines_.find(id);
        if (line == lines_.end()) return;
        ENetPacket* packet = enet_packet_create(
            bytes.data(), bytes.size(), channel == Channel::voice ? 0 : ENET_PACKET_FLAG_RELIABLE);
        if (packet == nullptr) return;
        std::size_t& backlog = backlogs_[line->second.peer];
        backlog += bytes.size();
        packet->userData = &backlog;
        packet->freeCallback = [](ENetPacket* freed) {
            *static_cast<std::size_t*>(freed->userData) -= freed->dataLength;
        };
        enet_uint32& variance = line->second.peer->roundTripTimeVariance;
        variance = std::max(variance, least_variance_millis);
        // ENet owns the packet only if it takes it.
        if (enet_peer_send(line->second.peer, static_cast<enet_uint8>(channel), packet) != 0)
            enet_packet_destroy(packet);
    }

    [[nodiscard]] std::size_t backlog(PeerId id) const {
        const auto line = lines_.find(id);
        return line == lines_.end() ? SIZE_MAX : backlogs_.at(line->second.peer);
    }

    [[nodiscard]] std::optional<NetworkFigures> figures(PeerId id) const {
        const auto line = lines_.find(id);
        if (line == lines_.end()) return std::nullopt;
        const ENetPeer& peer = *line->second.peer;
        return NetworkFigures{
            Millis(peer.roundTripTime),
            static_cast<double>(peer.packetLoss) / static_cast<double>(ENET_PEER_PACKET_LOSS_SCALE),
            peer.host->totalSentData, peer.host->totalReceivedData};
    }

    void cut(PeerId id) {
        const auto line = lines_.find(id);
        if (line == lines_.end()) return;
        enet_peer_disconnect_now(line->second.peer, 0);
        lines_.erase(line);
    }

    void hang_up(PeerId id) {
        const auto line = lines_.find(id);
        if (line == lines_.end() || std::exchange(line->second.closing, true)) return;
        line->second.heard = Clock::now();
        enet_peer_disconnect_later(line->second.peer, 0);
        if (line->second.peer->state == ENET_PEER_STATE_DISCONNECTED) lines_.erase(line);
    }

    std::vector<LinkEvent> service(const Waker& waker, Millis longest) {
        std::vector<LinkEvent> events;
        const bool is_idle = pump(events) == 0;
        const bool awaits_answer =
            (!is_caller_ && !is_due(hastened_, resend_wait)) || hasten_resends();
        if (is_idle) {
            port_.sleep(waker, awaits_answer ? std::min(longest, resend_wait) : longest);
            pump(events);
        }
        if (is_due(silence_checked_, silence_ / 50)) {
            cut_silent(events);
            if (!is_caller_) std::ranges::for_each(port_.hosts(), clear_half_made_calls);
        }
        return events;
    }

private:
    struct Line {
        ENetPeer* peer = nullptr;
        Clock::time_point heard = Clock::now();
        enet_uint32 last_acknowledged = 0;
        bool closing = false;
    };
    using Lines = std::map<PeerId, Line>;

    PeerId add_line(ENetPeer& peer) {
        // ENet's own timeout depends on its resend intervals, so `cut_silent` comes first.
        const auto millis = static_cast<enet_uint32>(silence_.count());
        enet_peer_timeout(&peer, 0, 2 * millis, 2 * millis);
        enet_peer_ping_interval(&peer, millis / pings_per_silence);
        last_id_ = static_cast<PeerId>(index_of(last_id_) + 1);
        lines_[last_id_].peer = &peer;
        ids_[&peer] = last_id_;
        backlogs_.try_emplace(&peer, 0);
        return last_id_;
    }

    Lines::iterator line_of(ENetPeer& peer) { return lines_.find(ids_[&peer]); }

    /// Returns how many things ENet reported, be they events for the owner or not.
    std::size_t pump(std::vector<LinkEvent>& events) {
        if (!is_closing_) port_.follow_calls();
        std::size_t count = 0;
        for (const Port::Host& host : port_.hosts()) count += pump(*host, events);
        return count;
    }

    std::size_t pump(ENetHost& host, std::vector<LinkEvent>& events) {
        std::size_t count = 0;
        ENetEvent event{};
        // An error is one datagram that could not be sent or read; the host still works.
        for (int found = enet_host_service(&host, &event, 0); found > 0;
             found = ++count < most_events_at_once ? enet_host_check_events(&host, &event) : 0) {
            note(event, events);
        }
        return count;
    }

    void note(const ENetEvent& event, std::vector<LinkEvent>& events) {
        const PacketHandle packet(event.packet);
        const auto line = line_of(*event.peer);
        const bool known = line != lines_.end();
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            if (is_caller_ && !known) return enet_peer_reset(event.peer);
            const PeerId id = known ? line->first : add_line(*event.peer);
            lines_[id].heard = Clock::now();
            // Left alone, ENet answers a late acknowledgement by throwing speech away.
            event.peer->packetThrottleDeceleration = 0;
            if (is_caller_) cut_all(id);
            events.push_back({LinkEvent::Kind::connected, id});
        } else if (known && event.type == ENET_EVENT_TYPE_DISCONNECT) {
            lose(line, events);
        } else if (known && packet && !line->second.closing) {
            line->second.heard = Clock::now();
            events.push_back({LinkEvent::Kind::received, line->first,
                              static_cast<Channel>(event.channelID),
                              std::string(packet->data, packet->data + packet->dataLength)});
        }
    }

    void lose(Lines::iterator line, std::vector<LinkEvent>& events) {
        if (!line->second.closing) events.push_back({LinkEvent::Kind::lost, line->first});
        lines_.erase(line);
    }

    void cut_silent(std::vector<LinkEvent>& events) {
        const Clock::time_point now = Clock::now();
        for (auto next = lines_.begin(); next != lines_.end();) {
            const auto entry = next++;
            Line& line = entry->second;
            const enet_uint32 acknowledged = line.peer->lastReceiveTime;
            if (std::exchange(line.last_acknowledged, acknowledged) != acknowledged &&
                !line.closing) {
                line.heard = now;
            }
            if (now - line.heard < silence_) continue;
            enet_peer_disconnect_now(line.peer, 0);
            lose(entry, events);
        }
    }

    /// ENet holds a place for half a minute for a call that is never completed.
    static void clear_half_made_calls(const Port::Host& host) {
        const std::span peers(host->peers, host->peerCount);
        if (std::ranges::count(peers, ENET_PEER_STATE_DISCONNECTED, &ENetPeer::state) > 0) return;
        for (ENetPeer& peer : peers) {
            if (peer.state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT) enet_peer_reset(&peer);
        }
    }

    void cut_all(PeerId kept = {}) {
        for (auto next = lines_.begin(); next != lines_.end();) {
            if (const PeerId id = next++->first; id != kept) cut(id);
        }
    }

    /// Returns whether anything waits to be acknowledged.
    bool hasten_resends() {
        bool any = false;
        for (const auto& [id, line] : lines_) {
            ENetPeer& peer = *line.peer;
            ENetList& sent = peer.sentReliableCommands;
            const bool is_measured = peer.lastReceiveTime != 0;
            const enet_uint32 longest =
                longest_resend_millis + (is_measured ? 2 * peer.roundTripTime : 0);
            for (ENetListNode* node = sent.sentinel.next; node != &sent.sentinel;
                 node = node->next) {
                any = true;
                auto& command = *reinterpret_cast<ENetOutgoingCommand*>(node);
                if (command.roundTripTimeout <= longest) continue;
                command.roundTripTimeout = longest;
                peer.nextTimeout = command.sentTime + longest;
            }
        }
        return any;
    }

    std::map<const ENetPeer*, std::size_t> backlogs_;  // before the port: packets point into it
    Port port_;
    Millis silence_;
    Lines lines_;
    std::map<const ENetPeer*, PeerId> ids_;  ///< the last line that each of ENet's places had
    PeerId last_id_{};
    Clock::time_point hastened_;
    Clock::time_point silence_checked_;
    bool is_caller_ = false;
    bool is_closing_ = false;
};

tl::expected<Link, Message> Link::open(const LanOptions& options,
                                       std::optional<std::uint16_t> listens_on, std::size_t peers) {
    const auto bad_bind = [&] {
        return tl::unexpected(
            message_for(Reason::bad_bind, {{"address", clean_line(options.bind, 80)}}));
    };
    const std::optional<Neighbourhood> where = neighbourhood_of(options);
    if (!where) return bad_bind();

    const std::uint16_t number = listens_on.value_or(0);
    auto port = Port::open({where->bind, number}, peers,
                           listens_on ? Port::Use::listens : Port::Use::calls);
    if (port) return Link(std::make_unique<Socket>(std::move(*port), options.timeouts.silence));
    if (port.error() == std::errc::address_not_available) return bad_bind();
    if (port.error() == std::errc::address_in_use)
        return tl::unexpected(message_for(Reason::port_busy, {{"port", std::to_string(number)}}));
    return tl::unexpected(message_for(Reason::no_socket, {{"cause", port.error().message()}}));
}

tl::expected<Link, Message> Link::listen(const LanOptions& options, std::size_t peers) {
    return open(options, options.port, peers);
}

tl::expected<Link, Message> Link::for_calling(const LanOptions& options) {
    return open(options, std::nullopt, calls_at_once);
}

Link::Link(std::unique_ptr<Socket> socket) : socket_(std::move(socket)) {}
Link::Link(Link&& other) noexcept = default;
Link& Link::operator=(Link&& other) noexcept = default;
Link::~Link() = default;

Endpoint Link::local() const {
    return socket_->local();
}

void Link::call(Endpoint host) {
    socket_->call(host);
}

void Link::send(PeerId peer, Channel channel, std::string_view packet) {
    socket_->send(peer, channel, packet);
}

std::size_t Link::backlog(PeerId peer) const {
    return socket_->backlog(peer);
}

void Link::cut(PeerId peer) {
    socket_->cut(peer);
}

std::optional<NetworkFigures> Link::figures(PeerId peer) const {
    return socket_->figures(peer);
}

void Link::hang_up(PeerId peer) {
    socket_->hang_up(peer);
}

std::vector<LinkEvent> Link::service(const Waker& waker, Millis longest) {
    return socket_->service(waker, longest);
}

std::optional<Neighbourhood> neighbourhood_of(const LanOptions& options) {
    const std::optional<Ip> ip = options.bind.empty() ? Ip{} : Ip::from_text(options.bind);
    return ip ? std::optional(Neighbourhood{*ip, options.discovery_port}) : std::nullopt;
}

}  // namespace cardhall::net
