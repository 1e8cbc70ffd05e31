#pragma once

#include "engine/replays/opening.hpp"
#include "engine/review/review_job.hpp"
#include "engine/review/wording.hpp"
#include "ui/context/app_context.hpp"

namespace cardhall::ui::review {

[[nodiscard]] Colour colour_of(Grade grade);

/// A match's review as far as it has been worked out, and the seat whose play is looked at.
class LiveReview {
public:
    /// Both must outlive this.
    LiveReview(AppContext& app, const OpenedJournal& journal, Seat first);

    /// Returns whether there is anything new to see.
    bool tick(Time now);

    /// Null until the match has been played again, and if it cannot be.
    [[nodiscard]] const Review* get() const { return review_ && *review_ ? &**review_ : nullptr; }
    [[nodiscard]] const Error* failure() const {
        return review_ && !*review_ ? &review_->error() : nullptr;
    }
    [[nodiscard]] bool is_over() const {
        return review_ && (!*review_ || (*review_)->is_complete());
    }

    [[nodiscard]] const OpenedJournal& journal() const { return journal_; }
    [[nodiscard]] std::size_t last_step() const { return journal_.recording.steps().size() - 1; }
    [[nodiscard]] WordingContext wording() const;
    /// For a move that has been judged.
    [[nodiscard]] AdviceText advice_on(std::size_t move) const;
    [[nodiscard]] std::string move_text(std::size_t move) const;
    /// "Mistake −12".
    [[nodiscard]] std::string grade_text(const Judgement& judgement) const;

    Seat seat;

private:
    AppContext& app_;
    const OpenedJournal& journal_;
    ReviewJob job_;
    std::optional<Result<Review>> review_;
    std::size_t version_ = 0;
    std::optional<Time> taken_at_;
};

/// For judging one move.
[[nodiscard]] SearchBudget review_budget(const AppContext& app);

}  // namespace cardhall::ui::review
