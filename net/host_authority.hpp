#pragma once

#include "net/options.hpp"
#include "net/threaded_authority.hpp"

namespace cardhall::net {

/// A room that others can join, with the local player as its host. That player is a guest of the
/// room like any other, over a socket of this machine, and so is shown no more than they are.
///
/// Its first notice is `Hosting`, or else a `Status` that is `closed` with the reason.
class HostAuthority final : public ThreadedAuthority {
public:
    /// `shelf` must outlive this.
    HostAuthority(HostPlan plan, LanOptions options, Shelf& shelf);
};

}  // namespace cardhall::net
