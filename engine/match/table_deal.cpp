#include "engine/match/table_deal.hpp"

namespace cardhall {

TableDeal::TableDeal(MatchId match, const TableSeats& seats)
    : match_(match),
      seats_(seats),
      ruleset_(seats.ruleset()),
      rules_(seats.rules()),
      proof_{RandomKey::fresh(), {seats.size(), std::nullopt}, {seats.size(), std::nullopt}} {}

bool TableDeal::take_share(Seat seat, const Share& share) {
    if (share.match != match_) return false;
    std::optional<Hash256>& pledge = proof_.pledges.at(index_of(seat));
    if (!commitment_ && share.pledge) pledge = share.pledge;
    if (commitment_ && share.secret && pledge == pledge_of(*share.secret))
        proof_.secrets.at(index_of(seat)) = share.secret;
    return is_answered();
}

void TableDeal::commit() {
    commitment_ =
        proof_.commitment(rules_.game, rules_.options, ruleset_->pool_hash(), seats_.entries());
    waited_ = {};
}

bool TableDeal::is_answered() const {
    if (commitment_) return proof_.is_whole();
    for (std::size_t i = 0; i < seats_.size(); ++i) {
        if (!proof_.pledges[i] && seats_[seat_at(i)].has_connected_person()) return false;
    }
    return true;
}

}  // namespace cardhall
