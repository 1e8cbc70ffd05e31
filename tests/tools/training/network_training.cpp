#include "tests/tools/training/network_training.hpp"

#include <fmt/format.h>

#include <cmath>
#include <mutex>
#include <thread>

#include "tests/tools/training/network_learner.hpp"
#include "tests/tools/training/self_play.hpp"
#include "tests/tools/training/variety.hpp"
#include "tests/tools/training/weight_file.hpp"

namespace cardhall::test {

using namespace duel;

namespace {

constexpr std::size_t games_in_a_round = 250;
/// The file is written this often, and the network is kept as a rival.
constexpr std::size_t games_in_a_stage = 25'000;
constexpr std::size_t rivals_kept = 12;
constexpr std::size_t rival_plays_one_in = 6;
constexpr std::size_t remixed_one_in = 2;
constexpr float last_rate = 0.00001F;

/// Each thread plays a round with the newest network, and then has the learner to itself.
class NetworkTraining {
public:
    NetworkTraining(const Library& library, const Course& course, Path file)
        : library_(library), file_(std::move(file)), course_(course), learner_(course.shape) {
        if (const std::optional<WeightFile> stored = WeightFile::read(file_)) {
            learner_.take(stored->numbers);
            begun_ = learned_ = stored->games;
        }
        newest_ = std::make_shared<Network>(learner_.stored());
        rivals_.push_back(newest_);
    }

    void work() {
        std::unique_lock lock(mutex_);
        while (begun_ < course_.games) {
            RandomStream random(RandomKey::from_seed(begun_, "training"));
            begun_ += games_in_a_round;
            const std::shared_ptr<const Network> network = newest_;
            const std::shared_ptr<const Network> rival = random.pick(rivals_);
            lock.unlock();
            const Positions positions = play_round(*network, *rival, random);
            lock.lock();
            learn(positions);
        }
    }

private:
    Positions play_round(const Network& network, const Network& rival, RandomStream& random) const {
        std::optional<Pool> other_cards;
        if (random.below(remixed_one_in) == 0) other_cards = remixed(*library_.pool, random);
        const Pool& pool = other_cards ? *other_cards : *library_.pool;
        Positions positions(pool);
        SelfPlay games(pool, network, rival, random);
        for (std::size_t game = 0; game < games_in_a_round; ++game) {
            games.learn_from_game(
                std::array{varied_deck(library_, random), varied_deck(library_, random)},
                game % rival_plays_one_in == 0 ? SelfPlay::Opponent::rival
                                               : SelfPlay::Opponent::itself,
                course_.judging, positions);
        }
        return positions;
    }

    void learn(const Positions& positions) {
        const float done = static_cast<float>(learned_) / static_cast<float>(course_.games);
        errors_ += learner_.learn(positions, std::lerp(course_.first_rate, last_rate, done));
        ++rounds_;
        learned_ += games_in_a_round;
        const WeightFile weights{learned_, learner_.stored()};
        newest_ = std::make_shared<Network>(weights.numbers);
        if (learned_ % games_in_a_stage != 0 && learned_ < course_.games) return;
        weights.write(file_);
        fmt::print(stderr, "{} games: error {:.4f}\n", learned_,
                   std::exchange(errors_, 0) / std::exchange(rounds_, 0));
        rivals_.push_back(newest_);
        if (rivals_.size() > rivals_kept) rivals_.erase(rivals_.begin());
    }

    const Library& library_;
    Path file_;
    Course course_;

    std::mutex mutex_;
    NetworkLearner learner_;
    std::shared_ptr<const Network> newest_;
    std::vector<std::shared_ptr<const Network>> rivals_;
    std::size_t begun_ = 0;
    std::size_t learned_ = 0;
    float errors_ = 0;
    float rounds_ = 0;
};

}  // namespace

void train_network(const Library& library, const Course& course, const Path& file) {
    NetworkTraining training(library, course, file);
    std::vector<std::jthread> threads(std::max(1U, std::thread::hardware_concurrency()));
    for (std::jthread& thread : threads) thread = std::jthread([&] { training.work(); });
    for (std::jthread& thread : threads) thread.join();
}

}  // namespace cardhall::test
