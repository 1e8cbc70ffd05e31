#include "engine/games/duel/rating/rating_job.hpp"

#include <stop_token>
#include <utility>

#include "engine/games/duel/cards/pack.hpp"
#include "engine/games/duel/decks/deck_file.hpp"

namespace cardhall::duel::rating {

Result<Subjects> draft_among(const Library& library, const Pool& draft, CardId card) {
    const Result<Definitions> above = definitions_in(draft.source);
    if (!above) return fail(above.error());
    const Result<Definitions> beneath = definitions_in(library.pool->source);
    if (!beneath) return fail(beneath.error());
    const CompiledPool cards = compile_definitions(*above, *beneath, {});
    CardId found{};
    if (!cards.pool->find(draft[card].id, found))
        return fail(cards.problems.empty() ? Error(draft[card].id) : cards.problems.front());
    Library joined{cards.pool};
    for (const DeckFile& starter : library.starters)
        joined.starters.push_back(carried_over(starter, *library.pool, *cards.pool));
    return Subjects{std::make_shared<const Library>(std::move(joined)), {found}};
}

RatingJob::RatingJob(std::function<Result<Subjects>()> find, Plan plan)
    : thread_([this, find = std::move(find),
               plan = std::move(plan)](const std::stop_token& stop) mutable {
          plan.stop = stop;
          run(find(), std::move(plan));
      }) {}

std::shared_ptr<const RatingJob::Standing> RatingJob::standing() const {
    const std::scoped_lock lock(mutex_);
    return standing_;
}

void RatingJob::run(const Result<Subjects>& subjects, Plan plan) {
    if (!subjects) return publish({.failure = subjects.error(), .is_over = true});
    const auto& [library, cards] = *subjects;
    plan.on_progress = [&](const Report& so_far) { publish({subjects->library, so_far}); };
    Standing last{.library = library, .is_over = true};
    if (cards.size() != 1) {
        last.report = rate_cards(*library, cards, plan);
    } else if (const Result<CardRating> rating = rate_card(*library, cards.front(), plan)) {
        last.report = {.ratings = {*rating},
                       .games = rating->games,
                       .done = plan.stop.stop_requested() ? standing()->report.done : 1};
    } else {
        last.failure = rating.error();
    }
    publish(std::move(last));
}

void RatingJob::publish(Standing standing) {
    auto next = std::make_shared<const Standing>(std::move(standing));
    const std::scoped_lock lock(mutex_);
    standing_ = std::move(next);
}

}  // namespace cardhall::duel::rating
