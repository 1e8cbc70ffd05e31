#pragma once

#include "net/parcels.hpp"
#include "net/room/room.hpp"

namespace cardhall::net {

/// A host's packs and journals, read and stored off the network thread.
class Depot {
public:
    /// Both must outlive this.
    Depot(Room& room, Shelf& shelf) : room_(room), shelf_(shelf) {}

    /// It is empty unless that person may have it. Those who want the same thing share one copy.
    [[nodiscard]] std::shared_ptr<const Cargo> fetch(PersonId person, const Want& want);
    /// The pack that this person is to send next.
    [[nodiscard]] std::optional<PackInfo> awaited_from(PersonId person) const;
    void store(const Seal& hash, std::string bundle);
    /// Gives the room the packs that have been stored, and lets go of what nobody is being sent.
    void tend();
    [[nodiscard]] bool is_busy() const { return !cargoes_.empty() || !storing_.empty(); }

private:
    Room& room_;
    Shelf& shelf_;
    std::vector<std::pair<Want, std::shared_ptr<Cargo>>> cargoes_;
    std::map<Seal, std::future<Result<PackInfo>>> storing_;
};

}  // namespace cardhall::net
