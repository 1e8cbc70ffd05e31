#pragma once

#include "engine/match/game_source.hpp"
#include "net/authority/threaded_authority.hpp"
#include "net/protocol/lan_options.hpp"

namespace cardhall::net {

/// A guest's stand-in for a room on another machine. Any failure ends in a `Status` that is
/// `closed`, with the reason.
class RemoteAuthority final : public ThreadedAuthority {
public:
    /// `games` must outlive this.
    RemoteAuthority(JoinPlan plan, LanOptions options, GameSource& games);
};

}  // namespace cardhall::net
