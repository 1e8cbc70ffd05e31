#pragma once

#include "engine/duel/cards/deck.hpp"

namespace cardhall::duel {

inline constexpr std::size_t max_deck_name_length = 40;

/// Writes it, legal or not, to its own file if that is under `decks/` in the data folder, and
/// otherwise to a new one there. Its `path` and `id` are then that file's. A list that it was
/// read from there moves to `replaced/`.
[[nodiscard]] Result<> save_deck(const Pool& pool, DeckFile& file, const Path& data);

}  // namespace cardhall::duel
