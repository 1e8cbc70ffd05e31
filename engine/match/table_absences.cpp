// Seats that do not move for themselves: bots', lost and lent ones, and those out of time.

#include "engine/match/table.hpp"

namespace cardhall {
namespace {

constexpr BotLevel stand_in_level = BotLevel::normal;
/// A timer runs on until a loss is noticed, so whoever returns has at least this long to answer.
constexpr Millis time_on_return{5'000};

}  // namespace

void Table::lose(Seat seat, Absence absence) {
    Chair& own = chair(seat);
    own.absence = absence;
    own.lost_for = {};
    own.player.remedy = Remedy::wait;
    own.notices.clear();
    own.dealing.reset();
    own.player.presence = Presence::lost;
    own.player.is_ready = false;
    tell_roster();
    tell_countdown();
    ask_bot();
}

void Table::come_back(Seat seat, Progress progress) {
    Chair& own = chair(seat);
    const bool was_lost = own.player.presence == Presence::lost;
    own.player.presence = Presence::here;
    own.player.remedy = Remedy::wait;
    if (!own.is_lent) set_stand_in(seat, false);
    if (was_lost && is_running() && match_->to_act() == seat) timer_.leave_at_least(time_on_return);
    tell_roster();
    tell_countdown();
    own.notices = catch_up(Viewer::at(seat), progress);
    if (deal_) own.dealing = {{options_.id, matches_ + 1}, deal_->commitment};
    if (is_held_ && is_running()) review_hold(seat);
    ask_bot();
}

void Table::review_hold(Seat returned) {
    is_held_ = std::ranges::count_if(chairs_, &Chair::is_listening) < 2;
    if (is_held_) return tell(returned, Remark{{"refusal.held"}});
    has_changed_ = true;
    tell_open_decision(*match_->to_act());
}

// With or without its legal moves.
void Table::tell_open_decision(Seat seat) {
    tell(seat, addressed(match_->catch_up(Viewer::at(seat), match_->decision()), Viewer::at(seat)));
    tell_countdown();
}

std::optional<Message> Table::lend(Seat seat, bool is_lent) {
    if (!is_running())
        return is_lent ? std::optional(Message{"refusal.not_started"}) : std::nullopt;
    if (std::exchange(chair(seat).is_lent, is_lent) == is_lent) return std::nullopt;
    set_stand_in(seat, is_lent);
    tell_roster();
    tell_open_decision(seat);
    return std::nullopt;
}

std::optional<Message> Table::apply(Remedy remedy, Seat lost) {
    if (!is_running() || index_of(lost) >= chairs_.size() || chair(lost).player.remedy < remedy)
        return Message{"refusal.too_soon"};
    if (remedy == Remedy::call_bot && is_held_) return Message{"refusal.held"};
    if (remedy == Remedy::call_bot) set_stand_in(lost, true);
    if (remedy == Remedy::claim_win) {
        chair(lost).player.remedy = Remedy::wait;
        match_->note(lost, SeatChange::forfeited);
        concede(lost);
    }
    tell_roster();
    tell_countdown();
    return std::nullopt;
}

void Table::set_stand_in(Seat seat, bool has_one) {
    if (std::exchange(chair(seat).player.has_stand_in, has_one) == has_one) return;
    match_->note(seat, has_one ? SeatChange::bot_took_over : SeatChange::took_back);
    ask_bot();
}

void Table::tick(Millis elapsed) {
    if (is_running() && is_anyone_here()) match_->set_time(match_->time() + elapsed);
    if (pondering_) pondering_->pass_wait -= elapsed;
    if (vote_) vote_->waited += elapsed;
    if (vote_ && vote_->waited >= conduct_.times.undo)
        end_vote("remark.undo_unanswered", *vote_->told.asker);
    if (deal_) deal_->waited += elapsed;
    if (deal_ && deal_->waited >= conduct_.times.deal) go_on_with_deal();
    if (is_running() && !conduct_.is_paused && is_anyone_here()) count_absences(elapsed);
    if (countdown().is_running && timer_.spend(elapsed)) {
        match_->note(*match_->to_act(), SeatChange::timed_out);
        ask_bot();
    }
    hear_bots();
}

void Table::count_absences(Millis elapsed) {
    for (std::size_t i = 0; i < chairs_.size() && is_running(); ++i) {
        Chair& one = chairs_[i];
        if (one.player.presence != Presence::lost || match_->has_conceded(seat_at(i))) continue;
        one.lost_for += elapsed;
        const Remedy due = one.lost_for >= conduct_.times.claim_win  ? Remedy::claim_win
                           : one.lost_for >= conduct_.times.call_bot ? Remedy::call_bot
                                                                     : Remedy::wait;
        if (std::exchange(one.player.remedy, due) == due) continue;
        tell_roster();
        if (conduct_.settles_absences && one.absence == Absence::unexplained)
            static_cast<void>(apply(due, seat_at(i)));
    }
}

bool Table::is_anyone_here() const {
    return std::ranges::any_of(chairs_, &Chair::is_listening);
}

bool Table::is_moved_for(Seat seat) const {
    const Player& player = chair(seat).player;
    return is_anyone_here() && !liberties_.plays_all && !is_held_ &&
           (player.bot || player.has_stand_in || (countdown().is_running && timer_.is_up()));
}

Countdown Table::countdown() const {
    if (!conduct_.has_timer || !is_running()) return {};
    const Seat seat = *match_->to_act();
    const Player& player = chair(seat).player;
    if (player.bot || player.has_stand_in) return {};
    return {seat, timer_.left(), timer_.whole(),
            player.presence == Presence::here && !conduct_.is_paused && !is_held_};
}

void Table::ask_bot() {
    if (!is_running() || !is_moved_for(*match_->to_act())) return pondering_.reset();
    const Seat seat = *match_->to_act();
    const Player& player = chair(seat).player;
    const bool is_out_of_time = !player.bot && !player.has_stand_in;
    if (pondering_ && pondering_->decision == match_->decision() &&
        pondering_->is_out_of_time == is_out_of_time)
        return;
    pondering_.reset();
    const Update update = match_->standing(Viewer::at(seat));
    const RandomKey key = bot_random_.next_key();
    if (const auto forced = is_out_of_time ? played_->way_to_pass(update) : std::nullopt) {
        pondering_ = {update.decision, true, update.actions, Thinking(Thought{*forced})};
        return;
    }
    const BotLevel level = player.bot.value_or(stand_in_level);
    const auto pass = options_.evens_passes ? played_->pass_in(update) : std::nullopt;
    const EvenPass pace =
        pass ? even_pass(level, options_.allowance) : EvenPass{.allowance = options_.allowance};
    pondering_ = {update.decision,
                  is_out_of_time,
                  update.actions,
                  options_.thinkers->ask({played_, level, update, key, pace.allowance}),
                  pass,
                  pace.time};
}

void Table::hear_bots() {
    // While an undo is weighed, a bot's move would only add to what is undone.
    if (!pondering_ || vote_ || pondering_->thinking.answer() == nullptr) return;
    const std::size_t pick = pondering_->thinking.answer()->value().pick;
    if (pick == pondering_->pass && pondering_->pass_wait > Millis{}) return;
    const Pondering done = *std::exchange(pondering_, std::nullopt);
    const Intent intent{done.decision, done.actions.at(pick), true};
    if (!match_->submit(*match_->to_act(), intent)) return announce_step();
    ask_bot();
}

}  // namespace cardhall
