#pragma once

// All that the network layer asks of one operating system in particular.

#include <chrono>
#include <system_error>
#include <vector>

#include "engine/core/system.hpp"
#include "net/address.hpp"

namespace cardhall::net {

/// Lets one thread sleep on a socket, and any other wake it.
class Waker {
public:
    Waker();
    ~Waker();
    Waker(const Waker&) = delete;
    Waker& operator=(const Waker&) = delete;

    void wake() const;
    /// Returns when woken, when `socket` has something to read, or after `longest`.
    void sleep(std::intptr_t socket, std::chrono::milliseconds longest) const;

private:
    std::array<int, 2> pipe_{-1, -1};
};

/// Why the last call on a socket failed.
[[nodiscard]] std::error_code last_socket_error();

/// The addresses of the adapters that are up, without loopback.
[[nodiscard]] std::vector<Ip> adapter_addresses();

/// Takes a lock that lasts until `file` is closed or the process dies. False if another holds it.
[[nodiscard]] bool try_lock(std::FILE& file);

}  // namespace cardhall::net
