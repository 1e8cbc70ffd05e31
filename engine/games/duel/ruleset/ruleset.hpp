#pragma once

#include "engine/games/duel/library/library.hpp"
#include "engine/match/ruleset.hpp"

namespace cardhall::duel {

/// Duel as a match or a host sees it, with the library's cards and starter decks. No deck may hold
/// a card whose id is in `banned`.
[[nodiscard]] SharedRuleset make_ruleset(const Library& library,
                                         std::span<const std::string> banned = {});

/// Of a match's options; empty for the standard one.
[[nodiscard]] std::string format_in(const RawJson& options);

/// The same, in the format that checked `options` name.
[[nodiscard]] Result<SharedRuleset> make_ruleset_for(const RawJson& options, const Library& library,
                                                     std::span<const std::string> banned = {});

/// With the cards of `packs`, and those that the scenario `file` defines. It fails if they do not
/// compile.
[[nodiscard]] Result<SharedRuleset> scenario_ruleset(std::vector<Pack> packs, const Json& own_cards,
                                                     const Path& file, const Path& assets,
                                                     const RawJson& options = {"{}"});

/// The cards of a ruleset that `make_ruleset` gave.
[[nodiscard]] std::shared_ptr<const Pool> pool_of(const Ruleset& ruleset);

/// A deck as `Entrant::entry` takes it.
[[nodiscard]] RawJson entry_for(const Pool& pool, const Deck& deck);

}  // namespace cardhall::duel
