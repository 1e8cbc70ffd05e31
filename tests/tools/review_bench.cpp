// Measures how far a review can be trusted. docs/review.md has the figures.
//
//     build/review_bench blunders COUNT
//     build/review_bench levels GAME MATCHES
//     build/review_bench chances FIRST_SEED GAMES

#include <fmt/format.h>

#include <map>

#include "engine/bots/paired_gap.hpp"
#include "engine/core/fields.hpp"
#include "engine/games/duel/bot/blindfold.hpp"
#include "engine/games/duel/bot/policy.hpp"
#include "engine/games/duel/bot/trained.hpp"
#include "engine/games/duel/ruleset/ruleset.hpp"
#include "engine/review/review_job.hpp"
#include "tests/support/games.hpp"
#include "tests/support/recorded.hpp"
#include "tests/support/sparring.hpp"

namespace cardhall::test {
namespace {

Update decision_in(const duel::Pool& pool, const duel::State& state,
                   std::span<const duel::Action> moves) {
    Update update{.view = to_json(view_of(pool, state, Viewer::at(state.flow.to_act)), pool)};
    for (const duel::Action& move : moves) update.actions.push_back(to_json(move, pool));
    return update;
}

/// Plays starter decks with `hard` in both seats, and shows `watch` each of its picks.
double watch_game(std::uint64_t seed, const auto& watch) {
    const duel::Library& library = built_in_library();
    const Sparrer hard = honest(*library.pool, BotLevel::hard, {.share = 0.05});
    const Sparrer watched = [&](const duel::State& state, std::span<const duel::Action> moves,
                                RandomStream& random) {
        const std::size_t pick = hard(state, moves, random);
        watch(state, moves, pick);
        return pick;
    };
    RandomStream random(RandomKey::from_seed(seed, "decks"));
    const std::array decks{random.pick(library.starters).deck, random.pick(library.starters).deck};
    return spar(*library.pool, decks, watched, watched, seed);
}

/// Says what a move loses with neither the review's network nor its search: by whole games, which
/// the network of `hard` plays from worlds that fit the seat's view.
class WholeGames {
public:
    explicit WholeGames(const duel::Pool& pool) : pool_(pool) {}

    double loss(const duel::State& state, const duel::Action& good, const duel::Action& bad,
                int worlds) {
        const duel::View view = view_of(pool_, state, Viewer::at(state.flow.to_act));
        PairedGap gap;
        while (gap.worlds() < worlds) {
            const duel::State world = sample(pool_, view, keys_);
            const double with_good = points_after(world, good);
            gap.add(with_good - points_after(world, bad));
        }
        return gap.mean();
    }

private:
    double points_after(duel::State state, const duel::Action& move) {
        const Seat seat = state.flow.to_act;
        lookahead_.apply(state, move, duel::Passing::forced);
        while (state.flow.stage != duel::Stage::over)
            lookahead_.apply(state, policy_.pick(blindfolded(pool_, state, random_)),
                             duel::Passing::forced);
        return !state.flow.winner ? 0.5 : state.flow.winner == seat ? 1 : 0;
    }

