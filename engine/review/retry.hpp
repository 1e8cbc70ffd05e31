#pragma once

#include <deque>
#include <future>

#include "engine/match/offline_authority.hpp"
#include "engine/review/judgement.hpp"

namespace cardhall {

NAMED_ENUM(RetryStanding, open, judging, solved, failed);

/// A position of a recorded match as a puzzle. The player makes the move again, against bots, and
/// each move is judged as a review would judge it. Nothing is saved.
class Retry final : public Authority {
public:
    /// It lasts for one move if the `answer` has no sequel, and otherwise for the rest of the turn.
    /// `players` are by seat, and `budget` is for judging one move.
    [[nodiscard]] static Result<std::unique_ptr<Retry>> start(
        const SharedRuleset& ruleset, const Recording& recording, const PlayedMove& played,
        const Judgement& answer, std::vector<Player> players, TableOptions options,
        const SearchBudget& budget);
    ~Retry() override { stop_.request_stop(); }
    Retry(const Retry&) = delete;
    Retry& operator=(const Retry&) = delete;

    void submit(const Intent& intent) override;
    // A puzzle is started afresh in place of these.
    void undo(DecisionId) override {}
    void concede() override {}
    void ask_rematch() override {}
    void set_watching(bool is_watching) override { is_watching_ = is_watching; }
    [[nodiscard]] std::vector<Notice> poll() override;

    [[nodiscard]] RetryStanding standing() const;
    /// A move of the player's, with what the search made of it.
    struct Attempt {
        PlayedMove played;
        Judgement judgement;
    };
    /// The latest that has been judged; once the puzzle is failed, the one that failed it.
    [[nodiscard]] const std::optional<Attempt>& last_attempt() const { return last_; }
    [[nodiscard]] bool has_moved() const { return moves_ > 0; }

private:
    Retry(std::unique_ptr<OfflineAuthority> table, int turn, bool is_one_move, SearchBudget budget)
        : table_(std::move(table)),
          turn_(turn),
          is_one_move_(is_one_move),
          budget_(std::move(budget)) {}

    [[nodiscard]] bool is_played_out() const;

    std::unique_ptr<OfflineAuthority> table_;
    int turn_;
    bool is_one_move_;
    SearchBudget budget_;
    bool is_watching_ = false;
    std::size_t moves_ = 0;
    std::optional<Attempt> last_;
    std::stop_source stop_;
    std::deque<std::future<Attempt>> judging_;
};

}  // namespace cardhall
