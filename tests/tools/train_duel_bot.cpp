// Trains the network of Duel's `hard` bot from nothing, by playing it against itself.
//
//     build/train_duel_bot GAMES engine/games/duel/bot/network.inc [ASSETS]
//
// Each position is taught the odds that were found a few moves later: TD(lambda), with Adam.

#include <fmt/format.h>
#include <fmt/os.h>
#include <fmt/ranges.h>

#include <cmath>
#include <numeric>

#include "engine/core/quick_random.hpp"
#include "engine/core/system.hpp"
#include "engine/games/duel/bot/policy.hpp"
#include "engine/games/duel/library/library.hpp"
#include "engine/games/duel/state/instances.hpp"
#include "engine/games/duel/view/duel.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {
namespace {

using namespace duel;

constexpr std::size_t games_in_a_round = 500;
constexpr std::size_t examples_in_a_step = 512;
constexpr float first_rate = 0.002F;
constexpr float last_rate = 0.00005F;
constexpr float decay = 0.02F;
constexpr float lambda = 0.8F;
/// Moves are misjudged by up to this, so that near ties are explored.
constexpr std::size_t noise = Network::scale / 12;
constexpr std::size_t random_move_one_in = 100;
constexpr std::size_t random_deck_one_in = 3;

constexpr std::size_t width = Network::width;
using Floats = std::array<float, width>;
using Head = Network::Head<float>;

/// A position from one seat, and the chance of winning that it should be given.
struct Example {
    std::vector<std::uint16_t> rows;  ///< its plain facts, and after their numbers its cards'
    bool is_own_turn = false;
    float chance = 0;
};

void add_scaled(Floats& sum, const Floats& more, float scale) {
    for (std::size_t i = 0; i < width; ++i) sum[i] += scale * more[i];
}

/// The network in floating point, laid out as `Network` takes it.
struct Weights {
    std::vector<Floats> inputs = std::vector<Floats>(input_count());
    std::array<Head, 2> heads{};

    /// Visits each list of weights, with the same list of the others.
    static void zip(const auto& visit, auto& first, auto&... others) {
        for (std::size_t i = 0; i < first.inputs.size(); ++i)
            visit(first.inputs[i], others.inputs[i]...);
        for (std::size_t h = 0; h < first.heads.size(); ++h) {
            for (std::size_t i = 0; i < Network::head_width; ++i)
                visit(first.heads[h].weights[i], others.heads[h].weights[i]...);
            visit(first.heads[h].biases, others.heads[h].biases...);
            visit(first.heads[h].outputs, others.heads[h].outputs...);
        }
    }
};

class Learner {
public:
    explicit Learner(const Pool& pool)
        : row_inputs_(fact_inputs()), first_card_row_(row_inputs_.size()) {
        for (std::size_t card = 0; card < pool.cards.size(); ++card) {
            for (const CardRole role : enum_values<CardRole>)
                row_inputs_.push_back(inputs_of(pool, {static_cast<CardId>(card), role}));
        }
        rows_.resize(row_inputs_.size());
        row_gradients_.resize(row_inputs_.size());
        QuickRandom random(7);
        const auto scatter = [&](auto& list, float reach) {
            for (float& weight : list)
                weight = reach * (static_cast<float>(random.below(2001)) / 1000 - 1);
        };
        for (Floats& input : weights_.inputs) scatter(input, 0.03F);
        for (Head& head : weights_.heads) {
            for (Floats& unit : head.weights) scatter(unit, 0.2F);
            scatter(head.outputs, 0.3F);
            head.biases.fill(0.2F);
        }
    }

    [[nodiscard]] Example example_from(const Facts& facts) const {
        Example example{.is_own_turn = facts.is_own_turn};
        example.rows.reserve(facts.plain.size() + facts.cards.size());
        for (const FactId fact : facts.plain)
            example.rows.push_back(static_cast<std::uint16_t>(fact));
        for (const auto [card, role] : facts.cards) {
            example.rows.push_back(static_cast<std::uint16_t>(
                first_card_row_ + index_of(card) * enum_count<CardRole> + index_of(role)));
        }
        return example;
    }

    /// One step of descent. Returns the sum of the squared errors before it.
    float learn(std::span<const Example> examples, float rate) {
        std::vector<std::size_t> used;
        std::vector<bool> is_used(rows_.size());
        for (const Example& example : examples) {
            for (const std::size_t row : example.rows) {
                if (is_used[row]) continue;
                is_used[row] = true;
                used.push_back(row);
                rows_[row] = row_gradients_[row] = {};
                for (const InputTerm& term : row_inputs_[row])
                    add_scaled(rows_[row], weights_.inputs[term.input], term.weight);
            }
        }
        float errors = 0;
        for (const Example& example : examples) errors += add_gradients(example);
        for (const std::size_t row : used) {
            for (const InputTerm& term : row_inputs_[row]) {
                add_scaled(gradients_.inputs[term.input], row_gradients_[row], term.weight);
                is_trained_[term.input] = true;
            }
        }
        descend(rate);
        return errors;
    }

