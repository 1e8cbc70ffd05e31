#include "net/transport/adapter.hpp"

#include <algorithm>
#include <bit>

#include "net/transport/system.hpp"

namespace cardhall::net {

bool Adapter::reaches(Ip other) const {
    return Adapter{other, mask}.broadcast() == broadcast();
}

Ip Adapter::broadcast() const {
    return std::bit_cast<Ip>(std::bit_cast<std::uint32_t>(address) |
                             ~std::bit_cast<std::uint32_t>(mask));
}

std::vector<Adapter> running_adapters() {
    std::vector<Adapter> adapters = system_adapters();
    std::ranges::stable_partition(adapters, &Adapter::is_loopback);
    return adapters;
}

std::vector<Ip> adapter_addresses() {
    std::vector<Ip> addresses;
    for (const Adapter& adapter : running_adapters()) {
        if (!adapter.is_loopback) addresses.push_back(adapter.address);
    }
    return addresses;
}

}  // namespace cardhall::net
