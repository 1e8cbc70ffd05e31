// Taking moves back: at once where that harms nobody, and otherwise when the others agree.

#include <algorithm>

#include "engine/match/table.hpp"

namespace cardhall {

void Table::undo(Seat seat, DecisionId decision) {
    if (const std::optional<Message> refusal = ask_to_undo(seat, decision))
        tell(seat, Refused{decision, *refusal});
}

std::optional<Message> Table::ask_to_undo(Seat seat, DecisionId decision) {
    if (!match_ || !chair(seat).was_dealt) return Message{"refusal.not_started"};
    if (chair(seat).player.has_stand_in) return Message{"refusal.stand_in"};
    if (!conduct_.is_practice && (!is_running() || match_->has_conceded(seat)))
        return Message{"refusal.match_over"};
    if (vote_) return Message{"refusal.undo_open"};
    if (!match_->undo(seat, decision)) {
        announce_step();
        return std::nullopt;
    }
    const auto steps =
        match_->way_back(liberties_.plays_all ? std::nullopt : std::optional(seat), decision);
    if (!steps) return steps.error();

    UndoVote vote{seat, match_->showed_hidden(seat, *steps)};
    for (std::size_t i = 0; i < chairs_.size() && !conduct_.is_practice; ++i) {
        const Player& other = chairs_[i].player;
        if (seat_at(i) == seat || other.bot || other.is_vacant() ||
            match_->has_conceded(seat_at(i)))
            continue;
        if (other.presence == Presence::lost)
            return Message{"refusal.undo_absent", {{"player", other.name}}};
        vote.awaited.push_back(seat_at(i));
    }
    if (vote.awaited.empty()) {
        rewind(*steps);
        return std::nullopt;
    }
    if (std::exchange(chair(seat).has_asked_to_undo, true)) return Message{"refusal.undo_asked"};
    vote_ = {std::move(vote), match_->recording().steps().size() - *steps};
    for (std::size_t i = 0; i < chairs_.size(); ++i) tell(seat_at(i), vote_->told);
    return std::nullopt;
}

void Table::answer_undo(Seat seat, bool agrees) {
    if (!vote_) return;
    const Seat asker = *vote_->told.asker;
    if (seat == asker && !agrees) return end_vote(std::nullopt, asker);
    if (std::erase(vote_->told.awaited, seat) == 0) return;
    if (!agrees) return end_vote("remark.undo_declined", seat);
    if (!vote_->told.awaited.empty()) {
        for (std::size_t i = 0; i < chairs_.size(); ++i) tell(seat_at(i), vote_->told);
        return;
    }
    const std::size_t steps = match_->recording().steps().size() - vote_->keeps;
    chair(asker).has_asked_to_undo = false;
    end_vote("match.undone", asker);
    rewind(steps);
}

void Table::follow_vote() {
    if (!vote_) return;
    const Seat asker = *vote_->told.asker;
    const std::span<const RecordedStep> steps = match_->recording().steps();
    // Those who agreed did so to less than the undo would now be.
    const bool has_grown =
        !vote_->told.showed_hidden && match_->showed_hidden(asker, steps.size() - vote_->keeps);
    if (!is_running() || steps.back().type == RecordType::concession)
        return end_vote(std::nullopt, asker);
    if (!has_grown) return;
    end_vote(std::nullopt, asker);
    chair(asker).has_asked_to_undo = false;
    undo(asker, match_->decision());
}

void Table::end_vote(const std::optional<std::string>& remark, Seat about) {
    vote_.reset();
    for (std::size_t i = 0; i < chairs_.size(); ++i) tell(seat_at(i), UndoVote{});
    if (remark) tell_everyone(Remark{{*remark, {{"player", chair(about).player.name}}}});
}

void Table::rewind(std::size_t steps) {
    if (!match_->rewind(steps)) return;
    if (turned_to_) turned_to_ = match_->to_act();
    show_afresh();
}

}  // namespace cardhall