    /// An input that no position has had counts for nothing.
    [[nodiscard]] std::vector<std::int16_t> whole_weights() const {
        std::vector<std::int16_t> whole;
        Weights::zip(
            [&](const auto& list) {
                const std::size_t input = whole.size() / width;
                const float scale =
                    input < is_trained_.size() && !is_trained_[input] ? 0 : Network::scale;
                for (const float weight : list)
                    whole.push_back(static_cast<std::int16_t>(std::lround(weight * scale)));
            },
            weights_);
        return whole;
    }

private:
    float add_gradients(const Example& example) {
        Floats units{};
        for (const std::size_t row : example.rows) add_scaled(units, rows_[row], 1);
        for (float& unit : units) unit = std::clamp<float>(unit, 0, Network::ceiling);
        const Head& head = weights_.heads[example.is_own_turn ? 1 : 0];
        std::array<float, Network::head_width> hidden{};
        for (std::size_t j = 0; j < hidden.size(); ++j) {
            hidden[j] =
                std::max(0.0F, std::transform_reduce(units.begin(), units.end(),
                                                     head.weights[j].begin(), head.biases[j]));
        }
        const float odds =
            std::transform_reduce(hidden.begin(), hidden.end(), head.outputs.begin(), 0.0F);
        const float error = 1 / (1 + std::exp(-odds)) - example.chance;

        Head& gradient = gradients_.heads[example.is_own_turn ? 1 : 0];
        Floats back{};
        for (std::size_t j = 0; j < hidden.size(); ++j) {
            if (hidden[j] == 0) continue;
            gradient.outputs[j] += error * hidden[j];
            gradient.biases[j] += error * head.outputs[j];
            add_scaled(gradient.weights[j], units, error * head.outputs[j]);
            add_scaled(back, head.weights[j], error * head.outputs[j]);
        }
        for (std::size_t i = 0; i < width; ++i)
            back[i] = units[i] > 0 && units[i] < Network::ceiling ? back[i] : 0;
        for (const std::size_t row : example.rows) add_scaled(row_gradients_[row], back, 1);
        return error * error;
    }

    void descend(float rate) {
        // The floor under the divisor keeps a rare input from taking full steps on little evidence.
        constexpr float floor = 0.02F;
        constexpr float largest = 3.9F;
        Weights::zip(
            [&](auto& weights, auto& gradients, auto& means, auto& squares) {
                for (std::size_t i = 0; i < weights.size(); ++i) {
                    // The tiny term keeps idle means out of the slow range of denormal numbers.
                    means[i] = 0.9F * means[i] + 0.1F * gradients[i] + 1e-20F;
                    squares[i] = 0.99F * squares[i] + 0.01F * gradients[i] * gradients[i] + 1e-20F;
                    const float step =
                        means[i] / (std::sqrt(squares[i]) + floor) + decay * weights[i];
                    weights[i] = std::clamp(weights[i] - rate * step, -largest, largest);
                    gradients[i] = 0;
                }
            },
            weights_, gradients_, means_, squares_);
    }

    std::vector<SparseInput> row_inputs_;  ///< by row
    std::size_t first_card_row_;
    std::vector<Floats> rows_;
    std::vector<Floats> row_gradients_;
    std::vector<bool> is_trained_ = std::vector<bool>(input_count());
    Weights weights_;
    Weights gradients_;
    Weights means_;
    Weights squares_;
};

/// A quick stand-in for `sample`: trying a move must not show the seat to act its next cards, its
/// luck or the other seat's secrets.
State with_secrets_resampled(const Pool& pool, State state, QuickRandom& random) {
    const Seat seat = state.flow.to_act;
    RandomKey key;
    for (std::uint8_t& byte : std::span(key.bytes).first(4))
        byte = static_cast<std::uint8_t>(random.below(256));
    state.random = RandomStream(key);
    if (state.effect.running()) return state;
    Pile& deck = state[seat].pile(Zone::deck);
    for (std::size_t left = deck.size(); left > 1 && left + 4 > deck.size(); --left)
        std::swap(deck[left - 1], deck[random.below(left)]);
    const std::vector<CardId>& secrets =
        pool.secret_choices[index_of(pool[state.hero(other(seat)).id].faction)];
    for (const Slot secret : state[other(seat)].row(Zone::secrets)) {
        if (secrets.empty()) break;
        state[secret].id = secrets[random.below(secrets.size())];
        index_abilities(pool, state, state[secret]);
    }
    return state;
}

/// Mostly it puts back the dear cards, as any player would.
Action some_mulligan(const State& state, QuickRandom& random) {
    Action move{ActionKind::mulligan};
    for (const Slot card : state[state.flow.to_act].row(Zone::hand)) {
        if (state[card].now.cost > 1 + static_cast<int>(random.below(5)))
            move.targets.push_back(state[card].handle);
    }
    return move;
}

class SelfPlay {
public:
    explicit SelfPlay(const Library& library)
        : library_(library), pool_(*library.pool), learner_(pool_) {}

