#include "engine/match/table_bots.hpp"

#include <utility>

namespace cardhall {
namespace {

constexpr BotLevel stand_in_level = BotLevel::normal;

}  // namespace

void TableBots::ask(const Match& match, const SharedRuleset& ruleset, Seat seat,
                    const Player& player) {
    const bool is_out_of_time = !player.bot && !player.has_stand_in;
    if (pending_ && pending_->seat == seat && pending_->decision == match.decision() &&
        pending_->is_out_of_time == is_out_of_time)
        return;
    pending_.reset();
    const Update update = match.standing(Viewer::at(seat));
    const RandomKey key = random_.next_key();
    if (const auto forced = is_out_of_time ? ruleset->way_to_pass(update) : std::nullopt) {
        pending_ = {seat, update.decision, true, update.actions, BotTask(BotDecision{*forced})};
        return;
    }
    const BotLevel level = player.bot.value_or(stand_in_level);
    const auto pass = options_.evens_passes ? ruleset->pass_in(update) : std::nullopt;
    const SearchBudget budget = budget_of(level, options_.budget);
    const EvenPass pace = pass ? even_pass(level, budget) : EvenPass{.budget = budget};
    BotQuestion question{ruleset, level, update, key, pace.budget};
    question.may_use_idle_threads = !options_.seed;
    pending_ = {seat,
                update.decision,
                is_out_of_time,
                update.actions,
                options_.bot_threads->ask(std::move(question)),
                pass,
                pace.time};
}

void TableBots::tick(Millis elapsed) {
    if (pending_) pending_->pass_wait -= elapsed;
}

std::optional<std::pair<Seat, Intent>> TableBots::take_move() {
    if (!pending_ || pending_->task.answer() == nullptr) return std::nullopt;
    const std::size_t pick = pending_->task.answer()->value().pick;
    if (pick == pending_->pass && pending_->pass_wait > Millis{}) return std::nullopt;
    const PendingMove done = *std::exchange(pending_, std::nullopt);
    return {
        {done.seat, {done.decision, done.task.answer()->value().move_among(done.actions), true}}};
}

}  // namespace cardhall
