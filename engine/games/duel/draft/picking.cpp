#include "engine/games/duel/draft/picking.hpp"

#include <cmath>

#include "engine/games/duel/draft/building.hpp"

namespace cardhall::duel::draft {
namespace {

/// In the units of `Ratings`: how far an average card is above one that would be left out.
constexpr double worth_of_playing = 30;
/// How much better a card must be to draw a bot to a faction that is so far behind its second,
/// early on and at the end.
constexpr double patience_at_first = 160;
constexpr double patience_at_last = 20;
constexpr std::size_t misjudgement_of_easy = 80;

double worth_above_spare(int rating) {
    return std::max(1.0, rating + worth_of_playing);
}

/// By faction, the chance that its cards end up in the deck.
std::array<double, max_factions> chances_to_play(const Supply& supply, const Ratings& ratings,
                                                 std::span<const CardId> pool) {
    std::array<double, max_factions> held{};
    for (const CardId card : pool)
        held[index_of(supply[card].faction)] += worth_above_spare(ratings[card]);
    held[index_of(Faction::neutral)] = 0;
    std::array ranked = held;
    std::ranges::sort(ranked, std::greater());
    const double patience =
        std::lerp(patience_at_first, patience_at_last,
                  static_cast<double>(pool.size()) / (rounds_of_picks * booster_size));
    std::array<double, max_factions> chances{};
    for (std::size_t i = 0; i < max_factions; ++i) {
        // One of the two best must keep its place from the third, and another must pass the second.
        const double rival = held[i] >= ranked[1] ? ranked[2] : ranked[1];
        chances[i] = 1 / (1 + std::exp(-3 * (held[i] - rival) / patience));
    }
    chances[index_of(Faction::neutral)] = std::max(0.7, std::ranges::max(chances));
    return chances;
}

}  // namespace

std::size_t pick_for(BotLevel level, const Supply& supply, const Ratings& ratings,
                     std::span<const CardId> pool, std::span<const CardId> booster,
                     RandomStream& random) {
    const auto chances = chances_to_play(supply, ratings, pool);
    const auto chance_of = [&](CardId card) { return chances[index_of(supply[card].faction)]; };
    std::vector<CardId> likely;
    std::ranges::copy_if(pool, std::back_inserter(likely), [&](CardId card) {
        return chance_of(card) > 0.5 && ratings[card] > -worth_of_playing / 2;
    });
    std::vector<double> scores;
    for (const CardId card : booster) {
        const auto slip =
            static_cast<int>(level == BotLevel::easy ? random.below(misjudgement_of_easy) : 0);
        scores.push_back(chance_of(card) *
                         worth_above_spare(ratings[card] + fit_of(supply, likely, card) + slip));
    }
    return static_cast<std::size_t>(std::ranges::max_element(scores) - scores.begin());
}

}  // namespace cardhall::duel::draft
