#pragma once

#include <algorithm>
#include <numeric>

#include "engine/core/random.hpp"
#include "engine/inspect/log.hpp"

namespace cardhall {

/// The shuffle that `random` gives those cards next. The swaps are worked back from its real
/// result, so they cannot differ from it.
[[nodiscard]] inline Shuffle next_shuffle(std::vector<std::string> cards, RandomStream& random) {
    std::vector<std::size_t> order(cards.size());
    std::iota(order.begin(), order.end(), 0);
    std::vector<std::size_t> result = order;
    random.shuffle(result);
    Shuffle shuffle{std::move(cards)};
    for (std::size_t left = order.size(); left > 1; --left) {
        const auto picked = std::ranges::find(order, result[left - 1]);
        shuffle.swaps.emplace_back(left - 1, picked - order.begin());
        std::swap(order[left - 1], *picked);
    }
    return shuffle;
}

}  // namespace cardhall
