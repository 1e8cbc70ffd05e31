#pragma once

// A cube is a list of cards to draft. A draft's options hold the whole list, so guests need no
// file.

#include "engine/core/files.hpp"
#include "engine/games/duel/model/pool.hpp"

namespace cardhall::duel::draft {

inline constexpr std::size_t max_cube_cards = 1000;

[[nodiscard]] inline Path cube_folder(const Path& data) {
    return data / "cubes";
}

/// The option for a list that is written as a deck list is: the cube's name, and then a line with
/// the id of each card. It fails at the first line that names no card for a deck.
[[nodiscard]] Result<std::string> cube_option(const Pool& pool, const std::string& bytes,
                                              const Path& origin);
[[nodiscard]] Result<std::string> open_cube(const Pool& pool, const Path& file);

[[nodiscard]] inline std::string_view cube_name(std::string_view option) {
    return option.substr(0, option.find('\n'));
}
[[nodiscard]] Result<std::vector<CardId>> cards_of_cube(const Pool& pool, std::string_view option);

}  // namespace cardhall::duel::draft
