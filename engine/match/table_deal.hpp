#pragma once

#include "engine/match/deal.hpp"
#include "engine/match/table_seats.hpp"

namespace cardhall {

/// A deal in progress: it gathers the seats' pledges, commits, and gathers their secrets. The rules
/// are those that the seats had when it began.
class TableDeal {
public:
    /// `seats` must outlive this.
    TableDeal(MatchId match, const TableSeats& seats);

    /// Returns whether it was for this deal, and nobody is waited for any more.
    [[nodiscard]] bool take_share(Seat seat, const Share& share);
    /// Ends the first round, with the pledges that have come.
    void commit();
    void tick(Millis elapsed) { waited_ += elapsed; }

    /// What each connected person is asked in this round.
    [[nodiscard]] Dealing question() const { return {match_, commitment_}; }
    [[nodiscard]] bool is_committed() const { return commitment_.has_value(); }
    [[nodiscard]] bool is_answered() const;
    /// In this round.
    [[nodiscard]] Millis waited() const { return waited_; }
    [[nodiscard]] const DealProof& proof() const { return proof_; }
    [[nodiscard]] const SharedRuleset& ruleset() const { return ruleset_; }
    [[nodiscard]] const HouseRules& rules() const { return rules_; }

private:
    MatchId match_;
    const TableSeats& seats_;
    SharedRuleset ruleset_;
    HouseRules rules_;
    DealProof proof_;
    std::optional<Hash256> commitment_;
    Millis waited_{};
};

}  // namespace cardhall
