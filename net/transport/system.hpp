#pragma once

// All that the network layer asks of one operating system in particular.

#include <chrono>
#include <concepts>
#include <span>
#include <system_error>
#include <vector>

#include "net/transport/adapter.hpp"

namespace cardhall::net {

/// One of ENet's sockets, as the functions here take it.
[[nodiscard]] constexpr std::intptr_t system_socket(std::integral auto socket) {
    return static_cast<std::intptr_t>(socket);
}

/// Lets one thread sleep on a socket, and any other wake it.
class Waker {
public:
    Waker();
    ~Waker();
    Waker(const Waker&) = delete;
    Waker& operator=(const Waker&) = delete;

    void wake() const;
    /// Returns when woken, when `socket` has something to read, or after `longest`.
    void sleep(std::intptr_t socket, std::chrono::milliseconds longest) const {
        sleep({&socket, 1}, longest);
    }
    void sleep(std::span<const std::intptr_t> sockets, std::chrono::milliseconds longest) const;

private:
    std::intptr_t bell_;  ///< something that can be waited on together with sockets
};

/// While this lives, a signal to interrupt or terminate waits to be asked for. It must be made
/// before the threads that are not to be stopped by one.
class StopSignals {
public:
    StopSignals();
    ~StopSignals();
    StopSignals(const StopSignals&) = delete;
    StopSignals& operator=(const StopSignals&) = delete;

    [[nodiscard]] static bool arrive_within(std::chrono::milliseconds longest);
};

/// From now on the calling thread gives way to others, for work that nobody is waiting on.
void lower_thread_priority();

/// Why the last call on a socket failed.
[[nodiscard]] std::error_code last_socket_error();

/// Those that are up.
[[nodiscard]] std::vector<Adapter> system_adapters();
/// The other machines that this one has lately exchanged anything with, by its ARP table.
[[nodiscard]] std::vector<Ip> known_neighbours();

struct Datagram {
    Endpoint from;
    int adapter = 0;  ///< the index of the one that it came in by
    std::string bytes;
    std::optional<Ip>
        to;  ///< the address of this machine that it was sent to; none for a broadcast
};

/// What a socket binds to hear the broadcasts of this adapter, and as little else as may be.
[[nodiscard]] Ip address_for_broadcasts(const Adapter& adapter);
/// Prepares a UDP socket for `receive_datagram`.
[[nodiscard]] bool report_adapters(std::intptr_t socket);
/// The next that is waiting, cut off after `most` bytes.
[[nodiscard]] std::optional<Datagram> receive_datagram(std::intptr_t socket, std::size_t most);
/// Sends from that adapter and its address, whatever the routes say. A failure is a lost datagram.
void send_datagram(std::intptr_t socket, const Adapter& from, Endpoint to, std::string bytes);

}  // namespace cardhall::net
