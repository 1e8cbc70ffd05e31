#include "tests/net/loopback.hpp"

#include <arpa/inet.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace cardhall::test {
namespace {

using namespace std::chrono_literals;

sockaddr_in loopback_socket_address(std::uint16_t port) {
    return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

sockaddr* generic(sockaddr_in& address) {
    return reinterpret_cast<sockaddr*>(&address);
}

}  // namespace

net::LanOptions loopback_options() {
    return {.bind = "127.0.0.1",
            .port = 0,
            .table = {.seed = 1},
            .timeouts = {.connect = 60s, .silence = 60s, .greeting = 60s},
            .look_up = [](const std::string&) { return std::nullopt; }};
}

net::Endpoint loopback(std::uint16_t port) {
    return {{{127, 0, 0, 1}}, port};
}

Cable::Cable(std::uint16_t host_port) : socket_(socket(AF_INET, SOCK_DGRAM, 0)) {
    sockaddr_in address = loopback_socket_address(0);
    socklen_t size = sizeof address;
    EXPECT_EQ(bind(socket_, generic(address), size), 0);
    EXPECT_EQ(getsockname(socket_, generic(address), &size), 0);
    port_ = ntohs(address.sin_port);
    thread_ = std::thread(&Cable::carry, this, host_port);
}

Cable::~Cable() {
    stopped_ = true;
    thread_.join();
    close(socket_);
}

void Cable::carry(std::uint16_t host_port) const {
    sockaddr_in host = loopback_socket_address(host_port);
    sockaddr_in guest{};
    std::array<char, 4096> datagram{};
    while (!stopped_) {
        pollfd watched{socket_, POLLIN, 0};
        if (poll(&watched, 1, 10) <= 0) continue;
        sockaddr_in from{};
        socklen_t size = sizeof from;
        const ssize_t length =
            recvfrom(socket_, datagram.data(), datagram.size(), 0, generic(from), &size);
        const bool from_host = from.sin_port == host.sin_port;
        if (!from_host) guest = from;
        if (length < 0 || !plugged_ || guest.sin_port == 0) continue;
        sendto(socket_, datagram.data(), static_cast<std::size_t>(length), 0,
               generic(from_host ? guest : host), sizeof host);
    }
}

Puppet Puppet::calling(std::uint16_t port) {
    Puppet puppet(net::Link::for_calling(loopback_options()).value());
    puppet.link_.call(loopback(port));
    puppet.await_connection();
    return puppet;
}

Puppet Puppet::listening() {
    return Puppet(net::Link::listen(loopback_options(), 4).value());
}

void Puppet::service() {
    for (net::LinkEvent& event : link_.service(net::Waker(), 0ms)) {
        if (event.kind == net::LinkEvent::Kind::connected) peer_ = event.peer;
        if (event.kind == net::LinkEvent::Kind::received) inbox_.push_back(std::move(event.packet));
        if (event.kind == net::LinkEvent::Kind::lost) hung_up_ = true;
    }
}

void Puppet::await_connection() {
    ASSERT_TRUE(eventually([&] {
        service();
        return peer_.has_value();
    }));
}

void Puppet::send(std::string_view packet) {
    link_.send(peer_.value(), packet);
    service();
}

std::string Puppet::await_body(net::MessageId id) {
    const bool ended = eventually([&] {
        service();
        while (!inbox_.empty() && net::packet_id(inbox_.front()) != id) inbox_.pop_front();
        return !inbox_.empty() || hung_up_;
    });
    if (!ended || inbox_.empty()) {
        ADD_FAILURE() << "message " << index_of(id) << " did not come";
        return {};
    }
    std::string body(net::packet_body(inbox_.front()));
    inbox_.pop_front();
    return body;
}

bool Puppet::await_hang_up() {
    return eventually([&] {
        service();
        return hung_up_;
    });
}

Client& LanTest::host(std::size_t guests, std::vector<Entrant> bots) {
    Client& client = clients.emplace_back(
        net::LanLobby(options).host(ruleset, {"Host"}, guests, std::move(bots)));
    EXPECT_TRUE(client.await(Connection::open));
    port = static_cast<std::uint16_t>(std::stoi(client.status.text.values.at("port")));
    return client;
}

Client& LanTest::start_joining(const std::string& address, Entrant entrant) {
    return clients.emplace_back(net::LanLobby(options).join(address, ruleset, std::move(entrant)));
}

Client& LanTest::join(const std::string& name, std::optional<std::uint16_t> via) {
    Client& client = start_joining(loopback(via.value_or(port)).to_text(), {name});
    EXPECT_TRUE(client.await([&] {
        return !client.roster.players.empty() || client.status.connection == Connection::closed;
    }));
    return client;
}

bool LanTest::play_until(const std::function<bool()>& done) {
    return eventually([&] {
        for (Client& client : clients) {
            if (client.authority) client.play();
        }
        return done();
    });
}

bool LanTest::play_to_result(std::uint32_t match) {
    return play_until([&] {
        return std::ranges::all_of(clients, [&](const Client& client) {
            return !client.authority || client.status.connection == Connection::closed ||
                   (client.started.match == match && client.update.outcome);
        });
    });
}

std::string LanTest::ending(Client& client) {
    return client.await(Connection::closed) ? client.status.text.key : "it did not end";
}

bool LanTest::await_presence(Client& client, Seat seat, Presence presence) {
    return client.await([&] {
        return !client.roster.players.empty() &&
               client.roster.players[index_of(seat)].presence == presence;
    });
}

}  // namespace cardhall::test
