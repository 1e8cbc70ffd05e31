#include "engine/games/duel/rating/arena.hpp"

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <functional>
#include <thread>
#include <vector>

namespace cardhall::duel::rating {
namespace {

constexpr std::uint64_t fewest_deals_in_a_round = 8;
constexpr std::uint64_t most_deals_in_a_round = 256;
constexpr std::uint64_t usual_games_in_a_deal = 6;
/// Several times what a game of ordinary cards takes.
constexpr std::int64_t work_allowed_a_game = 1'000'000;

/// As far as they count against a limit.
std::uint64_t games_charged(const Tally& tally) {
    return std::max(tally.sum.games,
                    static_cast<std::uint64_t>(tally.sum.work / work_allowed_a_game));
}

}  // namespace

bool Arena::has_reached(const Tally& tally, std::uint64_t games) {
    return games_charged(tally) >= games;
}

void Arena::play_round(const Lineup& lineup, Tally& tally, std::uint64_t games) {
    // Rounds start small, which finds out early if the games are slow.
    const std::uint64_t wanted = std::min(
        (games - std::min(games, games_charged(tally))) / usual_games_in_a_deal, 3 * tally.deals);
    std::vector<DealResult> results(
        std::clamp(wanted, fewest_deals_in_a_round, most_deals_in_a_round));
    for_each(results.size(), [&](std::size_t i, Player& player) {
        results[i] = play_deal(pool_, lineup, player, plan_.seed, tally.deals + i, plan_.stop);
    });
    if (plan_.stop.stop_requested()) return;
    for (const DealResult& result : results) tally.add(result);
}

void Arena::for_each(std::size_t tasks,
                     const std::function<void(std::size_t task, Player&)>& perform) {
    const std::size_t threads = std::clamp<std::size_t>(plan_.threads, 1, tasks);
    while (players_.size() < threads) players_.emplace_back(pool_);

    std::atomic<std::size_t> next = 0;
    const auto play = [&](Player& player) {
        for (std::size_t i = next++; i < tasks && !plan_.stop.stop_requested(); i = next++)
            perform(i, player);
    };
    std::vector<std::jthread> others;
    for (std::size_t i = 1; i < threads; ++i) others.emplace_back(play, std::ref(players_[i]));
    play(players_.front());
}

}  // namespace cardhall::duel::rating
