#pragma once

#include <algorithm>
#include <cmath>

namespace cardhall {

/// One move's results less another's, over invented worlds that both were tried in.
class PairedGap {
public:
    void add(double difference) {
        ++worlds_;
        sum_ += difference;
        squares_ += difference * difference;
    }

    [[nodiscard]] double worlds() const { return worlds_; }
    [[nodiscard]] double mean() const { return sum_ / std::max(worlds_, 1.0); }
    /// The standard error of the mean, as if one more world had differed by `surprise`, which a few
    /// worlds can easily miss.
    [[nodiscard]] double error(double surprise) const {
        return std::sqrt(std::max(0.0, squares_ - mean() * sum_) + surprise * surprise) /
               std::max(worlds_, 1.0);
    }

    /// The same, for judging a player's move, where a doubt is in the player's favour.
    [[nodiscard]] double cautious_error() const { return error(0.15); }
    /// Whether more worlds would hardly change what is said of that move.
    [[nodiscard]] bool is_settled() const {
        constexpr double fewest_worlds = 24;
        constexpr double harmless = 0.015;
        const double doubt = cautious_error();
        return worlds_ >= fewest_worlds &&
               (mean() + 2 * doubt < harmless || doubt < 0.003 + mean() / 25);
    }

private:
    double worlds_ = 0;
    double sum_ = 0;
    double squares_ = 0;
};

}  // namespace cardhall
