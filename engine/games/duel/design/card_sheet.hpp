// Cards as the rows of a spreadsheet. docs/packs.md has the columns.
#pragma once

#include "engine/core/encoding.hpp"
#include "engine/games/duel/design/pack_edit.hpp"

namespace cardhall::duel::design {

struct SheetProblem {
    std::uint32_t row = 0;  ///< from 1, or 0 if it is about the whole sheet
    Error cause;
};

/// Names a row in front of the cause.
[[nodiscard]] Error on_row(std::size_t row, const Error& cause);

struct CardSheet {
    PackEdit edit;  ///< every value has its row for a line
    /// The cards are of no use unless there are none.
    std::vector<SheetProblem> problems;
    std::vector<Error> remarks;  ///< what was passed over
    std::vector<Error> losses;   ///< and each cell that was saved as question marks
};

/// A row with the id of one of `stored`, or with no id and its name, changes that card
/// in the columns that the sheet has. Tribes are looked for in `pool`.
[[nodiscard]] CardSheet read_card_sheet(const DecodedText& file, std::span<const StoredCard> stored,
                                        const Pool& pool, std::string_view pack = {});

/// With the names of their tribes, so that they can be imported where those are unknown.
[[nodiscard]] std::string write_card_sheet(std::span<const StoredCard> cards, const Pool& pool);

}  // namespace cardhall::duel::design
