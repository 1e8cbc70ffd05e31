#pragma once

#include "engine/match/lobby.hpp"
#include "net/options.hpp"

namespace cardhall::net {

/// Hosts and joins tables on the local network. Its authorities may outlive it.
class LanLobby final : public Lobby {
public:
    explicit LanLobby(LanOptions options) : options_(std::move(options)) {}

    std::unique_ptr<Authority> host(std::shared_ptr<const Ruleset> ruleset, Entrant owner,
                                    std::size_t guests, std::vector<Entrant> bots) override;
    std::unique_ptr<Authority> join(std::string address, std::shared_ptr<const Ruleset> ruleset,
                                    Entrant entrant) override;

private:
    LanOptions options_;
};

}  // namespace cardhall::net
