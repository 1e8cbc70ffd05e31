#pragma once

#include "engine/core/message.hpp"
#include "engine/games/duel/coach/outlook.hpp"
#include "engine/text/catalogue.hpp"

namespace cardhall::duel {

/// The weightiest thing that speaks for the `better` plan, which begins with `move`. Its value
/// `card` is a card's id. It has no key if the two differ in nothing that can be named.
[[nodiscard]] Message reason_between(const Pool& pool, const View& view, const Action& move,
                                     const Outlook& better, const Outlook& other);

[[nodiscard]] std::string reason_text(const Pool& pool, Message reason, const Catalogue& catalogue);

}  // namespace cardhall::duel
