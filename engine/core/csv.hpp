#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/result.hpp"

namespace cardhall {

using CsvRow = std::vector<std::string>;

/// Every row of UTF-8 text, empty ones too, so that row n here is row n in a spreadsheet. It takes
/// off the guards that `write_csv` puts on.
[[nodiscard]] Result<std::vector<CsvRow>> read_csv(std::string_view text, char separator);

/// With commas, CR LF and a byte-order mark, as spreadsheets want it. Text that one might take for
/// a formula gets an apostrophe before it.
[[nodiscard]] std::string write_csv(const std::vector<CsvRow>& rows);

}  // namespace cardhall
