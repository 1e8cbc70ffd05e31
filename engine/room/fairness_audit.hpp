#pragma once

// A player's side of a fair deal: what they were promised and shown, and checking the journal
// against it.

#include <map>

#include "engine/match/journal.hpp"
#include "engine/room/room_authority.hpp"

namespace cardhall {

/// What a player knows of a match before its first move. It is kept across a restart.
struct Promise {
    MatchId match;
    std::optional<RandomKey> secret;  ///< none if this client was not asked for one
    std::optional<Hash256> commitment;
    /// The host began a deal again after it had seen this client's secret.
    bool was_redealt = false;
    std::vector<Hash256> entries;  ///< those that this client brought for it; none for any
    std::optional<Started> started;

    bool operator==(const Promise&) const = default;
    static void fields(auto&& field) {
        field("match", &Promise::match);
        field("secret", &Promise::secret);
        field("commitment", &Promise::commitment);
        field("was_redealt", &Promise::was_redealt);
        field("entries", &Promise::entries);
        field("started", &Promise::started);
    }
};

/// One update, as a hash.
struct Sighting {
    DecisionId decision{};
    std::optional<DecisionId> since;  ///< if it was catching up
    bool had_actions = false;
    Digest digest{};
};

struct AuditEvidence {
    Promise promise;
    std::vector<Sighting> sightings;
};

class FairnessAudit {
public:
    explicit FairnessAudit(const std::vector<Promise>& kept = {});

    /// Notes the entries that this client brings.
    void hear(const Request& request);
    [[nodiscard]] Share answer(const Dealing& dealing, bool is_for_tournament);
    void see(const Started& started);
    /// Of the match that was last `Started`.
    void see(const Update& update);

    /// Null if this client had no seat in that match.
    [[nodiscard]] const AuditEvidence* find(MatchId match) const;
    void forget(MatchId match) { matches_.erase(match); }
    [[nodiscard]] std::vector<Promise> promises() const;

private:
    AuditEvidence& testimony_of(MatchId match);

    std::map<MatchId, AuditEvidence> matches_;
    std::optional<MatchId> seen_;
    DecisionId last_seen_{};
    std::vector<Hash256> table_entries_;
    std::vector<Hash256> tournament_entries_;
};

/// Runs the journal again, and compares it with the testimony.
[[nodiscard]] Audit audit(const AuditEvidence& testimony, std::string_view journal,
                          const Ruleset& ruleset);
/// For a room's own host, who has no testimony from before a restart. It was their own program
/// that made the commitment, so the journal need only agree with itself and with the rules.
[[nodiscard]] Audit audit_own_deal(MatchId match, const Journal& journal, const Ruleset& ruleset);
/// For when there is no journal to check, or no ruleset to check it by.
[[nodiscard]] Audit unaudited(MatchId match, const Error& cause);

}  // namespace cardhall
