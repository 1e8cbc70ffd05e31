#include "net/lan_lobby.hpp"

#include "net/host_authority.hpp"
#include "net/remote_authority.hpp"

namespace cardhall::net {

std::unique_ptr<Authority> LanLobby::host(std::shared_ptr<const Ruleset> ruleset, Entrant owner,
                                          std::size_t guests, std::vector<Entrant> bots) {
    return std::make_unique<HostAuthority>(std::move(ruleset), std::move(owner), guests,
                                           std::move(bots), options_);
}

std::unique_ptr<Authority> LanLobby::join(std::string address,
                                          std::shared_ptr<const Ruleset> ruleset, Entrant entrant) {
    return std::make_unique<RemoteAuthority>(std::move(address), std::move(ruleset),
                                             std::move(entrant), options_);
}

}  // namespace cardhall::net
