#pragma once

#include "engine/review/played_moves.hpp"

namespace cardhall {

NAMED_ENUM(Grade, best, good, inaccuracy, mistake, blunder);

/// What the strongest bot makes of one move, knowing only what the player knew.
struct Judgement {
    Grade grade = Grade::best;
    double chance = 0;       ///< to win, with the bot's move
    std::size_t better = 0;  ///< the bot's move
    /// Nothing if the player made that move, or if the two could not be compared.
    std::optional<MoveComparison> comparison;

    [[nodiscard]] bool is_fault() const { return grade >= Grade::inaccuracy; }
    /// The chance that the move gave away, if the search is sure that it gave any.
    [[nodiscard]] double sure_loss() const;
};

/// The share of `master`'s count that a review gives to each move, if it is given no time.
inline constexpr double review_share = 0.4;

/// The same move in the same view always gets the same judgement, unless the budget is a time.
[[nodiscard]] Result<Judgement> judge(const Ruleset& ruleset, const Update& update,
                                      std::size_t move, const SearchBudget& budget);

/// The chance to win of the seat to act, from a search that takes next to no time.
[[nodiscard]] std::optional<double> rough_chance(const Ruleset& ruleset, const Update& update);

}  // namespace cardhall
