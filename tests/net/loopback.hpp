#pragma once

// Real sockets for the network tests. All of them are bound to 127.0.0.1.

#include <gmock/gmock.h>

#include <atomic>
#include <deque>
#include <thread>

#include "net/lan_lobby.hpp"
#include "net/link.hpp"
#include "net/wire.hpp"
#include "tests/support/client.hpp"
#include "tests/support/pips_ruleset.hpp"

namespace cardhall::test {

/// On a free port, with timeouts that a busy machine does not reach. A test shortens those that it
/// is about.
[[nodiscard]] net::LanOptions loopback_options();
[[nodiscard]] net::Endpoint loopback(std::uint16_t port);

/// Carries datagrams between one guest and a host, until the cable is pulled.
class Cable {
public:
    explicit Cable(std::uint16_t host_port);
    ~Cable();
    Cable(const Cable&) = delete;
    Cable& operator=(const Cable&) = delete;

    /// Where the guest is to call.
    [[nodiscard]] std::uint16_t port() const { return port_; }
    void pull() { plugged_ = false; }
    void plug() { plugged_ = true; }

private:
    void carry(std::uint16_t host_port) const;

    int socket_;
    std::uint16_t port_ = 0;
    std::atomic<bool> plugged_ = true;
    std::atomic<bool> stopped_ = false;
    std::thread thread_;
};

/// One end of a connection, which says whatever a test likes.
class Puppet {
public:
    /// A guest that has connected, and said nothing yet.
    [[nodiscard]] static Puppet calling(std::uint16_t port);
    /// A host that answers once `await_connection` is called.
    [[nodiscard]] static Puppet listening();

    [[nodiscard]] std::uint16_t port() const { return link_.local().port; }
    void await_connection();
    void send(std::string_view packet);

    /// The next message of this type. Others are passed over.
    template <class T>
    T await() {
        const std::string body = await_body(net::id_of(std::type_identity<T>()));
        return from_json<T>(RawJson{body}).value_or(T{});
    }
    [[nodiscard]] bool await_hang_up();

private:
    explicit Puppet(net::Link link) : link_(std::move(link)) {}
    void service();
    std::string await_body(net::MessageId id);

    net::Link link_;
    std::optional<net::PeerId> peer_;
    std::deque<std::string> inbox_;
    bool hung_up_ = false;
};

/// A host and its guests, playing Pips unless a test sets another `ruleset`.
class LanTest : public testing::Test {
protected:
    /// Opens the room, and sets `port`.
    Client& host(std::size_t guests = 2, std::vector<Entrant> bots = {});
    /// Returns once the guest is seated or turned away. `via` is the port to call, if not the
    /// host's.
    Client& join(const std::string& name, std::optional<std::uint16_t> via = std::nullopt);
    /// A guest that has only just set out.
    Client& start_joining(const std::string& address, Entrant entrant = {"Guest"});
    /// Lets everyone who is still there play until `done` holds.
    [[nodiscard]] bool play_until(const std::function<bool()>& done);
    [[nodiscard]] bool play_to_result(std::uint32_t match = 1);
    /// The key of the reason why `client` is closed, once it is.
    [[nodiscard]] static std::string ending(Client& client);
    [[nodiscard]] static bool await_presence(Client& client, Seat seat, Presence presence);

    std::shared_ptr<const Ruleset> ruleset = pips_ruleset();
    net::LanOptions options = loopback_options();
    std::uint16_t port = 0;
    std::deque<Client> clients;
};

}  // namespace cardhall::test
