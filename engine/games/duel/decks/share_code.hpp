// A deck as one short word that survives chat and mail. docs/decks.md has the format.
#pragma once

#include "engine/games/duel/decks/deck_file.hpp"

namespace cardhall::duel {

[[nodiscard]] std::string write_share_code(const Pool& pool, const DeckFile& file,
                                           Language language);

/// Whether the text starts as a code does, of this version or another.
[[nodiscard]] bool is_share_code(std::string_view text);

/// The code among the words of a line, as in a message; empty if there is none.
[[nodiscard]] std::string_view share_code_in(std::string_view line);

/// White space in it is passed over. A card that is not in the pool stays in the deck as missing.
[[nodiscard]] Result<DeckFile> read_share_code(const Pool& pool, std::string_view code);

}  // namespace cardhall::duel
