#include "tests/tools/training/self_play.hpp"

#include <cmath>

#include "engine/games/duel/bot/blindfold.hpp"
#include "engine/games/duel/view/duel.hpp"

namespace cardhall::test {

using namespace duel;

namespace {

constexpr float lambda = 0.7F;
/// Moves are misjudged by up to this, so that near ties are explored.
constexpr std::size_t exploring_noise = Network::scale / 8;
constexpr std::size_t random_move_one_in = 60;
/// The other positions are learned as the seat sees them, which is how it must pick its moves.
constexpr std::size_t seen_as_judged_one_in = 2;

/// Mostly it puts back the dear cards, as any player would.
Action some_mulligan(const State& state, QuickRandom& random) {
    Action move{ActionKind::mulligan};
    for (const Slot card : state[state.flow.to_act].row(Zone::hand)) {
        if (state[card].now.cost > 1 + static_cast<int>(random.below(5)))
            move.targets.push_back(state[card].handle);
    }
    return move;
}

/// What one seat thought of one position of a game.
struct Guess {
    float chance = 0;
    /// Among the positions. None if a random move followed, since what came after says nothing of
    /// it.
    std::optional<std::size_t> kept;
};

void pass_result_back(std::span<const Guess> guesses, float result, Positions& positions) {
    float later = result;
    for (std::size_t step = guesses.size(); step-- > 0;) {
        const Guess& guess = guesses[step];
        if (guess.kept) positions.all[*guess.kept].chance = later;
        later = std::lerp(guess.chance, later, guess.kept ? lambda : 0);
    }
}

float points_of(const State& state, Seat seat) {
    return !state.flow.winner ? 0.5F : state.flow.winner == seat ? 1 : 0;
}

}  // namespace

SelfPlay::SelfPlay(const Pool& pool, const Network& network, const Network& rival,
                   RandomStream& random)
    : pool_(pool),
      keys_(random),
      random_(random.next()),
      lookahead_(pool),
      policy_(lookahead_, network),
      rival_(lookahead_, rival) {}

Action SelfPlay::pick(Policy& policy, const State& state, std::size_t noise) {
    if (state.flow.stage == Stage::mulligan) return some_mulligan(state, random_);
    return policy.pick(blindfolded(pool_, state, random_),
                       [&] { return static_cast<Odds>(random_.below(noise)); });
}

DeckContents SelfPlay::tell_decks(const State& start) {
    DeckContents lists;
    lists.add(pool_, start);
    policy_.evaluator().tell(lists);
    rival_.evaluator().tell(lists);
    return lists;
}

void SelfPlay::learn_from_game(std::span<const Deck> decks, Opponent opponent, Sight judging,
                               Positions& positions) {
    const auto learners = std::span(both_seats).first(opponent == Opponent::itself ? 2 : 1);
    std::array<std::vector<Guess>, 2> guesses;
    State state = Duel::start(pool_, decks, keys_.next_key(), nullptr);
    positions.begin_game(tell_decks(state));
    Looks looks;
    while (state.flow.stage != Stage::over) {
        const bool is_main = state.flow.stage == Stage::main;
        const bool is_random = is_main && random_.below(random_move_one_in) == 0;
        for (const Seat seat : learners.first(is_main ? learners.size() : 0)) {
            NetworkEvaluator& evaluator = policy_.evaluator();
            Guess& guess = guesses[index_of(seat)].emplace_back(static_cast<float>(
                chance_of(judging == Sight::own ? evaluator.odds(state, seat)
                                                : evaluator.open_odds(state, seat))));
            if (is_random) continue;
            look_at(pool_, state, seat,
                    random_.below(seen_as_judged_one_in) == 0 ? judging : Sight::own, looks);
            guess.kept = positions.add(pool_, looks, seat);
        }
        if (is_random) lookahead_.distinct_moves(state, moves_);
        Policy& policy = index_of(state.flow.to_act) < learners.size() ? policy_ : rival_;
        lookahead_.apply(
            state,
            is_random ? moves_[random_.below(moves_.size())] : pick(policy, state, exploring_noise),
            Passing::forced);
    }
    for (const Seat seat : learners)
        pass_result_back(guesses[index_of(seat)], points_of(state, seat), positions);
}

double SelfPlay::play(std::span<const Deck> decks, const RandomKey& key,
                      const std::function<void(const State&)>& watch) {
    State state = Duel::start(pool_, decks, key, nullptr);
    tell_decks(state);
    while (state.flow.stage != Stage::over) {
        if (watch && state.flow.stage == Stage::main) watch(state);
        lookahead_.apply(state, pick(state.flow.to_act == Seat{0} ? policy_ : rival_, state, 0),
                         Passing::forced);
    }
    return points_of(state, Seat{0});
}

}  // namespace cardhall::test
