#pragma once

#include "engine/core/file_change.hpp"
#include "engine/games/duel/decks/deck_file.hpp"

namespace cardhall::duel {

inline constexpr std::size_t max_deck_name_length = 40;

/// Writes it, legal or not, to its own file if that is under `decks/` in the data folder, and
/// otherwise to a new one there. A list that it was read from there moves to `replaced/`.
///
/// `seen` is the deck as the caller last read or saved it, and what has changed in its file since
/// is merged in. `file` is then the deck as it is stored, with that file's `path` and `id`.
[[nodiscard]] Saved<> save_deck(const Pool& pool, DeckFile& file, const Path& data,
                                const std::optional<DeckFile>& seen = {},
                                const SaveTerms& terms = {});

/// `mine`, with the changes that led from `base` to `theirs` wherever it has none of its own.
[[nodiscard]] DeckFile with_changes(const Pool& pool, const DeckFile& mine, const DeckFile& base,
                                    const DeckFile& theirs);

}  // namespace cardhall::duel
