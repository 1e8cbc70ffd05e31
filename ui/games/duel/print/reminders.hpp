#pragma once

// What the table says when a card is pointed at, for a card on paper.

#include <string>
#include <vector>

#include "engine/games/duel/model/pool.hpp"
#include "engine/text/catalogue.hpp"

namespace cardhall::ui::print {

struct Reminder {
    std::string name;
    std::string explanation;
    bool is_worth_picture = true;  ///< whether the picture may shrink to make room for it
};

/// The most needed first: its own keywords, those that it gives, its terms, and its type.
[[nodiscard]] std::vector<Reminder> reminders_for(const duel::Pool& pool,
                                                  const Catalogue& catalogue, duel::CardId card);

}  // namespace cardhall::ui::print
