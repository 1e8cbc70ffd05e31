#pragma once

#include <span>
#include <string>

#include "engine/games/duel/library/library.hpp"
#include "engine/module/deck_label.hpp"
#include "engine/text/catalogue.hpp"

namespace cardhall::duel {

/// Starts the id that a saved deck has among the starters.
inline constexpr std::string_view saved_deck_mark = "saved/";

/// As `DeckLabel::list`.
[[nodiscard]] std::string list_mark(const Pool& pool, const Deck& deck);
/// For a deck as a journal has it, whose cards need not be in the library.
[[nodiscard]] DeckLabel label_of(const Library& library, const RawJson& entry, DeckOwner owner);
/// By seat, with only the heroes that a deal's events show.
[[nodiscard]] std::vector<DeckLabel> labels_in_deal(std::span<const RawJson> events);

[[nodiscard]] std::string hero_name(const Pool& pool, const DeckLabel& label, Language language);
/// A deck that is none of the library's goes by its hero.
[[nodiscard]] std::string deck_name(const Library& library, const DeckLabel& label,
                                    const Catalogue& catalogue);

}  // namespace cardhall::duel
