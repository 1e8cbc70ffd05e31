#pragma once

#include "net/options.hpp"
#include "net/threaded_authority.hpp"

namespace cardhall::net {

/// A guest's stand-in for the authority on another machine.
///
/// Its `Status` goes from `connecting` to `open`, then to `interrupted` and back for each loss that
/// it recovers from. A return is followed by an update with `catching_up` set, which also answers
/// any intent or undo that the loss swallowed. Any failure ends in `closed`, with the reason.
class RemoteAuthority final : public ThreadedAuthority {
public:
    /// `address` is `HOST` or `HOST:PORT`. A host seats every guest as a person, so `entrant.bot`
    /// is not sent.
    RemoteAuthority(std::string address, std::shared_ptr<const Ruleset> ruleset, Entrant entrant,
                    LanOptions options);
};

}  // namespace cardhall::net
