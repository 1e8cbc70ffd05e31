#pragma once

#include <list>

#include "engine/match/game_source.hpp"
#include "net/protocol/transfer.hpp"
#include "net/room/room.hpp"

namespace cardhall::net {

/// A host's packs and journals, read and stored off the network thread.
class TransferStore {
public:
    /// Both must outlive this.
    TransferStore(Room& room, GameSource& games) : room_(room), games_(games) {}

    /// It is empty unless that person may have it. Those who ask for the same thing share one copy.
    [[nodiscard]] std::shared_ptr<TransferSource> fetch(PersonId person,
                                                        const TransferRequest& request);
    /// The pack that this person is to send next.
    [[nodiscard]] std::optional<PackInfo> awaited_from(PersonId person) const;
    void store(const Hash256& hash, std::string bundle);
    /// Gives the room the packs that have been stored, and lets go of what nobody is being sent.
    void update();
    [[nodiscard]] bool is_busy() const { return !outgoing_.empty() || !incoming_.empty(); }

private:
    struct Outgoing {
        TransferRequest request;
        std::shared_ptr<TransferSource> source;
    };
    struct Incoming {
        Incoming(GameSource& games, const Hash256& pack, std::string bundle);

        Hash256 hash;
        Result<PackInfo> stored;
        BackgroundTask storing;
    };

    [[nodiscard]] bool is_storing(const Hash256& hash) const;

    Room& room_;
    GameSource& games_;
    std::vector<Outgoing> outgoing_;
    std::list<Incoming> incoming_;
};

}  // namespace cardhall::net
