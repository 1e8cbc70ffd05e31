#include "engine/core/csv.hpp"

#include <csv.h>
#include <algorithm>
#include <array>
#include <memory>

#include "engine/core/unicode.hpp"

namespace cardhall {
namespace {

/// Whether a cell that began so might run as a formula, or would lose an apostrophe of its own.
bool needs_guard(std::string_view rest) {
    // The last four are the full-width forms of the first four.
    constexpr std::array<std::string_view, 11> starts{
        "=", "+", "-", "@", "\t", "\r", "\n", "\uFF1D", "\uFF0B", "\uFF0D", "\uFF20"};
    rest.remove_prefix(std::min(rest.find_first_not_of(" \"'"), rest.size()));
    return std::ranges::any_of(starts, [&](auto start) { return rest.starts_with(start); });
}

/// A spreadsheet that splits at semicolons or tabs begins a cell after each, quoted or not.
bool may_begin_cell(std::string_view text, std::size_t at) {
    return at == 0 || std::string_view(";\t\r\n").find(text[at - 1]) != std::string_view::npos;
}

std::string guarded(std::string_view cell) {
    std::string text;
    for (std::size_t i = 0; i < cell.size(); ++i) {
        if (may_begin_cell(cell, i) && needs_guard(cell.substr(i))) text += '\'';
        text += cell[i];
    }
    return text;
}

std::string unguarded(std::string_view cell) {
    std::string text;
    for (std::size_t i = 0; i < cell.size(); ++i) {
        if (cell[i] != '\'' || !may_begin_cell(cell, i) || !needs_guard(cell.substr(i)))
            text += cell[i];
    }
    return text;
}

}  // namespace

Result<std::vector<CsvRow>> read_csv(std::string_view text, char separator) {
    using Rows = std::vector<CsvRow>;
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const std::unique_ptr<csv_parser, decltype(&csv_free)> closer(&parser, csv_free);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_space_func(&parser, [](unsigned char byte) { return byte == ' ' ? 1 : 0; });
    const auto take_cell = [](void* bytes, std::size_t size, void* into) {
        static_cast<Rows*>(into)->back().push_back(
            size == 0 ? "" : unguarded({static_cast<const char*>(bytes), size}));
    };
    const auto end_row = [](int, void* into) { static_cast<Rows*>(into)->emplace_back(); };

    Rows rows(1);
    const std::string plain = with_plain_line_ends(text);
    const bool is_read =
        csv_parse(&parser, plain.data(), plain.size(), take_cell, end_row, &rows) == plain.size();
    // A stray quote inside a cell is text, but one that is never closed swallows the rest.
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    if (!is_read || csv_fini(&parser, take_cell, end_row, &rows) != 0)
        return fail(error_of("error.csv.quote", {{"row", rows.size()}}));
    rows.pop_back();
    return rows;
}

std::string write_csv(const std::vector<CsvRow>& rows) {
    std::string text = "\xEF\xBB\xBF";
    for (const CsvRow& row : rows) {
        for (const std::string& cell : row) {
            if (&cell != &row.front()) text += ',';
            const std::string safe = guarded(cell);
            if (safe.find_first_of(" ,;\"\t\r\n|") == std::string::npos) {
                text += safe;
                continue;
            }
            std::string quoted(csv_write(nullptr, 0, safe.data(), safe.size()), '\0');
            csv_write(quoted.data(), quoted.size(), safe.data(), safe.size());
            text += quoted;
        }
        text += "\r\n";
    }
    return text;
}

}  // namespace cardhall
