#include "ui/screens/review/live_review.hpp"

#include "engine/replays/player_names.hpp"
#include "ui/widgets/lettering.hpp"

namespace cardhall::ui::review {
namespace {

/// Each change paints the graph afresh.
constexpr Time between_changes{200};

}  // namespace

Colour colour_of(Grade grade) {
    constexpr std::array<Colour, enum_count<Grade>> inks_by_grade{
        inks::fine, rgb(0xb6d4c0), rgb(0xf4e06c), rgb(0xffa44c), rgb(0xff6a5c)};
    return inks_by_grade.at(index_of(grade));
}

SearchBudget review_budget(const AppContext& app) {
    return {.share = review_share * app.practice.budget.share};
}

LiveReview::LiveReview(AppContext& app, const OpenedJournal& journal, Seat first)
    : seat(first),
      app_(app),
      journal_(journal),
      job_(journal.recording, *journal.ruleset,
           {.budget = review_budget(app), .first_seat = first}) {}

bool LiveReview::tick(Time now) {
    const bool is_too_soon = !job_.is_over() && taken_at_ && now - *taken_at_ < between_changes;
    if (job_.version() == version_ || is_too_soon) return false;
    version_ = job_.version();
    review_ = job_.progress();
    taken_at_ = now;
    return true;
}

WordingContext LiveReview::wording() const {
    const Catalogue& catalogue = app_.drawing.catalogue;
    return {catalogue,
            names_in(journal_.recording.header(), journal_.recording.seats(), catalogue)};
}

AdviceText LiveReview::advice_on(std::size_t move) const {
    return word_advice(*journal_.ruleset, get()->moves()[move].update,
                       *get()->findings[move].judgement, wording())
        .value_or(AdviceText{});
}

std::string LiveReview::move_text(std::size_t move) const {
    return word_move(*journal_.ruleset, get()->moves()[move], wording());
}

std::string LiveReview::grade_text(const Judgement& judgement) const {
    const std::string name = app_.drawing.catalogue.name("review.grade", judgement.grade);
    return judgement.is_fault() ? name + ' ' + signed_points(-judgement.sure_loss()) : name;
}

}  // namespace cardhall::ui::review
