// Cards as the rows of a spreadsheet. docs/packs.md has the columns.
#pragma once

#include "engine/core/encoding.hpp"
#include "engine/duel/design/pack_edit.hpp"

namespace cardhall::duel::design {

struct CardSheet {
    PackEdit edit;  ///< every value has its row for a line
    /// Each starts with its row. The cards are of no use unless there are none.
    std::vector<std::string> problems;
    std::vector<std::string> remarks;  ///< what was passed over
    std::vector<std::string> losses;   ///< and each cell that was saved as question marks
};

/// A row with the id of one of `stored`, or with no id and its name, changes that card
/// in the columns that the sheet has. Tribes are looked for in `pool`.
[[nodiscard]] CardSheet read_card_sheet(const DecodedText& file, std::span<const StoredCard> stored,
                                        const Pool& pool);

/// With the names of their tribes, so that they can be imported where those are unknown.
[[nodiscard]] std::string write_card_sheet(std::span<const StoredCard> cards, const Pool& pool);

}  // namespace cardhall::duel::design
