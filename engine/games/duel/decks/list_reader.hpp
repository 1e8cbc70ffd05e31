// Deciding what each line of a deck list is.
#pragma once

#include "engine/games/duel/decks/card_names.hpp"
#include "engine/games/duel/decks/deck_list.hpp"

namespace cardhall::duel {

/// From UTF-8. The deck has no id, and no name unless the list gives one.
[[nodiscard]] Result<DeckList> read_list_text(const CardNames& names, const std::string& text,
                                              ListKind kind);

}  // namespace cardhall::duel
