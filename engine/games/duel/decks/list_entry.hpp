// One line of a deck list: a card's name, and what people write around it.
#pragma once

#include "engine/games/duel/decks/card_names.hpp"

namespace cardhall::duel {

struct ListEntry {
    std::string name;
    std::vector<CardId> cards;  ///< that have this name; none if it is unknown
    std::optional<int> copies;
    /// A lone number in brackets. Only the whole list can tell whether it is a count or a cost.
    std::optional<int> bracketed;
    bool is_count_first = false;  ///< that number stands before the name
};

/// The longest name of a card in `line` around which there are only counts, costs, set codes, tags
/// and comments. If there is none, the name is what is left without all those.
[[nodiscard]] ListEntry read_entry(const CardNames& names, std::string_view line);

}  // namespace cardhall::duel
