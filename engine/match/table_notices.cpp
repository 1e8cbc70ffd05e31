#include "engine/match/table_notices.hpp"

namespace cardhall {

void TableNotices::tell(Seat seat, Notice notice) {
    if (is_listening(seat)) queue(seat).notices.push_back(std::move(notice));
    has_news_ = true;
}

void TableNotices::tell_seats(const Notice& notice) {
    for (std::size_t i = 0; i < seats_.size(); ++i) tell(seat_at(i), notice);
}

void TableNotices::tell_everyone(const Notice& notice) {
    tell_seats(notice);
    if (is_watched_) public_notices_.push_back(notice);
}

void TableNotices::tell_each(const std::function<Notice(Viewer)>& notice_for) {
    for (std::size_t i = 0; i < seats_.size(); ++i)
        tell(seat_at(i), notice_for(Viewer::at(seat_at(i))));
    if (is_watched_) public_notices_.push_back(notice_for(Viewer::spectator()));
}

void TableNotices::tell_roster() {
    has_changed_ = true;
    tell_everyone(seats_.roster());
}

void TableNotices::tell_start() {
    for (std::size_t i = 0; i < seats_.size(); ++i)
        tell(seat_at(i), started_for(Viewer::at(seat_at(i))));
    if (is_watched_) public_notices_.emplace_back(started_for(Viewer::spectator()));
}

void TableNotices::tell_last_step() {
    for (std::size_t i = 0; i < seats_.size(); ++i) {
        const Viewer viewer = viewer_at(seat_at(i));
        if (is_listening(seat_at(i)))
            tell(seat_at(i), addressed(match().update_for(viewer), viewer));
    }
    if (is_watched_) public_notices_.emplace_back(match().update_for(Viewer::spectator()));
    has_news_ = true;
}

void TableNotices::tell_whole_match() {
    const auto add = [&](std::vector<Notice>& notices, Viewer viewer) {
        notices.emplace_back(started_for(viewer));
        notices.emplace_back(addressed(match().catch_up(viewer, {}), viewer));
    };
    for (std::size_t i = 0; i < seats_.size(); ++i) {
        const Seat seat = seat_at(i);
        if (is_listening(seat) && seats_[seat].was_dealt) add(queue(seat).notices, viewer_at(seat));
    }
    if (is_watched_) add(public_notices_, Viewer::spectator());
    has_news_ = true;
}

void TableNotices::tell_open_decision(Seat seat) {
    const Viewer viewer = Viewer::at(seat);
    tell(seat, addressed(match().catch_up(viewer, match().decision()), viewer));
}

void TableNotices::cancel_share_requests() {
    for (Queue& one : queues_) one.dealing.reset();
}

void TableNotices::set_rights(Seat seat, SandboxRights rights) {
    rights_ = rights;
    turned_to_ = rights.plays_all ? std::optional(seat) : std::nullopt;
}

void TableNotices::turn_to_actor() {
    if (turned_to_) turned_to_ = match().to_act();
}

bool TableNotices::may_see_match(Viewer viewer) const {
    return matches_.last() != nullptr && (!viewer.seat || seats_[*viewer.seat].was_dealt);
}

std::vector<Notice> TableNotices::catch_up(Viewer viewer, Progress progress) const {
    std::vector<Notice> notices{seats_.roster()};
    if (!may_see_match(viewer)) return notices;
    const bool follows_on = progress.match == matches_.id() && match().has_asked(progress.decision);
    if (!follows_on) notices.emplace_back(started_for(viewer));
    notices.emplace_back(
        addressed(match().catch_up(viewer, follows_on ? progress.decision : DecisionId{}), viewer));
    return notices;
}

bool TableNotices::is_listening(Seat seat) const {
    return turned_to_ ? seat == turned_to_ : seats_[seat].has_connected_person();
}

Started TableNotices::started_for(Viewer viewer) const {
    return {matches_.id(), matches_.rules(), viewer, match().recording().header().id};
}

Update TableNotices::addressed(Update update, Viewer viewer) const {
    if (viewer.seat && (matches_.is_held() || seats_[*viewer.seat].player.has_stand_in)) {
        update.actions.clear();
        update.can_undo = false;
    }
    return update;
}

}  // namespace cardhall
