#include "net/room/room_tournament.hpp"

#include <algorithm>
#include <array>

#include "net/transport/reasons.hpp"

namespace cardhall::net {

void RoomTournament::restore(const std::optional<Tournament>& saved) {
    tournament_ = saved;
    tables_.set_tournament_paused(tournament_ && tournament_->is_paused);
}

bool RoomTournament::is_running() const {
    return tournament_ && tournament_->stage == TournamentStage::running;
}

bool RoomTournament::is_contestant(const Member& member) const {
    const Contestant* contestant = tournament_ ? tournament_->find(member.id) : nullptr;
    return contestant != nullptr && !contestant->has_left;
}

bool RoomTournament::is_current(const RoomTable& table) const {
    const Pairing* pairing =
        table.pairing && is_running() ? tournament_->find(*table.pairing) : nullptr;
    if (pairing == nullptr || pairing->ruling || !pairing->second) return false;
    const auto sits = [&](PersonId id, Seat seat) {
        const Member* member = members_.find(id);
        return member != nullptr && member->table == table.id && member->seat == seat;
    };
    return sits(pairing->first, Seat{0}) && sits(*pairing->second, Seat{1});
}

void RoomTournament::seat_pairings() {
    if (!is_running() || tournament_->is_paused) return;
    for (const PairingId id : tournament_->open_pairings()) seat_pairing(id);
}

void RoomTournament::seat_pairing(PairingId id) {
    const Pairing& pairing = *tournament_->find(id);
    if (!pairing.second) return;
    const std::array both{members_.find(pairing.first), members_.find(*pairing.second)};
    for (const Member* one : both) {
        if (one == nullptr || tables_.is_playing(*one) || members_.now() < one->rests_until) return;
    }
    if (!both[0]->is_connected && !both[1]->is_connected) return;

    if (both[0]->table) {
        RoomTable& table = tables_.of(*both[0]);
        if (table.pairing == id && is_current(table)) return table.table.deal();
    }
    const TournamentPlan& plan = tournament_->plan;
    const auto ruleset = tables_.ruleset_for(plan.game, plan.options);
    if (!ruleset) {
        tournament_->is_paused = true;
        if (Member* host = members_.host()) outbox_.send_remark(*host, ruleset.error());
        return update();
    }
    for (Member* one : both) tables_.leave(*one);
    RoomTable& table = tables_.open({.plan = table_plan_of(plan), .pairing = id}, *ruleset);
    for (Member* one : both) tables_.seat(*one, table, std::nullopt, one->tournament_entry);
    table.table.deal();
}

void RoomTournament::count_game(const RoomTable& table, const Outcome& outcome) {
    if (is_current(table)) {
        const Ruling ruling = outcome.winners.size() != 1     ? Ruling::draw
                              : outcome.winners[0] == Seat{0} ? Ruling::first
                                                              : Ruling::second;
        tournament_->record(*table.pairing, ruling);
    }
    update();
}

void RoomTournament::update() {
    outbox_.mark_changed();
    if (is_running() && !tournament_->is_paused) tournament_->advance();
    if (!is_running()) journals_.release_withheld();
    if (tournament_ && members_.find(tournament_->director) == nullptr) replace_director();
    tables_.set_tournament_paused(tournament_ && tournament_->is_paused);
    for (auto& [id, table] : tables_) {
        if (!table.pairing) continue;
        // Two who were both ready must not start a game of a pairing that is over.
        if (!is_current(table) && !table.table.in_play()) {
            for (const Member* member : members_.at_table(id)) {
                if (member->seat) static_cast<void>(table.table.set_ready(*member->seat, false));
            }
        }
        tables_.apply_policy(table);
    }
}

void RoomTournament::replace_director() {
    if (members_.size() == 0) return;
    const auto contestant = std::find_if(members_.begin(), members_.end(), [&](const auto& entry) {
        return is_contestant(entry.second);
    });
    tournament_->director = (contestant != members_.end() ? contestant : members_.begin())->first;
}

void RoomTournament::withdraw(Member& member) {
    if (!is_contestant(member) || tournament_->stage == TournamentStage::finished) return;
    if (member.seat && tables_.of(member).pairing) tables_.leave(member);
    if (tournament_->stage != TournamentStage::finished) tournament_->withdraw(member.id);
    update();
}

void RoomTournament::close() {
    tournament_.reset();
    for (auto next = tables_.begin(); next != tables_.end();) {
        const RoomTable& table = next++->second;
        if (table.pairing)
            tables_.close(table.id, table.table.in_play()
                                        ? Refusal(message_for(Reason::table_closed))
                                        : std::nullopt);
    }
    for (auto& [id, member] : members_) member.tournament_entry = {};
    update();
}

Refusal RoomTournament::start() {
    if (tournament_->stage != TournamentStage::enrolling)
        return message_for(Reason::tournament_running);
    const auto ruleset = tables_.ruleset_for(tournament_->plan.game, tournament_->plan.options);
    if (!ruleset) return ruleset.error();
    // The room's cards may have changed since someone enrolled.
    for (const auto& [id, member] : members_) {
        if (is_contestant(member) && (*ruleset)->why_not_enter(member.tournament_entry))
            return message_for(Reason::deck_of, {{"player", member.name}});
    }
    RandomStream random(tables_.seed() ? RandomKey::from_seed(*tables_.seed(), "draw")
                                       : RandomKey::fresh());
    return tournament_->start(random);
}

Refusal RoomTournament::why_not_direct(const Member& member) const {
    if (!tournament_) return message_for(Reason::no_tournament);
    if (tournament_->director != member.id && !member.is_host)
        return message_for(Reason::not_director);
    return std::nullopt;
}

Refusal RoomTournament::grant(Member& member, const request::OpenTournament& open) {
    if (!member.is_host && members_.host() != nullptr) return message_for(Reason::not_host);
    if (is_running()) return message_for(Reason::tournament_running);
    if (tournament_ && tournament_->stage == TournamentStage::enrolling) {
        if (Refusal refusal = why_not_direct(member)) return refusal;
    }
    const auto ruleset = tables_.ruleset_for(open.plan.game, open.plan.options);
    if (!ruleset) return ruleset.error();
    if ((*ruleset)->fewest_seats() > 2) return Message{"refusal.seat_count"};
    close();
    tournament_ = {.plan = open.plan, .director = member.id};
    tournament_->plan.options = (*ruleset)->options();
    tournament_->plan.best_of = open.plan.best_of > 1 ? 3 : 1;
    return std::nullopt;
}

Refusal RoomTournament::grant(Member& member, const request::Enrol& enrol) {
    if (!tournament_) return message_for(Reason::no_tournament);
    const auto ruleset = tables_.ruleset_for(tournament_->plan.game, tournament_->plan.options);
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
        outbox_.send_remark(member, message_for(Reason::deck_locked));
    update();
    return std::nullopt;
}

Refusal RoomTournament::grant(Member& member, const request::Withdraw&) {
    withdraw(member);
    return std::nullopt;
}

Refusal RoomTournament::grant(Member& member, const request::DirectTournament& direct) {
    if (Refusal refusal = why_not_direct(member)) return refusal;
    Refusal refusal;
    switch (direct.order) {
        case request::Order::start: refusal = start(); break;
        case request::Order::pause: tournament_->is_paused = is_running(); break;
        case request::Order::resume: tournament_->is_paused = false; break;
        case request::Order::close: close(); break;
    }
    update();
    return refusal;
}

Refusal RoomTournament::grant(Member& member, const request::CorrectResult& correction) {
    if (Refusal refusal = why_not_direct(member)) return refusal;
    if (Refusal refusal = tournament_->correct(correction.pairing, correction.ruling))
        return refusal;
    // A game that the correction has made pointless must not keep its players from the next round.
    for (auto next = tables_.begin(); next != tables_.end();) {
        const RoomTable& table = next++->second;
        if (table.pairing && table.table.in_play() &&
            (table.pairing == correction.pairing || !is_current(table)))
            tables_.close(table.id, message_for(Reason::table_closed));
    }
    update();
    return std::nullopt;
}

}  // namespace cardhall::net
