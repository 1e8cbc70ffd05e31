#include "net/transport/system.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <net/if_arp.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include <bit>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <fstream>
#include <memory>
#include <sstream>

namespace cardhall::net {
namespace {

sigset_t stop_signals() {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    return signals;
}

Ip ip_in(const sockaddr& address) {
    return std::bit_cast<Ip>(std::bit_cast<sockaddr_in>(address).sin_addr);
}

sockaddr_in socket_address(Endpoint endpoint) {
    return {.sin_family = AF_INET,
            .sin_port = htons(endpoint.port),
            .sin_addr = std::bit_cast<in_addr>(endpoint.ip)};
}

/// What `sendmsg` and `recvmsg` take: a datagram, its other end, and its adapter.
struct DatagramParts {
    explicit DatagramParts(std::string& bytes) : body{bytes.data(), bytes.size()} {}
    DatagramParts(const DatagramParts&) = delete;
    DatagramParts& operator=(const DatagramParts&) = delete;

    sockaddr_in peer{};
    iovec body;
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(in_pktinfo))> notes{};
    msghdr header{.msg_name = &peer,
                  .msg_namelen = sizeof peer,
                  .msg_iov = &body,
                  .msg_iovlen = 1,
                  .msg_control = notes.data(),
                  .msg_controllen = notes.size()};
};

}  // namespace

// If the process has none to spare, each sleep merely lasts its full, short, time.
Waker::Waker() : bell_(eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC)) {}

Waker::~Waker() {
    if (bell_ >= 0) close(static_cast<int>(bell_));
}

void Waker::wake() const {
    eventfd_write(static_cast<int>(bell_), 1);
}

void Waker::sleep(std::span<const std::intptr_t> sockets, std::chrono::milliseconds longest) const {
    std::vector<pollfd> watched{{static_cast<int>(bell_), POLLIN}};
    for (const std::intptr_t socket : sockets)
        watched.push_back({static_cast<int>(socket), POLLIN});
    poll(watched.data(), watched.size(), static_cast<int>(longest.count()));
    if (eventfd_t rings = 0; (watched[0].revents & POLLIN) != 0)
        eventfd_read(watched[0].fd, &rings);
}

StopSignals::StopSignals() {
    const sigset_t signals = stop_signals();
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

StopSignals::~StopSignals() {
    const sigset_t signals = stop_signals();
    pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
}

bool StopSignals::arrive_within(std::chrono::milliseconds longest) {
    const sigset_t signals = stop_signals();
    const timespec wait{longest.count() / 1'000, longest.count() % 1'000 * 1'000'000};
    return sigtimedwait(&signals, nullptr, &wait) > 0;
}

void lower_thread_priority() {
    setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), 10);
}

std::error_code last_socket_error() {
    return {errno, std::generic_category()};
}

std::vector<Adapter> system_adapters() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return {};
    const std::shared_ptr<ifaddrs> list(first, freeifaddrs);
    std::vector<Adapter> adapters;
    for (const ifaddrs* one = first; one != nullptr; one = one->ifa_next) {
        if (one->ifa_addr == nullptr || one->ifa_addr->sa_family != AF_INET) continue;
        if (one->ifa_netmask == nullptr || (one->ifa_flags & IFF_RUNNING) == 0) continue;
        adapters.push_back({ip_in(*one->ifa_addr), ip_in(*one->ifa_netmask),
                            static_cast<int>(if_nametoindex(one->ifa_name)),
                            (one->ifa_flags & IFF_LOOPBACK) != 0});
    }
    return adapters;
}

std::vector<Ip> known_neighbours() {
    std::vector<Ip> neighbours;
    std::ifstream table("/proc/thread-self/net/arp");
    for (std::string line; std::getline(table, line);) {
        std::string address;
        unsigned kind = 0;
        unsigned flags = 0;
        std::istringstream(line) >> address >> std::hex >> kind >> flags;
        if (const std::optional<Ip> ip = Ip::from_text(address); ip && (flags & ATF_COM) != 0)
            neighbours.push_back(*ip);
    }
    return neighbours;
}

// On Linux a socket that is bound to the adapter's own address hears no broadcasts.
Ip address_for_broadcasts(const Adapter& adapter) {
    return adapter.broadcast();
}

bool report_adapters(std::intptr_t socket) {
    const int on = 1;
    return setsockopt(static_cast<int>(socket), IPPROTO_IP, IP_PKTINFO, &on, sizeof on) == 0;
}

std::optional<Datagram> receive_datagram(std::intptr_t socket, std::size_t most) {
    std::string bytes(most, '\0');
    DatagramParts parts(bytes);
    const ssize_t size = recvmsg(static_cast<int>(socket), &parts.header, MSG_DONTWAIT);
    if (size < 0) return std::nullopt;
    bytes.resize(static_cast<std::size_t>(size));
    in_pktinfo way{};
    const cmsghdr* note = CMSG_FIRSTHDR(&parts.header);
    if (note != nullptr && note->cmsg_type == IP_PKTINFO)
        std::memcpy(&way, CMSG_DATA(note), sizeof way);
    return Datagram{{std::bit_cast<Ip>(parts.peer.sin_addr), ntohs(parts.peer.sin_port)},
                    way.ipi_ifindex,
                    std::move(bytes),
                    way.ipi_addr.s_addr == way.ipi_spec_dst.s_addr
                        ? std::optional(std::bit_cast<Ip>(way.ipi_addr))
                        : std::nullopt};
}

void send_datagram(std::intptr_t socket, const Adapter& from, Endpoint to, std::string bytes) {
    DatagramParts parts(bytes);
    parts.peer = socket_address(to);
    const in_pktinfo way{.ipi_ifindex = from.index,
                         .ipi_spec_dst = std::bit_cast<in_addr>(from.address)};
    cmsghdr* note = CMSG_FIRSTHDR(&parts.header);
    note->cmsg_len = CMSG_LEN(sizeof way);
    note->cmsg_level = IPPROTO_IP;
    note->cmsg_type = IP_PKTINFO;
    std::memcpy(CMSG_DATA(note), &way, sizeof way);
    sendmsg(static_cast<int>(socket), &parts.header, MSG_DONTWAIT);
}

}  // namespace cardhall::net
