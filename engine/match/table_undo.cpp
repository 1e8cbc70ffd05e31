#include "engine/match/table_undo.hpp"

namespace cardhall {

std::optional<Message> TableUndoVote::open(Seat asker, std::size_t count) {
    const Match& match = *matches_.last();
    UndoVote vote{asker, match.showed_hidden(asker, count)};
    for (std::size_t i = 0; i < seats_.size(); ++i) {
        const Seat seat = seat_at(i);
        const Player& other = seats_[seat].player;
        if (seat == asker || other.bot || other.is_vacant() || match.has_conceded(seat)) continue;
        if (other.presence == Presence::lost)
            return Message{"refusal.undo_absent", {{"player", other.name}}};
        vote.awaited.push_back(seat);
    }
    if (vote.awaited.empty()) return std::nullopt;
    if (std::exchange(seats_[asker].has_asked_to_undo, true)) return Message{"refusal.undo_asked"};
    vote_ = std::move(vote);
    steps_kept_ = steps().size() - count;
    waited_ = {};
    notices_.tell_seats(vote_);
    return std::nullopt;
}

std::optional<std::size_t> TableUndoVote::answer(Seat seat, bool agrees) {
    if (!is_open()) return std::nullopt;
    const Seat asker = *vote_.asker;
    if (seat == asker && !agrees) close();
    if (std::erase(vote_.awaited, seat) == 0) return std::nullopt;
    if (!agrees) {
        close("remark.undo_declined", seat);
        return std::nullopt;
    }
    if (!vote_.awaited.empty()) {
        notices_.tell_seats(vote_);
        return std::nullopt;
    }
    seats_[asker].has_asked_to_undo = false;
    close("match.undone", asker);
    return steps().size() - steps_kept_;
}

void TableUndoVote::note_own_move(Seat seat) {
    seats_[seat].has_asked_to_undo = false;
    if (vote_.asker == seat) close();
}

std::optional<Seat> TableUndoVote::note_step() {
    if (!is_open()) return std::nullopt;
    const Seat asker = *vote_.asker;
    if (!matches_.is_running() || steps().back().type == RecordType::concession) {
        close();
        return std::nullopt;
    }
    // Those who agreed did so to less than the undo would now be.
    const bool has_grown =
        !vote_.showed_hidden && matches_.last()->showed_hidden(asker, steps().size() - steps_kept_);
    if (!has_grown) return std::nullopt;
    close();
    seats_[asker].has_asked_to_undo = false;
    return asker;
}

void TableUndoVote::tick(Millis elapsed, Millis limit) {
    if (!is_open()) return;
    waited_ += elapsed;
    if (waited_ >= limit) close("remark.undo_unanswered", *vote_.asker);
}

void TableUndoVote::close() {
    vote_ = {};
    notices_.tell_seats(vote_);
}

void TableUndoVote::close(std::string remark, Seat about) {
    close();
    notices_.tell_everyone(Remark{{std::move(remark), {{"player", seats_[about].player.name}}}});
}

}  // namespace cardhall
