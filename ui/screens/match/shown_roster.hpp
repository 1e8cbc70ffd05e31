// The players of a match, as its table names them.
#pragma once

#include "engine/match/notice.hpp"
#include "engine/text/catalogue.hpp"

namespace cardhall::ui {

/// Bots are named in this player's language.
[[nodiscard]] Roster with_bots_named(Roster roster, const Catalogue& catalogue);
/// A finished match keeps its players. One whose seat is now someone else's has left.
void follow_after_match(Roster& played, const Roster& seated);

}  // namespace cardhall::ui
