#include "tests/support/sparring.hpp"

#include "engine/games/duel/bot/bot.hpp"
#include "engine/games/duel/bot/search.hpp"
#include "engine/games/duel/bot/worth.hpp"

namespace cardhall::test {

using namespace duel;

namespace {

/// Of what a seat can see on the table, once the move has resolved.
int gain_by(Lookahead& lookahead, State state, const Action& move) {
    const Seat seat = state.flow.to_act;
    const int before = worth_at_rest(lookahead.pool(), state, seat);
    lookahead.play_through(state, move);
    lookahead.choose_blindly(state);
    return worth_at_rest(lookahead.pool(), state, seat) - before;
}

/// The higher goes first, and at 0 or less it would rather do nothing.
std::pair<int, int> urge_to(Lookahead& lookahead, const State& state, const Action& move) {
    if (does_nothing(move)) return {0, 0};
    if (state.flow.stage == Stage::response || state.flow.stage == Stage::mulligan) return {-1, 0};
    const int gain = gain_by(lookahead, state, move);
    if (move.kind == ActionKind::choose || move.kind == ActionKind::done) return {1, gain};
    if (gain <= 0) return {-1, 0};
    if (move.kind == ActionKind::play) return {4 + state[move.card].now.cost, gain};
    if (move.kind == ActionKind::use) return {3, gain};
    const Card& attacker = state[move.card];
    const Card& target = state[move.targets[0]];
    if (target.zone == Zone::hero) return {1, gain};
    return attacker.now.attack >= target.health() ? std::pair{2, gain} : std::pair{1, 0};
}

}  // namespace

Sparrer honest(const Pool& pool, BotLevel level, const SearchBudget& budget) {
    return [&pool, level, budget](const State& state, std::span<const Action> moves,
                                  RandomStream& random) {
        const View view = view_of(pool, state, Viewer::at(state.flow.to_act));
        return think_as(level, pool, view, moves, random, budget).pick;
    };
}

Sparrer peeking(const Pool& pool, Peeking what, const SearchBudget& budget) {
    return [&pool, what, budget](const State& state, std::span<const Action> moves,
                                 RandomStream& keys) {
        const auto true_world = [&](RandomStream& random) {
            State world = state;
            world.random = RandomStream(random.next_key());
            if (what == Peeking::cards && !world.effect.running()) {
                for (Side& side : world.sides) random.shuffle(side.pile(Zone::deck));
            }
            return world;
        };
        return PlanSearch(pool, hard_style(), true_world, keys).decide(moves, budget).pick;
    };
}

Sparrer rule_of_thumb(const Pool& pool) {
    return [&pool](const State& state, std::span<const Action> moves, RandomStream& random) {
        const State world =
            sample(pool, view_of(pool, state, Viewer::at(state.flow.to_act)), random);
        Lookahead lookahead(pool);
        std::vector<std::pair<int, int>> urges;
        urges.reserve(moves.size());
        for (const Action& move : moves)
            urges.push_back(lookahead.allows(world, move) ? urge_to(lookahead, world, move)
                                                          : std::pair{-1, 0});
        return static_cast<std::size_t>(std::ranges::max_element(urges) - urges.begin());
    };
}

double spar(const Pool& pool, std::span<const Deck> decks, const Sparrer& first,
            const Sparrer& second, std::uint64_t seed) {
    State state = Duel::start(pool, decks, RandomKey::from_seed(seed, "match"), nullptr);
    RandomStream random(RandomKey::from_seed(seed, "bots"));
    std::vector<Action> moves;
    while (const std::optional<Seat> seat = Duel::to_act(pool, state)) {
        Duel::legal(pool, state, moves);
        const Sparrer& player = seat == Seat{0} ? first : second;
        Duel::apply(pool, state, moves[moves.size() == 1 ? 0 : player(state, moves, random)],
                    nullptr);
    }
    return !state.flow.winner ? 0.5 : state.flow.winner == Seat{0} ? 1 : 0;
}

}  // namespace cardhall::test
