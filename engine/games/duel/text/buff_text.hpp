#pragma once

// What a buff or an aura does to one card, as a list of short phrases.

#include "engine/games/duel/model/pool.hpp"
#include "engine/games/duel/state/card_view.hpp"
#include "engine/text/catalogue.hpp"

namespace cardhall::duel {

[[nodiscard]] std::vector<std::string> additions_text(const Pool& pool, const Catalogue& catalogue,
                                                      const AuraShare& share);
[[nodiscard]] std::vector<std::string> buff_text(const Pool& pool, const Catalogue& catalogue,
                                                 const Buff& buff);

}  // namespace cardhall::duel
