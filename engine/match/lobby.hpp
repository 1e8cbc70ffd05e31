#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/match/authority.hpp"
#include "engine/match/ruleset.hpp"

namespace cardhall {

/// How a client finds other people without knowing about the network. Both calls return at once;
/// a failure arrives as the authority's `Status`.
class Lobby {
public:
    Lobby() = default;
    Lobby(const Lobby&) = delete;
    Lobby& operator=(const Lobby&) = delete;
    virtual ~Lobby() = default;

    /// Opens a table for others to join, and sits at it. It has a seat for the owner, then one for
    /// each of `bots`, and then one for each of `guests` people.
    [[nodiscard]] virtual std::unique_ptr<Authority> host(std::shared_ptr<const Ruleset> ruleset,
                                                          Entrant owner, std::size_t guests,
                                                          std::vector<Entrant> bots) = 0;
    /// `address` is `HOST` or `HOST:PORT`, as the player typed it. If the host plays another game,
    /// the closing `Status` has that game's id as its value `game`.
    [[nodiscard]] virtual std::unique_ptr<Authority> join(std::string address,
                                                          std::shared_ptr<const Ruleset> ruleset,
                                                          Entrant entrant) = 0;
};

}  // namespace cardhall
