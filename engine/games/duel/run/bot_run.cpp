#include "engine/games/duel/run/bot_run.hpp"

#include "engine/games/duel/run/fight.hpp"
#include "engine/games/duel/run/improvement.hpp"

namespace cardhall::duel::run {
namespace {

/// In the units of `Ratings`.
constexpr int worth_of_improving = 25;
/// For a card that no booster has, such as a curse.
constexpr int rating_of_the_unrated = -60;
/// Two decks that only ever draw would never end a run.
constexpr int most_draws = 10;

int rating_of(const Pool& pool, const draft::Ratings& ratings, CardId card) {
    const CardId plain = plain_form(pool, card);
    if (!ratings.has(plain)) return rating_of_the_unrated;
    return ratings[plain] + (plain != card ? worth_of_improving : 0);
}

}  // namespace

Choice bot_choice(const Course& course, const Run& run, const draft::Ratings& ratings,
                  RandomStream& random) {
    std::vector<Choice> choices = choices_in(course, run);
    if (choices.size() > 1) std::erase(choices, Choice{ChoiceKind::skip});
    if (run.tasks.empty() || run.tasks.front().kind == TaskKind::event ||
        run.tasks.front().kind == TaskKind::treasure)
        return random.pick(choices);
    return std::ranges::max(choices, {}, [&](const Choice& choice) {
        if (choice.card == CardId::none) return 0;
        const int rating = rating_of(*course.pool, ratings, choice.card);
        if (choice.kind == ChoiceKind::improve) return worth_of_improving + rating / 4;
        return choice.kind == ChoiceKind::remove ? -rating : rating;
    });
}

Run bot_run(const Course& course, Run run, BotLevel level, const draft::Ratings& ratings,
            const SearchBudget& budget) {
    RandomStream random(RandomKey::from_seed(run.seed, "bot"));
    while (run.fate == Fate::open) {
        if (run.tasks.empty() || run.tasks.front().kind != TaskKind::fight) {
            choose(course, run, bot_choice(course, run, ratings, random));
            continue;
        }
        const SeriesMatch fight = fight_in(course, run, {}, Language::english);
        const Result<PlayoutResult> played =
            fight.ruleset->play_out({.bots = {level, *fight.entrants[1].bot},
                                     .entries = {fight.entrants[0].entry, fight.entrants[1].entry},
                                     .seed = fight.seed,
                                     .budget = budget});
        finish_fight(course, run,
                     run.draws < most_draws ? played.value().outcome : Outcome{{Seat{1}}});
    }
    return run;
}

}  // namespace cardhall::duel::run
