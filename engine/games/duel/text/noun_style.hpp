#pragma once

#include "engine/games/duel/model/terms.hpp"

namespace cardhall::duel::phrasing {

/// "A creature", "all creatures" and "two random creatures" come from the selector's pick. The
/// other articles are for selectors that pick nothing.
enum class Article : std::uint8_t { by_pick, one, first, bare, plural, any_plural, each };

/// How a sentence wants some cards named.
struct NounStyle {
    Article article = Article::by_pick;
    bool with_side = true;
    bool with_place = true;
    bool with_chooser = true;
    bool with_chance = true;
    bool is_moved = false;       ///< "from your hand", not "in your hand"
    bool introduces = false;     ///< a target may be named here for the first time
    bool assumes_chain = false;  ///< the verb works nowhere else
    bool is_mention = true;      ///< false for a kind, as in "if it is a Dragon"
    CardTypes reach;             ///< what the verb can affect; empty if anything
};

}  // namespace cardhall::duel::phrasing
