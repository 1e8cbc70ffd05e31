#include "engine/games/duel/rating/even_cost.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <vector>

namespace cardhall::duel::rating {
namespace {

/// The first of two neighbours in `costs` between which the edge crosses 0, or else the end.
std::vector<CostEdge>::const_iterator crossing_in(const std::vector<CostEdge>& costs) {
    return std::ranges::adjacent_find(costs, [](const CostEdge& cheaper, const CostEdge& dearer) {
        return cheaper.edge.points > 0 && dearer.edge.points <= 0;
    });
}

const CostEdge& nearest_to_even(const std::vector<CostEdge>& costs) {
    return *std::ranges::min_element(costs, {},
                                     [](const CostEdge& one) { return std::abs(one.edge.points); });
}

}  // namespace

std::optional<int> next_cost_to_try(const CardRating& rating, int cheapest) {
    const std::vector<CostEdge>& costs = rating.costs;
    if (const auto cheaper = crossing_in(costs); cheaper != costs.end()) {
        const int middle = (cheaper[0].cost + cheaper[1].cost) / 2;
        return middle == cheaper->cost ? std::nullopt : std::optional(middle);
    }
    const bool is_near = std::abs(nearest_to_even(costs).edge.points) < rating.tolerance / 4;
    if (costs.size() > 1 && (is_near || rating.verdict() == Verdict::fair)) return std::nullopt;

    const bool goes_up = rating.edge.points > 0;
    const CostEdge& last = goes_up ? costs.back() : costs.front();
    // The steps lengthen while the card is far from fair, and a crossing is then narrowed down.
    const bool is_far = std::abs(last.edge.points) > 2 * rating.tolerance;
    const int step = is_far ? std::max(1, std::abs(last.cost - rating.cost)) : 1;
    const int next = std::clamp(last.cost + (goes_up ? step : -step), cheapest, max_mana);
    return (goes_up ? next > last.cost : next < last.cost) ? std::optional(next) : std::nullopt;
}

std::optional<int> even_cost_of(const CardRating& rating) {
    const CostEdge& best = nearest_to_even(rating.costs);
    const double least = std::abs(best.edge.points);
    if (least > rating.tolerance)
        return crossing_in(rating.costs) != rating.costs.end() ? std::optional(best.cost)
                                                               : std::nullopt;
    // Of the fair costs that differ by no more than the noise, the smallest change is best.
    std::vector<CostEdge> even = rating.costs;
    std::erase_if(even, [&](const CostEdge& one) {
        return std::abs(one.edge.points) > std::min(least + best.edge.margin, rating.tolerance);
    });
    return std::ranges::min(even, {},
                            [&](const CostEdge& one) { return std::abs(one.cost - rating.cost); })
        .cost;
}

}  // namespace cardhall::duel::rating