    /// Plays a round of games and learns from them. Returns the root of the mean squared error.
    float train_round(float rate) {
        const Network network(learner_.whole_weights());
        Lookahead lookahead(pool_);
        Policy policy(lookahead, network);
        std::vector<Example> examples;
        for (std::size_t game = 0; game < games_in_a_round; ++game) play(policy, examples);
        for (std::size_t left = examples.size(); left > 1; --left)
            std::swap(examples[left - 1], examples[random_.below(left)]);
        float errors = 0;
        for (std::size_t first = 0; first + examples_in_a_step <= examples.size();
             first += examples_in_a_step) {
            errors += learner_.learn(std::span(examples).subspan(first, examples_in_a_step), rate);
        }
        return std::sqrt(errors / static_cast<float>(examples.size()));
    }

    void write(const char* path) const {
        const std::vector<std::int16_t> weights = learner_.whole_weights();
        auto out = fmt::output_file(path);
        out.print("// Written by tests/tools/train_duel_bot.cpp.\n");
        for (std::size_t first = 0; first < weights.size(); first += width) {
            out.print("{},\n", fmt::join(std::span(weights).subspan(
                                             first, std::min(width, weights.size() - first)),
                                         ","));
        }
    }

private:
    Deck some_deck() {
        return random_.below(random_deck_one_in) == 0 ? random_deck(pool_, keys_)
                                                      : keys_.pick(library_.starters).deck;
    }

    void play(Policy& policy, std::vector<Example>& examples) {
        const std::size_t first = examples.size();
        const std::array decks{some_deck(), some_deck()};
        State state = Duel::start(pool_, decks, keys_.next_key(), nullptr);
        // For each position: whether the move from it was a random one, which says nothing of it.
        std::vector<bool> was_random;
        while (state.flow.stage != Stage::over) {
            Duel::legal(pool_, state, moves_);
            Action move = moves_[random_.below(moves_.size())];
            const bool is_random =
                state.flow.stage == Stage::main && random_.below(random_move_one_in) == 0;
            if (state.flow.stage == Stage::mulligan) {
                move = some_mulligan(state, random_);
            } else if (moves_.size() > 1 && !is_random) {
                move = policy.pick(with_secrets_resampled(pool_, state, random_),
                                   [&] { return static_cast<Odds>(random_.below(noise)); });
            }
            if (state.flow.stage == Stage::main) {
                was_random.push_back(is_random);
                for (const Seat seat : both_seats) {
                    Example& example =
                        examples.emplace_back(learner_.example_from(facts_of(pool_, state, seat)));
                    example.chance = static_cast<float>(chance_of(policy.odds(state, seat)));
                }
            }
            Duel::apply(pool_, state, move, nullptr);
        }
        for (const Seat seat : both_seats) {
            auto later = static_cast<float>(chance_of(policy.odds(state, seat)));
            for (std::size_t step = was_random.size(); step-- > 0;) {
                float& chance = examples[first + 2 * step + index_of(seat)].chance;
                const float guess = chance;
                if (!was_random[step]) chance = later;
                later = lambda * chance + (1 - lambda) * guess;
            }
        }
    }

    const Library& library_;
    const Pool& pool_;
    Learner learner_;
    RandomStream keys_{RandomKey::from_seed(0, "training")};
    QuickRandom random_{1};
    std::vector<Action> moves_;
};

}  // namespace
}  // namespace cardhall::test

int main(int argc, char** argv) {
    using namespace cardhall;
    if (argc < 3) {
        fmt::print(stderr, "usage: train_duel_bot GAMES FILE [ASSETS]\n");
        return 2;
    }
    const Result<duel::Library> library =
        duel::Library::load(argc > 3 ? argv[3] : assets_folder(), std::nullopt);
    if (!library) {
        fmt::print(stderr, "{}\n", in_english(library.error()));
        return 1;
    }
    test::SelfPlay self_play(*library);
    const std::size_t rounds = std::strtoul(argv[1], nullptr, 10) / test::games_in_a_round;
    for (std::size_t round = 1; round <= rounds; ++round) {
        const float done = static_cast<float>(round) / static_cast<float>(rounds);
        const float error =
            self_play.train_round(std::lerp(test::first_rate, test::last_rate, done));
        if (round % 20 != 0 && round != rounds) continue;
        fmt::print(stderr, "{} games: error {:.4f}\n", round * test::games_in_a_round, error);
        self_play.write(argv[2]);
    }
    return 0;
}
