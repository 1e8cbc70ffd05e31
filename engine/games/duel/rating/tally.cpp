#include "engine/games/duel/rating/tally.hpp"

#include <algorithm>
#include <cmath>

namespace cardhall::duel::rating {

void Tally::add(const DealResult& deal) {
    ++deals;
    sum = {sum.gain + deal.gain, sum.drawn + deal.drawn, sum.host_won + deal.host_won,
           sum.games + deal.games, sum.work + deal.work};
    squared_gains += deal.gain * deal.gain;
}

Estimate Tally::edge() const {
    constexpr double errors_in_margin = 1.96;
    if (deals < 2) return {100 * sum.gain, 100};
    const auto count = static_cast<double>(deals);
    const double gain = sum.gain / count;
    // As if one more deal had turned on the card, or a few dull deals would look like certainty.
    const double variance = (squared_gains + 1 - count * gain * gain) / (count - 1);
    return {100 * gain, 100 * errors_in_margin * std::sqrt(variance / count)};
}

double Tally::mean(double DealResult::*of) const {
    return sum.*of / static_cast<double>(std::max<std::uint64_t>(deals, 1));
}

}  // namespace cardhall::duel::rating
