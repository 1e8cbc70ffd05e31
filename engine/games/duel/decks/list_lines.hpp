// Cutting a deck list into lines, whatever it was typed or saved in.
#pragma once

#include "engine/games/duel/decks/deck_list.hpp"

namespace cardhall::duel {

inline constexpr std::size_t most_line_characters = 800;

/// Without unseen marks and outer spaces. Tabs stay, since they part a spreadsheet's columns.
[[nodiscard]] std::string tidy_line(std::string_view line);
/// Those that are not blank, tidied.
[[nodiscard]] std::vector<ListLine> lines_of_list(std::string_view whole);
/// The number of a line such as "3. Wisp", and the rest of it.
[[nodiscard]] std::optional<std::pair<int, std::string_view>> numbered(std::string_view line);

}  // namespace cardhall::duel
