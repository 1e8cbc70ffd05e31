#include "engine/match/offline_authority.hpp"

namespace cardhall {

OfflineAuthority::OfflineAuthority(std::shared_ptr<const Ruleset> ruleset,
                                   const std::vector<Entrant>& entrants,
                                   const TableOptions& options)
    : table_(std::move(ruleset), entrants.size(), options) {
    for (const Entrant& entrant : entrants) {
        const auto seat = table_.sit(entrant);
        if (!seat) failure_ = seat.error();
        // A bot is ready at once, and the last of them starts the match.
        if (seat && !entrant.bot) failure_ = table_.set_ready(*seat, true);
        if (failure_) return;
    }
    if (table_.has_vacancy()) failure_ = Message{"refusal.seat_count"};
}

std::vector<Notice> OfflineAuthority::poll() {
    std::vector<Notice> notices = table_.take_notices(person);
    if (notices.empty() && !is_watching_) {
        table_.hear_bots();
        notices = table_.take_notices(person);
    }
    if (const std::optional<Message> failure = std::exchange(failure_, std::nullopt)) {
        notices.emplace_back(Status{Connection::closed, *failure});
    }
    return notices;
}

}  // namespace cardhall
