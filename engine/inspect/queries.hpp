#pragma once

// Questions that are asked of any game's trace.

#include <span>

#include "engine/inspect/log.hpp"
#include "engine/text/catalogue.hpp"

namespace cardhall {

using Log = std::span<const LoggedStep>;

/// Stops where all that it names holds.
struct Breakpoint {
    CardKey card{};            ///< that very card, under any key that it has had or will have
    std::string card_id;       ///< any copy of that card
    std::optional<Seat> seat;  ///< with `value`: that seat's own
    std::string event;         ///< a log entry's name, or `on.HOOK` for an event at that moment
    std::string value;         ///< it changes
    bool operator==(const Breakpoint&) const = default;
};

/// Every instant of the log at which it would stop, in order.
[[nodiscard]] std::vector<Instant> hits_of(const Breakpoint& breakpoint, Log log);

/// The instant at which what an entry itself does is done: after a node's own events, or after the
/// changes of value that come with an event. What that then sets off is still to come.
[[nodiscard]] Instant aftermath_of(Instant at, Log log);

/// A log entry's name, or a `Breakpoint`'s event, in words. One that the catalogue lacks is spelt
/// out.
[[nodiscard]] std::string event_label(const Catalogue& catalogue, const std::string& name);

/// The card's key at `to`, given its key at `from`; none if it is in a pile then.
[[nodiscard]] CardKey follow_card(CardKey card, Instant from, Instant to, Log log);

/// The newest first.
[[nodiscard]] std::vector<Instant> last_hooks(CardKey card, Instant until, Log log,
                                              std::size_t most = 5);

/// The entries from the move down to this one.
[[nodiscard]] std::vector<std::size_t> causes_of(const LoggedStep& step, std::size_t entry);

/// A line for each difference, such as "Ana · Fox: health 3 → 1".
[[nodiscard]] std::vector<std::string> changes_between(const Snapshot& from, const Snapshot& to,
                                                       const Catalogue& catalogue);

}  // namespace cardhall
