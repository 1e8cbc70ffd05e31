#pragma once

#include "net/options.hpp"
#include "net/threaded_authority.hpp"

namespace cardhall::net {

/// A guest's stand-in for a room on another machine. Any failure ends in a `Status` that is
/// `closed`, with the reason.
class RemoteAuthority final : public ThreadedAuthority {
public:
    /// `shelf` must outlive this.
    RemoteAuthority(JoinPlan plan, LanOptions options, Shelf& shelf);
};

}  // namespace cardhall::net
