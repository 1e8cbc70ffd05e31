#pragma once

// What the words of a card mean, for a zoomed card and for one on paper.

#include <string>
#include <vector>

#include "engine/games/duel/model/pool.hpp"
#include "engine/text/catalogue.hpp"

namespace cardhall::duel {

struct Reminder {
    std::string name;
    std::string explanation;
    bool is_of_type = false;  ///< it says what any card of that type does
};

[[nodiscard]] std::span<const Node> nodes_of_card(const Pool& pool, CardId card);

/// The most needed first: the `keywords` that it has now, those that it gives, its `rules` and
/// those that it gives, its terms, and its type. A keyword explains its own rules.
[[nodiscard]] std::vector<Reminder> reminders_for(const Pool& pool, const Catalogue& catalogue,
                                                  CardId card, Keywords keywords, CardRules rules);

}  // namespace cardhall::duel
