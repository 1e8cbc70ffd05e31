#pragma once

#include "net/options.hpp"
#include "net/threaded_authority.hpp"

namespace cardhall::net {

/// A room that others can join, with the local player in seat 0 of its first table.
///
/// Its first notice is a `Status`: `closed` with the reason, or `open` with the values `addresses`
/// (each as a friend would type it) and `port`.
class HostAuthority final : public ThreadedAuthority {
public:
    /// `bots` take the seats after the host's, and `guests` people the rest.
    HostAuthority(std::shared_ptr<const Ruleset> ruleset, Entrant owner, std::size_t guests,
                  std::vector<Entrant> bots, LanOptions options);
};

}  // namespace cardhall::net
