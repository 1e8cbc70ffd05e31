#include "engine/review/judgement.hpp"

#include "engine/match/bot_threads.hpp"

namespace cardhall {
namespace {

/// A difference is sure once it is so many standard errors from nothing.
constexpr double errors_for_certainty = 2;
constexpr double rough_share = 0.008;

Grade grade_of(const MoveComparison& comparison) {
    // A move is given the benefit of the doubt: what counts is the least that it surely lost.
    const double at_least = comparison.loss - errors_for_certainty * comparison.error;
    return at_least >= 0.18          ? Grade::blunder
           : at_least >= 0.08        ? Grade::mistake
           : at_least >= 0.03        ? Grade::inaccuracy
           : comparison.loss > 0.005 ? Grade::good
                                     : Grade::best;
}

}  // namespace

double Judgement::sure_loss() const {
    if (!comparison || comparison->loss <= errors_for_certainty * comparison->error) return 0;
    return comparison->loss;
}

Result<Judgement> judge(const Ruleset& ruleset, const Update& update, std::size_t move,
                        const SearchBudget& budget) {
    return ruleset.advise(update, {move}, advice_key(update), budget).map([&](BotDecision advice) {
        return Judgement{advice.comparison     ? grade_of(*advice.comparison)
                         : advice.pick == move ? Grade::best
                                               : Grade::good,
                         advice.candidates.empty() ? 0.5 : advice.candidates.front().value,
                         advice.pick, std::move(advice.comparison)};
    });
}

std::optional<double> rough_chance(const Ruleset& ruleset, const Update& update) {
    const Result<BotDecision> quick =
        ruleset.advise(update, {}, advice_key(update), {.share = rough_share});
    if (!quick || quick->candidates.empty()) return std::nullopt;
    return quick->candidates.front().value;
}

}  // namespace cardhall
