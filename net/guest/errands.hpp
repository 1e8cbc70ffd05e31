#pragma once

#include <deque>
#include <set>

#include "engine/room/witness.hpp"
#include "net/parcels.hpp"
#include "net/threaded_authority.hpp"

namespace cardhall::net {

/// A guest's slow work: fetching packs and journals one at a time, checking them on another
/// thread, and sending a pack that it has offered.
class Errands {
public:
    struct Client {
        bool is_host = false;
        /// Where a guest keeps the journals that arrive. A host has them already.
        std::optional<Path> journal_folder;
    };

    /// The references must outlive this.
    Errands(Shelf& shelf, Mailbox& mailbox, Witness& witness, Client client);

    /// Fetches it, unless it is on the shelf or has failed already.
    void need_pack(const Seal& hash);
    void need_journal(MatchId match);
    [[nodiscard]] bool awaits_any(const std::vector<Seal>& packs) const;
    /// Only a pack that this guest has offered is ever sent.
    void offer(const Seal& hash) { offered_.insert(hash); }
    [[nodiscard]] Result<> send(const Want& want);

    /// Each packet of the bulk channel.
    [[nodiscard]] Result<> receive(std::string_view packet);
    /// `line` is null while there is no connection. Returns whether an audit has ended.
    bool tend(Line* line);
    /// The connection is lost, and with it whatever was on its way.
    void interrupt();
    /// Whether it waits for another thread.
    [[nodiscard]] bool is_busy() const { return checking_.valid() || sender_.is_busy(); }

private:
    void need(const Want& want);
    void check(const Want& want, std::string bytes);

    Shelf& shelf_;
    Mailbox& mailbox_;
    Witness& witness_;
    Client client_;
    std::deque<Want> wanted_;  ///< the first is on its way, or being checked
    std::optional<ParcelReceiver> receiver_;
    std::size_t reported_ = 0;
    std::future<RoomNotice> checking_;
    std::set<Seal> settled_packs_;
    std::set<MatchId> audited_;
    std::vector<MatchId> receipts_;
    std::set<Seal> offered_;
    ParcelSender sender_;
};

}  // namespace cardhall::net
