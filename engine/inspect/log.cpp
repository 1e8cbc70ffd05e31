#include "engine/inspect/log.hpp"

#include <algorithm>

namespace cardhall {

std::vector<std::string> Shuffle::after(std::size_t count) const {
    std::vector<std::string> cards = before;
    for (std::size_t i = 0; i < std::min(count, swaps.size()); ++i)
        std::swap(cards.at(swaps[i].first), cards.at(swaps[i].second));
    return cards;
}

}  // namespace cardhall