    const duel::Pool& pool_;
    duel::Lookahead lookahead_{pool_};
    duel::Policy policy_{lookahead_, duel::hard_network()};
    RandomStream keys_;
    QuickRandom random_{1};
};

void print_grades(std::string_view title,
                  const std::array<std::size_t, enum_count<Grade>>& grades) {
    fmt::print("{}:", title);
    for (const Grade grade : enum_values<Grade>)
        fmt::print(" {} {}", grades[index_of(grade)], name_of(grade));
    fmt::print("\n");
}

/// A blunder is a random move that wins a quarter of the games less than `hard`'s does.
void plant_blunders(std::size_t count) {
    const SharedRuleset ruleset = make_ruleset(built_in_library());
    const duel::Pool& pool = *built_in_library().pool;
    WholeGames games(pool);
    RandomStream random(RandomKey::from_seed(0, "blunders"));
    std::array<std::size_t, enum_count<Grade>> grades{};
    std::size_t planted = 0;
    const auto plant = [&](const duel::State& state, std::span<const duel::Action> moves,
                           std::size_t pick) {
        const std::size_t other = random.below(moves.size());
        if (planted == count || other == pick || state.flow.stage == duel::Stage::mulligan ||
            random.below(3) > 0 || games.loss(state, moves[pick], moves[other], 12) < 0.25 ||
            games.loss(state, moves[pick], moves[other], 40) < 0.2 ||
            games.loss(state, moves[pick], moves[other], 200) < 0.25)
            return;
        ++planted;
        const Update update = decision_in(pool, state, moves);
        ++grades[index_of(judge(*ruleset, update, other, ReviewOptions().budget)->grade)];
    };
    for (std::uint64_t seed = 0; planted < count; ++seed) watch_game(seed, plant);
    print_grades("planted blunders", grades);
}

/// Each level plays against itself.
void review_levels(const Ruleset& ruleset, std::size_t matches) {
    for (const BotLevel level : enum_values<BotLevel>) {
        PairedGap accuracy;
        std::array<std::size_t, enum_count<Grade>> grades{};
        for (std::uint64_t seed = 0; seed < matches; ++seed) {
            const Match match = bots_match(ruleset, {level, level}, seed, {.time = Millis(50)});
            const Review review =
                ReviewJob(match.recording(), ruleset, {.begins_roughly = false}).finish().value();
            for (const Seat seat : {Seat{0}, Seat{1}}) {
                const SeatSummary summary = review.summary(seat);
                accuracy.add(summary.accuracy);
                std::ranges::transform(grades, summary.grades, grades.begin(), std::plus());
            }
        }
        print_grades(fmt::format("{}, accuracy {:.1f} ± {:.1f}", name_of(level), accuracy.mean(),
                                 accuracy.error(0)),
                     grades);
    }
}

void check_chances(std::uint64_t first_seed, std::size_t games) {
    const SharedRuleset ruleset = make_ruleset(built_in_library());
    RandomStream random(RandomKey::from_seed(first_seed, "chances"));
    std::map<long, PairedGap> results;  // by tenths
    for (std::uint64_t seed = first_seed; seed < first_seed + games; ++seed) {
        std::vector<std::pair<Seat, double>> chances;
        const double first = watch_game(
            seed,
            [&](const duel::State& state, std::span<const duel::Action> moves, std::size_t pick) {
                if (random.below(10) > 0) return;
                const Update update = decision_in(*built_in_library().pool, state, moves);
                chances.emplace_back(
                    state.flow.to_act,
                    judge(*ruleset, update, pick, {.share = review_share / 10})->chance);
            });
        for (const auto& [seat, chance] : chances)
            results[std::lround(10 * chance)].add(seat == Seat{0} ? first : 1 - first);
    }
    for (const auto& [tenths, won] : results)
        fmt::print("given {}%: {:.1f}% of {} are won\n", 10 * tenths, 100 * won.mean(),
                   won.worlds());
}

}  // namespace
}  // namespace cardhall::test

int main(int argc, char** argv) {
    using namespace cardhall;
    const std::vector<std::string> words(argv + 1, argv + argc);
    const std::size_t count = std::strtoul(argv[argc - 1], nullptr, 10);
    if (words.size() == 2 && words[0] == "blunders") {
        test::plant_blunders(count);
    } else if (words.size() == 3 && words[0] == "chances") {
        test::check_chances(std::strtoull(argv[2], nullptr, 10), count);
    } else if (words.size() == 3 && words[0] == "levels") {
        Games games = test::games_with(test::built_in_library(), test::no_data);
        test::review_levels(*games.ruleset({words[1]}).value(), count);
    } else {
        fmt::print(stderr,
                   "usage: review_bench blunders COUNT | levels GAME MATCHES | "
                   "chances FIRST_SEED GAMES\n");
        return 2;
    }
    return 0;
}
