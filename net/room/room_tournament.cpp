// Running a tournament in a room: enrolment, seating its pairings and counting their games.

#include "net/reasons.hpp"
#include "net/room/room.hpp"

namespace cardhall::net {

bool Room::is_tournament_running() const {
    return tournament_ && tournament_->stage == TournamentStage::running;
}

bool Room::is_contestant(const Member& member) const {
    const Contestant* contestant = tournament_ ? tournament_->find(member.id) : nullptr;
    return contestant != nullptr && !contestant->has_left;
}

bool Room::is_current(const Sitting& sitting) const {
    const Pairing* pairing =
        sitting.pairing && is_tournament_running() ? tournament_->find(*sitting.pairing) : nullptr;
    if (pairing == nullptr || pairing->ruling || !pairing->second) return false;
    const auto sits = [&](PersonId id, Seat seat) {
        const auto member = members_.find(id);
        return member != members_.end() && member->second.table == sitting.id &&
               member->second.seat == seat;
    };
    return sits(pairing->first, Seat{0}) && sits(*pairing->second, Seat{1});
}

void Room::seat_pairing(PairingId id) {
    const Pairing& pairing = *tournament_->find(id);
    if (!pairing.second || !members_.contains(pairing.first) || !members_.contains(*pairing.second))
        return;
    const std::array both{&members_.at(pairing.first), &members_.at(*pairing.second)};
    const auto is_busy = [&](const Member* one) {
        return is_playing(*one) || now_ < one->rested_at;
    };
    if (std::ranges::any_of(both, is_busy) || std::ranges::none_of(both, &Member::is_connected))
        return;

    if (both[0]->table) {
        Sitting& sitting = tables_.at(*both[0]->table);
        if (sitting.pairing == id && is_current(sitting)) return sitting.table.deal();
    }
    const TournamentPlan& plan = tournament_->plan;
    const auto ruleset = ruleset_for(plan.game, plan.options);
    if (!ruleset) {
        tournament_->is_paused = true;
        tell_host(ruleset.error());
        return follow_tournament();
    }
    for (Member* one : both) stand(*one);
    Sitting& sitting = open_table({.plan = table_plan_of(plan), .pairing = id}, *ruleset);
    for (Member* one : both) take_seat(*one, sitting, std::nullopt, one->tournament_entry);
    sitting.table.deal();
}

void Room::count_game(Sitting& sitting, const Outcome& outcome) {
    if (is_current(sitting)) {
        const Ruling ruling = outcome.winners.size() != 1     ? Ruling::draw
                              : outcome.winners[0] == Seat{0} ? Ruling::first
                                                              : Ruling::second;
        tournament_->record(*sitting.pairing, ruling);
    }
    follow_tournament();
}

// After any change to it: pairs what is due, and releases the journals once it is over.
void Room::follow_tournament() {
    has_changed_ = true;
    if (is_tournament_running() && !tournament_->is_paused) tournament_->advance();
    if (!is_tournament_running()) release_withheld_journals();
    if (tournament_ && !members_.contains(tournament_->director) && !members_.empty()) {
        const auto heir = std::ranges::find_if(
            members_, [&](const auto& entry) { return is_contestant(entry.second); });
        tournament_->director = (heir != members_.end() ? heir : members_.begin())->first;
    }
    for (auto& [id, sitting] : tables_) {
        if (!sitting.pairing) continue;
        // Two who were both ready must not start a game of a pairing that is over.
        if (!is_current(sitting) && !sitting.table.in_play()) {
            for (const Member* member : people_at(id)) {
                if (member->seat) static_cast<void>(sitting.table.set_ready(*member->seat, false));
            }
        }
        set_conduct(sitting);
    }
}

void Room::withdraw(Member& member) {
    if (!is_contestant(member) || tournament_->stage == TournamentStage::finished) return;
    if (member.seat && tables_.at(*member.table).pairing) stand(member);
    if (tournament_->stage != TournamentStage::finished) tournament_->withdraw(member.id);
    follow_tournament();
}

void Room::end_tournament() {
    tournament_.reset();
    for (auto next = tables_.begin(); next != tables_.end();) {
        const Sitting& sitting = next++->second;
        if (sitting.pairing)
            close_table(sitting.id, sitting.table.in_play()
                                        ? Refusal(message_for(Reason::table_closed))
                                        : std::nullopt);
    }
    for (auto& [id, member] : members_) member.tournament_entry = {};
    follow_tournament();
}

Room::Refusal Room::start_tournament() {
    if (tournament_->stage != TournamentStage::enrolling)
        return message_for(Reason::tournament_running);
    const auto ruleset = ruleset_for(tournament_->plan.game, tournament_->plan.options);
    if (!ruleset) return ruleset.error();
    // The room's cards may have changed since someone enrolled.
    for (const auto& [id, member] : members_) {
        if (is_contestant(member) && (*ruleset)->why_not_enter(member.tournament_entry))
            return message_for(Reason::deck_of, {{"player", member.name}});
    }
    RandomStream random(options_.seed ? RandomKey::from_seed(*options_.seed, "draw")
                                      : RandomKey::fresh());
    return tournament_->start(random);
}

Room::Refusal Room::why_not_direct(const Member& member) const {
    if (!tournament_) return message_for(Reason::no_tournament);
    if (tournament_->director != member.id && !member.is_host)
        return message_for(Reason::not_director);
    return std::nullopt;
}

Room::Refusal Room::grant(Member& member, const request::OpenTournament& open) {
    if (!member.is_host && std::ranges::any_of(view_->people, &Person::is_host))
        return message_for(Reason::not_host);
    if (is_tournament_running()) return message_for(Reason::tournament_running);
    if (tournament_ && tournament_->stage == TournamentStage::enrolling) {
        if (Refusal refusal = why_not_direct(member)) return refusal;
    }
    const auto ruleset = ruleset_for(open.plan.game, open.plan.options);
    if (!ruleset) return ruleset.error();
    if ((*ruleset)->fewest_seats() > 2) return Message{"refusal.seat_count"};
    end_tournament();
    tournament_ = {.plan = open.plan, .director = member.id};
    tournament_->plan.options = (*ruleset)->options();
    tournament_->plan.best_of = open.plan.best_of > 1 ? 3 : 1;
    return std::nullopt;
}

Room::Refusal Room::grant(Member& member, const request::Enrol& enrol) {
    if (!tournament_) return message_for(Reason::no_tournament);
    const auto ruleset = ruleset_for(tournament_->plan.game, tournament_->plan.options);
    if (!ruleset) return ruleset.error();
    // Withdrawing and coming back is no way to change a deck.
    const bool is_locked =
        tournament_->stage != TournamentStage::enrolling && tournament_->find(member.id) != nullptr;
    if (is_locked && is_contestant(member)) return message_for(Reason::deck_locked);
    RandomStream random(RandomKey::fresh());
    const RawJson entry = is_locked                  ? member.tournament_entry
                          : enrol.entry == RawJson{} ? (*ruleset)->starter_entry(random)
                                                     : enrol.entry;
    if (Refusal refusal = (*ruleset)->why_not_enter(entry)) return refusal;
    if (Refusal refusal =
            is_contestant(member) ? std::nullopt : tournament_->enrol(member.id, member.name))
        return refusal;
    member.tournament_entry = entry;
    if (is_locked && enrol.entry != entry && enrol.entry != RawJson{})
        remark(member, message_for(Reason::deck_locked));
    follow_tournament();
    return std::nullopt;
}

Room::Refusal Room::grant(Member& member, const request::Withdraw&) {
    withdraw(member);
    return std::nullopt;
}

Room::Refusal Room::grant(Member& member, const request::DirectTournament& direct) {
    if (Refusal refusal = why_not_direct(member)) return refusal;
    Refusal refusal;
    switch (direct.order) {
        case request::Order::start: refusal = start_tournament(); break;
        case request::Order::pause: tournament_->is_paused = is_tournament_running(); break;
        case request::Order::resume: tournament_->is_paused = false; break;
        case request::Order::close: end_tournament(); break;
    }
    follow_tournament();
    return refusal;
}

Room::Refusal Room::grant(Member& member, const request::CorrectResult& correction) {
    if (Refusal refusal = why_not_direct(member)) return refusal;
    if (Refusal refusal = tournament_->correct(correction.pairing, correction.ruling))
        return refusal;
    // A game that the correction has made pointless must not keep its players from the next round.
    for (auto next = tables_.begin(); next != tables_.end();) {
        const Sitting& sitting = next++->second;
        if (sitting.pairing && sitting.table.in_play() &&
            (sitting.pairing == correction.pairing || !is_current(sitting)))
            close_table(sitting.id, message_for(Reason::table_closed));
    }
    follow_tournament();
    return std::nullopt;
}

}  // namespace cardhall::net
