#pragma once

#include <string>

#include "engine/games/duel/model/pool.hpp"
#include "engine/text/catalogue.hpp"

namespace cardhall::duel {

struct RulesText {
    std::string keywords;  ///< a line of its own, in bold
    std::string body;
};

/// Made from the card's effects, unless the card brings its own text in this language.
[[nodiscard]] RulesText rules_text(const Pool& pool, const Catalogue& catalogue, CardId card);

/// What a keyword does: its pack's reminder, or else the text of its rules and abilities.
[[nodiscard]] std::string keyword_reminder(const Pool& pool, const Catalogue& catalogue,
                                           Keyword keyword);

/// "Creature · Dragon".

[[nodiscard]] std::string type_line(const Pool& pool, const Catalogue& catalogue, CardId card);

/// What a card's optional cost asks for, as a clause: "pay 2 more mana".
[[nodiscard]] std::string optional_cost_text(const Pool& pool, const Catalogue& catalogue,
                                             CardId card);

/// One node as a sentence: an option of a choice, or what a buff does.
[[nodiscard]] std::string node_text(const Pool& pool, const Catalogue& catalogue, NodeId node);
[[nodiscard]] std::string ability_text(const Pool& pool, const Catalogue& catalogue,
                                       AbilityId ability);
/// A condition of `card` as a clause, with no capital or stop.
[[nodiscard]] std::string condition_text(const Pool& pool, const Catalogue& catalogue, CardId card,
                                         const Condition& condition, bool negated = false);

}  // namespace cardhall::duel
