#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "engine/games/rummy/rules/view.hpp"

namespace cardhall::rummy {

/// From "As Td 9c".
[[nodiscard]] inline std::vector<Card> listed(const std::string& text) {
    std::vector<Card> list;
    std::istringstream words(text);
    for (std::string word; words >> word;) list.push_back(Card::from_text(word).value());
    return list;
}

[[nodiscard]] inline CardSet cards(const std::string& text) {
    CardSet set;
    for (const Card card : listed(text)) set.push_back(card);
    return set;
}

}  // namespace cardhall::rummy
