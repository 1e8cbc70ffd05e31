#pragma once

#include "engine/match/game_source.hpp"
#include "net/authority/threaded_authority.hpp"
#include "net/protocol/lan_options.hpp"

namespace cardhall::net {

/// A room that others can join, with the local player as its host. That player is a guest of the
/// room like any other, over a socket of this machine, and so is shown no more than they are.
///
/// Its first notice is `Hosting`, or else a `Status` that is `closed` with the reason.
class HostAuthority final : public ThreadedAuthority {
public:
    /// `games` must outlive this.
    HostAuthority(HostPlan plan, LanOptions options, GameSource& games);
};

}  // namespace cardhall::net
