#include "engine/match/table.hpp"

namespace cardhall {

Table::Table(SharedRuleset ruleset, std::size_t seats, const TableOptions& options)
    : options_(options), seats_(std::move(ruleset), seats, table_key(options, "starters")) {}

Table::~Table() = default;

tl::expected<Seat, Message> Table::sit(Entrant entrant, std::optional<Seat> wanted) {
    if (in_play()) return tl::unexpected(Message{"refusal.table_full"});
    auto seat = seats_.sit(std::move(entrant), wanted);
    if (!seat) return seat;
    notices_.clear(*seat);
    notices_.tell_roster();
    deal_if_ready();
    return seat;
}

std::optional<Message> Table::set_ready(Seat seat, bool is_ready, RawJson entry) {
    if (in_play()) return Message{"refusal.in_play"};
    std::optional<Message> refusal = seats_.set_ready(seat, is_ready, std::move(entry));
    notices_.tell_roster();
    deal_if_ready();
    return refusal;
}

void Table::leave(Seat seat) {
    // A deal that has begun is never called off, or a host could deal until it liked the key.
    while (deal_) advance_deal();
    absences_.leave(seat);
}

void Table::set_rules(SharedRuleset ruleset, CardChoice cards) {
    const bool is_other_game = ruleset->game() != seats_.ruleset()->game();
    seats_.set_rules(std::move(ruleset), std::move(cards));
    if (in_play()) return;
    seats_.reset_readiness();
    if (is_other_game) seats_.give_starter_entries();
    notices_.tell_roster();
}

std::optional<Message> Table::set_seats(std::size_t seats) {
    if (in_play()) return Message{"refusal.in_play"};
    if (seats == seats_.size()) return std::nullopt;
    if (std::optional<Message> refusal = seats_.resize(seats)) return refusal;
    // The last match no longer fits the table, so it is not shown again.
    matches_.clear();
    notices_.tell_roster();
    return std::nullopt;
}

void Table::set_policy(const TablePolicy& policy) {
    const Countdown before = play_.countdown();
    policy_ = policy;
    if (play_.countdown() != before) play_.tell_countdown();
    play_.ask_bot();
    deal_if_ready();
}

void Table::come_back(Seat seat, Progress progress) {
    absences_.come_back(seat, progress);
    if (deal_) notices_.ask_for_share(seat, deal_->question());
}

void Table::tick(Millis elapsed) {
    play_.tick(elapsed);
    if (deal_) deal_->tick(elapsed);
    if (deal_ && deal_->waited() >= policy_.times.deal) advance_deal();
    absences_.tick(elapsed);
    play_.run_timer(elapsed);
    play_.hear_bots();
}

void Table::deal_if_ready() {
    if (!policy_.is_paused && seats_.is_anyone_here() && seats_.are_all_ready()) deal();
}

void Table::deal() {
    if (in_play() || has_vacancy()) return;
    seats_.replace_illegal_bot_entries();
    deal_.emplace(matches_.next_id(), seats_);
    notices_.mark_changed();
    if (!policy_.proves_deals || options_.seed) return start_match();
    seats_.is_anyone_here() ? ask_for_shares() : advance_deal();
}

void Table::take_share(Seat seat, const Share& share) {
    if (deal_ && deal_->take_share(seat, share)) advance_deal();
}

void Table::ask_for_shares() {
    notices_.mark_news();
    for (std::size_t i = 0; i < seats_.size(); ++i) {
        if (seats_[seat_at(i)].has_connected_person())
            notices_.ask_for_share(seat_at(i), deal_->question());
    }
}

void Table::advance_deal() {
    if (deal_->is_committed()) return start_match();
    deal_->commit();
    deal_->is_answered() ? start_match() : ask_for_shares();
}

void Table::start_match() {
    const TableDeal deal = std::move(*deal_);
    deal_.reset();
    seats_.reset_readiness();
    for (TableSeat& one : seats_) one.lost_for = {};
    notices_.cancel_share_requests();
    notices_.tell_roster();
    if (const std::optional<Message> refusal = matches_.start(deal, seats_, policy_.is_practice))
        return notices_.tell_everyone(Remark{*refusal});
    for (TableSeat& one : seats_) one.was_dealt = true;
    notices_.set_rights({}, {});
    play_.begin();
}

void Table::take_up(Match match) {
    const JournalHeader& header = match.recording().header();
    for (std::size_t i = 0; i < seats_.size(); ++i) {
        const Player& player = header.players.at(i);
        seats_[seat_at(i)] = {{{player.name, player.bot, Presence::here, player.bot.has_value()},
                               header.entries.at(i),
                               true}};
        seats_[seat_at(i)].player.is_character = player.is_character;
        notices_.clear(seat_at(i));
    }
    matches_.take_up(std::move(match), seats_.ruleset());
    notices_.set_rights({}, {});
    notices_.tell_roster();
    play_.show_afresh();
}

void Table::set_rights(Seat seat, SandboxRights rights) {
    if (match() == nullptr || rights == notices_.rights()) return;
    if (rights != SandboxRights{}) mark_sandbox();
    notices_.set_rights(seat, rights);
    play_.show_afresh();
}

void Table::turn_to(Seat seat) {
    notices_.turn_to(seat);
    play_.show_afresh();
}

std::optional<Message> Table::edit(const Edit& edit) {
    if (match() == nullptr) return Message{"refusal.not_started"};
    if (auto refusal = matches_.last()->edit(edit)) return refusal;
    play_.announce_step();
    return std::nullopt;
}

void Table::mark_sandbox() {
    // Once it is over, its secrets give nobody an edge.
    if (matches_.is_running()) matches_.last()->mark_sandbox();
}

void Table::note_hint() {
    if (matches_.is_running()) matches_.last()->note_hint();
}

void Table::return_to(std::size_t step) {
    const std::size_t steps = match() != nullptr ? match()->recording().steps().size() : 0;
    if (step < steps) play_.rewind(steps - 1 - step);
}

std::optional<TournamentField> Table::field() const {
    if (!outcome() || !matches_.ruleset()->leads_to_tournament()) return std::nullopt;
    return matches_.ruleset()->field_in(match()->standing(Viewer::all_seeing()).view);
}

SavedTable Table::save() const {
    SavedTable saved = matches_.save();
    saved.seats = seats_.save();
    return saved;
}

Result<> Table::restore(const SavedTable& saved, SharedRuleset played) {
    if (saved.seats.size() != seats_.size()) return fail("the table has the wrong number of seats");
    if (Result<> restored = matches_.restore(saved, std::move(played)); !restored) return restored;
    play_.start_timer();
    for (std::size_t i = 0; i < seats_.size(); ++i) {
        TableSeat& own = seats_[seat_at(i)];
        own = {saved.seats[i]};
        if (!matches_.is_running()) own.player.has_stand_in = own.is_lent = false;
        if (!own.player.bot && !own.player.is_vacant()) lose(seat_at(i), Absence::excused);
    }
    return {};
}

}  // namespace cardhall
