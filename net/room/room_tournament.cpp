#include "net/room/room_tournament.hpp"

#include <algorithm>
#include <array>

#include "net/transport/reasons.hpp"

namespace cardhall::net {

namespace {

RandomKey key_for_draw(const RoomTables& tables) {
    return tables.seed() ? RandomKey::from_seed(*tables.seed(), "draw") : RandomKey::fresh();
}

}  // namespace

void RoomTournament::restore(const std::optional<Tournament>& saved,
                             std::vector<RawJson> bot_entries) {
    tournament_ = saved;
    bot_entries_ = std::move(bot_entries);
    tables_.set_tournament_paused(tournament_ && tournament_->is_paused);
}

bool RoomTournament::is_running() const {
    return tournament_ && tournament_->stage == TournamentStage::running;
}

RoomTable* RoomTournament::leading_table() const {
    for (auto& [id, table] : tables_) {
        if (table.table.leads_to_tournament()) return &table;
    }
    return nullptr;
}

bool RoomTournament::locks_cards() const {
    const RoomTable* table = leading_table();
    return is_running() || (table != nullptr && (table->table.in_play() || table->table.outcome()));
}

bool RoomTournament::is_taken(const Member& member) const {
    const RoomTable* table = leading_table();
    return (tournament_ && tournament_->stage != TournamentStage::finished) ||
           (table != nullptr && member.table != table->id);
}

bool RoomTournament::is_bot(PersonId id) const {
    return tournament_->find(id)->bot.has_value();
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
        return is_bot(id) ||
               (member != nullptr && member->table == table.id && member->seat == seat);
    };
    return sits(pairing->first, Seat{0}) && sits(*pairing->second, Seat{1});
}

void RoomTournament::tick() {
    if (RoomTable* table = leading_table(); table != nullptr && !is_running()) {
        if (const std::optional<TournamentField> field = table->table.field())
            take_over_from(*table, *field);
    }
    if (!is_running() || tournament_->is_paused) return;
    const auto ruleset = [&] {
        return tables_.ruleset_for(tournament_->plan.game, tournament_->plan.options)
            .value_or(nullptr);
    };
    if (bot_pairings_.tick(*tournament_, ruleset, bot_entries_)) update();
    for (const PairingId id : tournament_->open_pairings()) seat_pairing(id);
}

void RoomTournament::take_over_from(RoomTable& table, const TournamentField& field) {
    close();
    // A bot plays on for someone who has left.
    std::vector<Contestant> contestants;
    for (const Player& player : table.table.roster().players)
        contestants.push_back({.id = bot_id_for(seat_at(contestants.size())),
                               .bot = player.bot.value_or(BotLevel::normal)});
    for (Member* member : members_.at_table(table.id)) {
        if (!member->seat) continue;
        contestants[index_of(*member->seat)] = {member->id, member->name};
        member->tournament_entry = field.entries[index_of(*member->seat)];
    }
    RandomStream random(key_for_draw(tables_));
    tournament_ = tournament_of(field, contestants, random);
    if (tournament_) {
        tournament_->plan.has_timer = table.plan.has_timer;
        tournament_->plan.responses = table.plan.responses;
        tournament_->director = table.owner.value_or(PersonId{});
        tournament_->origin = table.plan.game;
        tournament_->origin_id = table.table.match()->recording().header().id;
        bot_entries_ = field.entries;
    }
    tables_.close(table.id, std::nullopt);
    update();
}

bool RoomTournament::forfeit_to_bot(PairingId id, Member& member) {
    const bool are_others_waiting =
        std::any_of(members_.begin(), members_.end(),
                    [](const auto& entry) { return entry.second.is_connected; });
    if (member.is_connected || member.absence == Absence::excused || !are_others_waiting ||
        members_.now() - member.lost_at < tables_.times().claim_win)
        return false;
    if (member.seat && tables_.of(member).pairing == id) tables_.close(*member.table, std::nullopt);
    tournament_->record(id,
                        tournament_->find(id)->first == member.id ? Ruling::second : Ruling::first);
    update();
    return true;
}

void RoomTournament::seat_pairing(PairingId id) {
    const Pairing& pairing = *tournament_->find(id);
    const std::array both{pairing.first, *pairing.second};
    std::vector<Member*> people;
    for (const PersonId one : both) {
        if (!is_bot(one)) people.push_back(members_.find(one));
    }
    if (std::ranges::count(people, nullptr) > 0) return;
    if (people.size() == 1 && forfeit_to_bot(id, *people[0])) return;
    for (const Member* one : people) {
        if (tables_.is_playing(*one) || members_.now() < one->rests_until) return;
    }
    if (std::ranges::none_of(people, &Member::is_connected)) return;
    if (people[0]->table) {
        RoomTable& table = tables_.of(*people[0]);
        if (table.pairing == id && is_current(table)) return table.table.deal();
    }
    const TournamentPlan& plan = tournament_->plan;
    const auto ruleset = tables_.ruleset_for(plan.game, plan.options);
    if (!ruleset) {
        tournament_->is_paused = true;
        if (Member* host = members_.host()) outbox_.send_remark(*host, ruleset.error());
        return update();
    }
    for (Member* one : people) tables_.leave(*one);
    RoomTable& table = tables_.open({.plan = table_plan_of(plan), .pairing = id}, *ruleset);
    for (const PersonId one : both) {
        if (Member* member = members_.find(one))
            tables_.seat(*member, table, std::nullopt, member->tournament_entry);
        else
            static_cast<void>(table.table.sit(
                {"Bot", bot_entries_.at(index_of(seat_of_bot(one))), tournament_->find(one)->bot}));
    }
    table.table.deal();
}

void RoomTournament::count_game(const RoomTable& table, const Outcome& outcome) {
    if (is_current(table)) tournament_->record(*table.pairing, ruling_of(outcome));
    update();
}

void RoomTournament::update() {
    outbox_.mark_changed();
    if (is_running() && !tournament_->is_paused) tournament_->advance();
    if (!locks_cards()) journals_.release_withheld();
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
    bot_entries_.clear();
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
    RandomStream random(key_for_draw(tables_));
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
    if ((*ruleset)->leads_to_tournament() || leading_table() != nullptr)
        return message_for(Reason::one_tournament);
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
