#include "net/system.hpp"

#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/file.h>
#include <unistd.h>

#include <bit>
#include <cerrno>

namespace cardhall::net {

// If the process has no pipe to spare, each sleep merely lasts its full, short, time.
Waker::Waker() {
    if (pipe2(pipe_.data(), O_NONBLOCK | O_CLOEXEC) != 0) pipe_ = {-1, -1};
}

Waker::~Waker() {
    for (const int end : pipe_) {
        if (end >= 0) close(end);
    }
}

void Waker::wake() const {
    // A pipe that is too full to take this wakes the sleeper anyway.
    [[maybe_unused]] const ssize_t written = write(pipe_[1], "!", 1);
}

void Waker::sleep(std::intptr_t socket, std::chrono::milliseconds longest) const {
    std::array<pollfd, 2> watched{{{pipe_[0], POLLIN}, {static_cast<int>(socket), POLLIN}}};
    poll(watched.data(), watched.size(), static_cast<int>(longest.count()));
    if ((watched[0].revents & POLLIN) == 0) return;
    std::array<char, 256> calls{};
    [[maybe_unused]] const ssize_t taken = read(pipe_[0], calls.data(), calls.size());
}

std::error_code last_socket_error() {
    return {errno, std::generic_category()};
}

std::vector<Ip> adapter_addresses() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return {};
    const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> list(first, freeifaddrs);
    std::vector<Ip> addresses;
    for (const ifaddrs* adapter = first; adapter != nullptr; adapter = adapter->ifa_next) {
        if (adapter->ifa_addr == nullptr || adapter->ifa_addr->sa_family != AF_INET) continue;
        if ((adapter->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING) continue;
        addresses.push_back(
            std::bit_cast<Ip>(std::bit_cast<sockaddr_in>(*adapter->ifa_addr).sin_addr));
    }
    return addresses;
}

bool try_lock(std::FILE& file) {
    return flock(fileno(&file), LOCK_EX | LOCK_NB) == 0;
}

}  // namespace cardhall::net
