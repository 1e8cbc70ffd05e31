#pragma once

// What a buff or an aura does to one card, as a list of short phrases.

#include "engine/duel/cards/pool.hpp"
#include "engine/duel/view/card_view.hpp"
#include "engine/text/catalogue.hpp"

namespace cardhall::duel {

[[nodiscard]] std::vector<std::string> additions_text(const Catalogue& catalogue,
                                                      const AuraShare& share);
[[nodiscard]] std::vector<std::string> buff_text(const Pool& pool, const Catalogue& catalogue,
                                                 const Buff& buff);

}  // namespace cardhall::duel
