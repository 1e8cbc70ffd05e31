// The columns of a sheet of cards, and what may be written in their cells.
#pragma once

#include <map>

#include "engine/core/language.hpp"
#include "engine/games/duel/design/grammar.hpp"

namespace cardhall::duel::design {

struct Column {
    /// Whose field it is. A `tribe` column describes the card's tribe.
    enum class Of : std::uint8_t { card, art, tribe };

    std::string name;
    const Field* field = nullptr;
    Of of = Of::card;
    Language language = Language::english;  ///< of a translated field
};

[[nodiscard]] std::span<const Column> columns();

/// By its name in any case or spacing, by its label in the editor, or by a usual other word for
/// it. Null if there is none.
[[nodiscard]] const Column* column_called(std::string_view heading);
/// A column for people, such as "Notes".
[[nodiscard]] bool is_for_remarks(std::string_view heading);

/// What a spreadsheet turned into question marks, in saving a cell in an encoding that lacks its
/// characters: the text that the card has, or one that was typed in its place.
enum class CellLoss : std::uint8_t { none, of_the_old, of_the_new };
/// `old` is the cell that the card would be exported with; it is empty for a new card.
[[nodiscard]] CellLoss loss_in(const Column& column, const std::string& cell,
                               const std::string& old);

/// `cell` is not empty. A word may be in any of the game's languages.
[[nodiscard]] Result<Json> value_of_cell(const Field& field, const std::string& cell);
[[nodiscard]] std::string cell_of_value(const Field& field, const Json& value);

}  // namespace cardhall::duel::design
