#include "engine/review/retry.hpp"

#include "engine/match/replay.hpp"

namespace cardhall {

Result<std::unique_ptr<Retry>> Retry::start(const SharedRuleset& ruleset,
                                            const Recording& recording, const PlayedMove& played,
                                            const Judgement& answer, std::vector<Player> players,
                                            TableOptions options, const SearchBudget& budget) {
    options.journal_folder.reset();
    const bool is_one_move = !answer.comparison || answer.comparison->sequel.empty();
    return OfflineAuthority::branch(ruleset, recording, played.step, std::move(players), options)
        .map([&](std::unique_ptr<OfflineAuthority> table) {
            return std::unique_ptr<Retry>(
                new Retry(std::move(table), played.turn, is_one_move, budget));
        });
}

void Retry::submit(const Intent& intent) {
    PlayedMove played{.turn = turn_, .update = table_->own_decision()};
    const std::vector<RawJson>& legal = played.update.actions;
    const auto found = std::ranges::find_if(
        legal, [&](const RawJson& one) { return say_the_same(one, intent.action); });
    if (found != legal.end() && legal.size() > 1 && intent.decision == played.update.decision &&
        (!intent.is_automatic || moves_ == 0) && !is_played_out()) {
        played.move = static_cast<std::size_t>(found - legal.begin());
        ++moves_;
        budget_.stop = stop_.get_token();
        judging_.push_back(std::async(std::launch::async, [ruleset = table_->ruleset(),
                                                           played = std::move(played),
                                                           budget = budget_] {
            return Attempt{
                played, judge(*ruleset, played.update, played.move, budget).value_or(Judgement{})};
        }));
    }
    table_->submit(intent);
}

std::vector<Notice> Retry::poll() {
    while (standing() == RetryStanding::judging &&
           judging_.front().wait_for(Millis(0)) == std::future_status::ready) {
        last_ = judging_.front().get();
        judging_.pop_front();
    }
    // The bots answer the player's moves, but do not begin another turn.
    table_->set_watching(is_watching_ || table_->recording().steps().back().turn != turn_);
    return table_->poll();
}

bool Retry::is_played_out() const {
    const Recording& recording = table_->recording();
    return (is_one_move_ && moves_ > 0) || recording.outcome() ||
           recording.steps().back().turn != turn_;
}

RetryStanding Retry::standing() const {
    if (last_ && last_->judgement.is_fault()) return RetryStanding::failed;
    if (!judging_.empty()) return RetryStanding::judging;
    return is_played_out() ? RetryStanding::solved : RetryStanding::open;
}

}  // namespace cardhall
