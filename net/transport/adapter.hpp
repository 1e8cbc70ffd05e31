#pragma once

#include <vector>

#include "net/transport/address.hpp"

namespace cardhall::net {

/// One IPv4 address of a network adapter, and its subnet.
struct Adapter {
    Ip address;
    Ip mask;
    int index = 0;  ///< the system's; an adapter's addresses share it
    bool is_loopback = false;

    [[nodiscard]] bool reaches(Ip other) const;
    [[nodiscard]] Ip broadcast() const;
};

/// Those that are up, loopback first.
[[nodiscard]] std::vector<Adapter> running_adapters();
/// The addresses of the adapters that are up, without loopback.
[[nodiscard]] std::vector<Ip> adapter_addresses();

}  // namespace cardhall::net
