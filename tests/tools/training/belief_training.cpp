#include "tests/tools/training/belief_training.hpp"

#include <fmt/format.h>

#include <cmath>

#include "engine/games/duel/bot/belief.hpp"
#include "tests/tools/training/adam.hpp"
#include "tests/tools/training/self_play.hpp"
#include "tests/tools/training/variety.hpp"
#include "tests/tools/training/weight_file.hpp"

namespace cardhall::test {

using namespace duel;

namespace {

constexpr std::size_t games_in_a_step = 8;
constexpr std::size_t games_in_a_report = 4'000;
constexpr std::size_t position_used_one_in = 12;
constexpr std::size_t deck_cards_used = 3;
constexpr float first_belief_rate = 0.004F;

/// `duel::BeliefModel` in floating point, with its gradients.
class BeliefLearner {
public:
    explicit BeliefLearner(const Pool& pool) : pool_(pool) {
        QuickRandom random(7);
        scatter(weights_.suspects, 0.05F, random);
        scatter(weights_.places, 0.05F, random);
        scatter(weights_.sought, 0.1F, random);
        traits_.reserve(pool.cards.size());
        for (std::size_t card = 0; card < pool.cards.size(); ++card)
            traits_.push_back(traits_of(pool, static_cast<CardId>(card), /*is_in_hand=*/true));
    }

    Adam adam{BeliefModel::weight_count()};

    /// Of the cards in the hand since the last call: how many times likelier the model thought
    /// them than a blind guess would, by the geometric mean.
    double take_gain() { return std::exp(std::exchange(gains_, 0) / std::exchange(guesses_, 0)); }

    void add_gradients(const State& state) {
        const Seat seat = state.flow.to_act;
        const Clues clues = clues_in(pool_, view_of(pool_, state, Viewer::at(seat)));
        Eigen::MatrixXf suspects = Eigen::MatrixXf::Zero(width, std::ssize(clues.suspects));
        for (Eigen::Index i = 0; const Clues::Suspect& suspect : clues.suspects) {
            add_terms(weights_.suspects, traits_[index_of(suspect.card)], suspects.col(i));
            add_terms(weights_.suspects, suspect.inputs, suspects.col(i++));
        }
        suspects = suspects.cwiseMax(0);
        Eigen::VectorXf common = Eigen::VectorXf::Zero(width);
        add_terms(weights_.places, clues.common, common);
        Eigen::MatrixXf places = common.replicate(1, std::ssize(clues.places));
        for (Eigen::Index i = 0; const SparseInput& place : clues.places)
            add_terms(weights_.places, place, places.col(i++));
        places = places.cwiseMax(0);
        const Eigen::MatrixXf sought = weights_.sought * places;

        const Eigen::MatrixXf errors = errors_of(suspects.transpose() * sought, clues, state);
        const Eigen::MatrixXf to_sought = suspects * errors;
        const Eigen::MatrixXf to_suspects =
            (suspects.array() > 0).select(sought * errors.transpose(), 0);
        const Eigen::MatrixXf to_places =
            (places.array() > 0).select(weights_.sought.transpose() * to_sought, 0);
        gradients_.sought += to_sought * places.transpose();
        common = to_places.rowwise().sum();
        add_to_terms(gradients_.places, clues.common, common);
        for (Eigen::Index i = 0; const SparseInput& place : clues.places)
            add_to_terms(gradients_.places, place, to_places.col(i++));
        for (Eigen::Index i = 0; const Clues::Suspect& suspect : clues.suspects) {
            add_to_terms(gradients_.suspects, traits_[index_of(suspect.card)], to_suspects.col(i));
            add_to_terms(gradients_.suspects, suspect.inputs, to_suspects.col(i++));
        }
    }

private:
    static constexpr std::size_t width = BeliefModel::width;

    struct Layers {
        explicit Layers(float* next)
            : suspects(next_weights(next, width, suspect_input_count())),
              places(next_weights(next, width, place_input_count())),
              sought(next_weights(next, width, width)) {}
        Weights suspects;
        Weights places;
        Weights sought;
    };

    /// The gradient of each fit, by suspect and place, given the cards that are really there.
    Eigen::MatrixXf errors_of(const Eigen::MatrixXf& fits, const Clues& clues, const State& state) {
        Eigen::MatrixXf chances = (fits.rowwise() - fits.colwise().maxCoeff()).array().exp();
        chances.array().rowwise() /= chances.colwise().sum().eval().array();
        Eigen::MatrixXf errors = Eigen::MatrixXf::Zero(fits.rows(), fits.cols());
        const auto add = [&](Eigen::Index place, CardId card) {
            const auto found = std::ranges::find(clues.suspects, card, &Clues::Suspect::card);
            if (found == clues.suspects.end()) return;
            const Eigen::Index row = found - clues.suspects.begin();
            errors.col(place) += chances.col(place);
            errors(row, place) -= 1;
            if (place + 1 == fits.cols()) return;
            gains_ += std::log(chances(row, place) * static_cast<float>(fits.rows()));
            ++guesses_;
        };
        const Side& side = state[other(state.flow.to_act)];
        Eigen::Index place = 0;
        for (const Slot slot : side.row(Zone::hand)) {
            if (state[slot].known != everyone) add(place++, state[slot].id);
        }
        const Pile& deck = side.pile(Zone::deck);
        for (std::size_t i = 0; i < std::min(deck.size(), deck_cards_used); ++i)
            add(place, deck[i]);
        return errors;
    }

    const Pool& pool_;
    Layers weights_{adam.weights.data()};
    Layers gradients_{adam.gradients.data()};
    std::vector<SparseInput> traits_;  ///< by card
    double gains_ = 0;
    double guesses_ = 0;
};

}  // namespace

void train_beliefs(const Library& library, std::size_t games, const Path& network,
                   const Path& file) {
    const Network player(WeightFile::read(network).value().numbers);
    BeliefLearner learner(*library.pool);
    WeightFile stored = WeightFile::read(file).value_or(WeightFile{});
    if (!stored.numbers.empty()) learner.adam.take_whole_weights(stored.numbers);
    RandomStream random(RandomKey::from_seed(stored.games, "beliefs"));
    SelfPlay self_play(*library.pool, player, player, random);
    const auto watch = [&](const State& state) {
        if (random.below(position_used_one_in) == 0) learner.add_gradients(state);
    };
    while (stored.games++ < games) {
        self_play.play(std::array{varied_deck(library, random), varied_deck(library, random)},
                       random.next_key(), watch);
        const float done = static_cast<float>(stored.games) / static_cast<float>(games);
        if (stored.games % games_in_a_step == 0)
            learner.adam.descend(first_belief_rate * (1 - done));
        if (stored.games % games_in_a_report != 0 && stored.games < games) continue;
        stored.numbers.clear();
        learner.adam.add_whole_weights(stored.numbers);
        stored.write(file);
        fmt::print(stderr, "{} games: the true hand is {:.2f} times likelier a card\n",
                   stored.games, learner.take_gain());
    }
}

}  // namespace cardhall::test
