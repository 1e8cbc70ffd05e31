#include "engine/match/table.hpp"

#include <algorithm>

#include "engine/core/unicode.hpp"

namespace cardhall {
namespace {

RandomKey key_for(const TableOptions& options, std::string_view purpose, std::uint32_t step = 0) {
    return options.seed ? RandomKey::from_seed(*options.seed + step, purpose) : RandomKey::fresh();
}

/// Two people called Ana could not be told apart in the log, so the second is "Ana 2".
std::string distinct_name(std::string_view wanted, const Roster& roster) {
    std::string name = clean_line(wanted, max_name_length);
    const auto is_taken = [&](const Player& player) {
        return player.presence != Presence::empty && player.name == name;
    };
    for (int number = 2; std::ranges::any_of(roster.players, is_taken); ++number) {
        name = clean_line(wanted, max_name_length - 2) + ' ' + std::to_string(number);
    }
    return name;
}

}  // namespace

Table::Table(std::shared_ptr<const Ruleset> ruleset, std::size_t seats, const TableOptions& options)
    : ruleset_(std::move(ruleset)),
      options_(options),
      bot_random_(key_for(options, "bots")),
      starter_random_(key_for(options, "starters")),
      roster_{
          std::vector<Player>(std::clamp(seats, ruleset_->fewest_seats(), ruleset_->most_seats()))},
      entries_(roster_.players.size()),
      notices_(roster_.players.size()) {}

bool Table::has_empty_seat() const {
    return std::ranges::count(roster_.players, Presence::empty, &Player::presence) > 0;
}

tl::expected<Seat, Message> Table::sit(Entrant entrant) {
    const auto empty = std::ranges::find(roster_.players, Presence::empty, &Player::presence);
    if (empty == roster_.players.end()) return tl::unexpected(Message{"refusal.table_full"});
    if (entrant.entry == RawJson{}) entrant.entry = ruleset_->starter_entry(starter_random_);
    if (auto refusal = ruleset_->why_not_enter(entrant.entry)) return tl::unexpected(*refusal);

    const Seat seat = seat_at(static_cast<std::size_t>(empty - roster_.players.begin()));
    *empty = {distinct_name(entrant.name, roster_), entrant.bot, Presence::here};
    entries_[index_of(seat)] = std::move(entrant.entry);
    tell_everyone(roster_);
    if (!has_empty_seat()) start_match();
    return seat;
}

void Table::leave(Seat seat) {
    notices_.at(index_of(seat)).clear();
    player(seat).presence = Presence::left;
    player(seat).is_ready = false;
    if (!match_) player(seat) = {};
    concede(seat);
    tell_everyone(roster_);
}

void Table::step_away(Seat seat) {
    notices_.at(index_of(seat)).clear();
    player(seat).presence = Presence::lost;
    tell_everyone(roster_);
}

void Table::come_back(Seat seat, Progress progress) {
    notices_.at(index_of(seat)).clear();
    player(seat).presence = Presence::here;
    tell_everyone(roster_);
    if (!match_) return;
    const bool same_match = progress.match == matches_started_;
    if (!same_match) tell(seat, started_for(seat));
    tell(seat, match_->catch_up(Viewer::at(seat), same_match ? progress.decision : DecisionId{}));
}

bool Table::submit(Seat seat, const Intent& intent) {
    const auto refusal = match_ ? match_->submit(seat, intent) : Message{"refusal.not_started"};
    if (refusal) {
        tell(seat, Refused{intent.decision, *refusal});
        return false;
    }
    announce_step();
    return true;
}

void Table::undo(Seat seat, DecisionId decision) {
    const auto refusal = match_ ? match_->undo(seat, decision) : Message{"refusal.not_started"};
    if (refusal) return tell(seat, Refused{decision, *refusal});
    announce_step();
}

void Table::concede(Seat seat) {
    if (match_ && match_->concede(seat)) announce_step();
}

void Table::ask_rematch(Seat seat) {
    if (!match_ || in_play()) return;
    player(seat).is_ready = true;
    is_rematch_agreed() ? start_agreed_rematch() : tell_everyone(roster_);
}

bool Table::is_rematch_agreed() const {
    std::size_t staying = 0;
    for (const Player& one : roster_.players) {
        if (one.presence == Presence::left) continue;
        if (!one.bot && !one.is_ready) return false;
        ++staying;
    }
    return staying >= ruleset_->fewest_seats() &&
           std::ranges::any_of(roster_.players, &Player::is_ready);
}

void Table::start_agreed_rematch() {
    if (!is_rematch_agreed()) return;
    for (Player& one : roster_.players) one.is_ready = false;
    tell_everyone(roster_);
    start_match();
    for (std::size_t i = 0; i < roster_.players.size(); ++i) {
        if (roster_.players[i].presence == Presence::left) concede(seat_at(i));
    }
}

void Table::hear_bots() {
    if (!bot_intent_.valid() ||
        bot_intent_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        return;
    }
    const Intent intent = bot_intent_.get();
    // Someone may have conceded meanwhile, and then this answers a question that is gone.
    if (intent.decision != match_->decision()) return ask_bot();
    submit(*match_->to_act(), intent);
}

std::vector<Notice> Table::take_notices(Seat seat) {
    return std::exchange(notices_.at(index_of(seat)), {});
}

void Table::start_match() {
    auto match = Match::start(
        *ruleset_,
        {.players = roster_.players,
         .entries = entries_,
         .key = key_for(options_, "match", matches_started_),
         .first_decision = static_cast<DecisionId>(match_ ? index_of(match_->decision()) + 1 : 1),
         .journal_folder = options_.journal_folder});
    if (!match) return tell_everyone(Status{Connection::closed, match.error()});
    match_ = std::move(*match);
    ++matches_started_;
    told_unsaved_ = false;
    for (std::size_t i = 0; i < notices_.size(); ++i) tell(seat_at(i), started_for(seat_at(i)));
    announce_step();
}

void Table::announce_step() {
    for (std::size_t i = 0; i < notices_.size(); ++i) {
        if (is_listening(seat_at(i))) tell(seat_at(i), match_->update_for(Viewer::at(seat_at(i))));
    }
    if (const auto unsaved = match_->unsaved(); unsaved && !std::exchange(told_unsaved_, true)) {
        // The cause names a path, which is the business of the table's owner alone.
        tell(Seat{0}, Remark{{"remark.unsaved", {{"cause", unsaved->text}}}});
    }
    ask_bot();
}

void Table::ask_bot() {
    const std::optional<Seat> seat = match_->to_act();
    // Replacing a thought in progress would wait for it, so `hear_bots` asks again when it ends.
    if (!seat || !player(*seat).bot || bot_intent_.valid()) return;
    bot_intent_ = std::async(std::launch::async, [ruleset = ruleset_, level = *player(*seat).bot,
                                                  update = match_->update_for(Viewer::at(*seat)),
                                                  key = bot_random_.next_key()] {
        return Intent{update.decision,
                      update.actions.at(ruleset->choose(level, update, key).value())};
    });
}

bool Table::is_listening(Seat seat) const {
    const Player& one = roster_.players.at(index_of(seat));
    return one.presence == Presence::here && !one.bot;
}

void Table::tell(Seat seat, Notice notice) {
    if (is_listening(seat)) notices_[index_of(seat)].push_back(std::move(notice));
}

void Table::tell_everyone(const Notice& notice) {
    for (std::size_t i = 0; i < notices_.size(); ++i) tell(seat_at(i), notice);
}

Started Table::started_for(Seat seat) const {
    return {{{}, matches_started_},
            {std::string(ruleset_->game()), ruleset_->options()},
            Viewer::at(seat)};
}

}  // namespace cardhall
