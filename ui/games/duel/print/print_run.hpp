#pragma once

// Which cards a pack or a deck puts on paper.

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "engine/core/language.hpp"
#include "engine/core/result.hpp"
#include "engine/games/duel/decks/deck_file.hpp"
#include "engine/games/duel/model/pool.hpp"

namespace cardhall::ui::print {

struct PrintRun {
    std::shared_ptr<const duel::Pool> pool;
    Translated title;
    std::vector<duel::CardId> cards;  ///< in order, once for each copy; never empty
};

/// Each of its cards once, tokens and heroes included.
[[nodiscard]] Result<PrintRun> run_of_pack(std::shared_ptr<const duel::Pool> pool,
                                           const std::string& pack);
/// The hero, its power, each copy of its cards, and then one of each card that those make or turn
/// into, or that the second player is given. The deck need not be legal, but must lack no card.
[[nodiscard]] Result<PrintRun> run_of_deck(std::shared_ptr<const duel::Pool> pool,
                                           const duel::DeckFile& file);

}  // namespace cardhall::ui::print
