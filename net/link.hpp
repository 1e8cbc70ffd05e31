#pragma once

#include <memory>
#include <vector>

#include "engine/room/network_figures.hpp"
#include "net/cipher.hpp"
#include "net/options.hpp"
#include "net/system.hpp"

namespace cardhall::net {

/// One connection. A link never uses a number twice.
enum class PeerId : std::uint32_t {};

struct LinkEvent {
    enum class Kind : std::uint8_t { connected, received, lost };

    Kind kind = Kind::lost;
    PeerId peer{};
    Channel channel = Channel::play;
    std::string packet;
};

/// A port that carries the packets of many connections. One thread uses it.
class Link {
public:
    /// How long a loop with nothing to do may sleep, and so how late a deadline may be noticed.
    static constexpr Millis idle_wait{50};

    /// Takes calls from up to `peers` others.
    [[nodiscard]] static tl::expected<Link, Message> listen(const LanOptions& options,
                                                            std::size_t peers);
    /// For calling one host, from any free port.
    [[nodiscard]] static tl::expected<Link, Message> for_calling(const LanOptions& options);

    Link(Link&& other) noexcept;
    Link& operator=(Link&& other) noexcept;
    /// Hangs up on everyone, and waits a moment for the last packets to be acknowledged.
    ~Link();

    [[nodiscard]] Endpoint local() const;

    /// The last few calls all go on ringing, so that calling often does not fail a slow network.
    /// The first that is picked up ends the others.
    void call(Endpoint host);
    /// Does nothing if that connection has ended.
    void send(PeerId peer, Channel channel, std::string_view packet);
    /// How many of the bytes that were sent it has not acknowledged.
    [[nodiscard]] std::size_t backlog(PeerId peer) const;
    /// None if that connection has ended. The bytes are the whole link's.
    [[nodiscard]] std::optional<NetworkFigures> figures(PeerId peer) const;
    /// Ends a connection once what was sent has arrived. No more events come from it.
    void hang_up(PeerId peer);
    /// Ends it at once, and frees its place.
    void cut(PeerId peer);

    /// Sends what waits, and returns what happened. If nothing has, it first sleeps until
    /// something does, `waker` is woken, or `longest` has passed.
    [[nodiscard]] std::vector<LinkEvent> service(const Waker& waker, Millis longest);

private:
    class Socket;

    explicit Link(std::unique_ptr<Socket> socket);
    [[nodiscard]] static tl::expected<Link, Message> open(const LanOptions& options,
                                                          std::optional<std::uint16_t> listens_on,
                                                          std::size_t peers);

    std::unique_ptr<Socket> socket_;
};

/// Where `options` lets discovery go; nothing if its address is not one.
[[nodiscard]] std::optional<Neighbourhood> neighbourhood_of(const LanOptions& options);

}  // namespace cardhall::net
