#pragma once

// What to call the things that packs can define.

#include <string>

#include "engine/games/duel/model/pool.hpp"
#include "engine/text/catalogue.hpp"

namespace cardhall::duel {

[[nodiscard]] std::string faction_name(const Pool& pool, const Catalogue& catalogue,
                                       Faction faction);
/// "Guard", "Ward 2".
[[nodiscard]] std::string keyword_name(const Pool& pool, const Catalogue& catalogue,
                                       Keyword keyword);
/// "Guard", "Ward".
[[nodiscard]] std::string family_name(const Pool& pool, const Catalogue& catalogue,
                                      Keyword keyword);
/// The keyword that a filter asks for, with no number if it takes any.
[[nodiscard]] std::string sought_name(const Pool& pool, const Catalogue& catalogue,
                                      Keywords sought);
/// `joiner` is one of the catalogue's `text.join` entries.
[[nodiscard]] std::string keyword_names(const Pool& pool, const Catalogue& catalogue,
                                        Keywords keywords, std::string_view joiner);
/// "Beast Spirit"; empty if it has none.
[[nodiscard]] std::string tribe_names(const Pool& pool, const Catalogue& catalogue, CardId card);
/// "A Charge counter", "3 Charge counters", or for no count "Charge counters".
[[nodiscard]] std::string counters_text(const Pool& pool, const Catalogue& catalogue,
                                        CounterId counter, const std::string& count);
/// What follows the name of a card, or of several: "can't attack and strikes first".
[[nodiscard]] std::string rules_clause(const Catalogue& catalogue, CardRules rules, bool are_many);
[[nodiscard]] std::string format_name(const Catalogue& catalogue, const GameFormat& format);
/// How it differs from the standard one, as in "decks of 20 cards; heroes with 20 health"; empty if
/// in nothing.
[[nodiscard]] std::string format_differences(const Pool& pool, const Catalogue& catalogue,
                                             const GameFormat& format);

}  // namespace cardhall::duel
