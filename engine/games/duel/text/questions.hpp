#pragma once

// What a running effect asks of a seat, worded from that seat's side: "your hero" is the reader's,
// whoever played the card, and the cards and numbers that the effect has settled are named.

#include "engine/games/duel/state/action.hpp"
#include "engine/games/duel/view/view.hpp"
#include "engine/text/catalogue.hpp"

namespace cardhall::duel {

/// The question in `view`.
[[nodiscard]] std::string choice_text(const Pool& pool, const View& view,
                                      const Catalogue& catalogue);

/// An answer to it that is not a card: an option, a yes or a no, or "Done".
[[nodiscard]] std::string answer_text(const Pool& pool, const View& view,
                                      const Catalogue& catalogue, const Action& answer);

}  // namespace cardhall::duel
