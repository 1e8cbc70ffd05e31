#include "engine/games/duel/design/dropped_file.hpp"

#include <sstream>

#include "engine/core/unicode.hpp"
#include "engine/games/duel/decks/input_words.hpp"
#include "engine/games/duel/design/pack_files.hpp"
#include "engine/games/duel/design/sheet_cells.hpp"
#include "engine/replays/file_start.hpp"

namespace cardhall::duel {
namespace {

/// A deck from a spreadsheet may give names, types and costs too, but it has a count.
bool heads_a_card_sheet(const std::string& line) {
    static const FoldedWords deck_columns("input.sheet.deck_column");
    std::set<std::string> found;
    for (std::size_t from = 0; from < line.size();) {
        const std::size_t end = std::min(line.find_first_of(",;\t", from), line.size());
        const std::string heading = fold_name(line.substr(from, end - from));
        if (deck_columns.has(heading)) return false;
        if (const auto* column = design::column_called(heading)) found.insert(column->name);
        from = end + 1;
    }
    return found.size() > 2 || (found.size() == 2 && found.contains("id"));
}

/// In order: a scenario and a journal may hold cards and heroes, and a pack heroes.
constexpr std::array<std::pair<std::string_view, std::optional<FileKind>>, 8> identifying_fields{{
    {"cardhall_journal", std::nullopt},
    {"cardhall_scenario", std::nullopt},
    {"cardhall_deck", FileKind::deck},
    {"cardhall_pack", FileKind::cards},
    {"seats", std::nullopt},
    {"moves", std::nullopt},
    {"id", FileKind::cards},
    {"hero", FileKind::deck},
}};

}  // namespace

std::optional<FileKind> kind_of_file(const Path& path) {
    if (std::error_code ignored;
        std::filesystem::is_directory(path, ignored) || design::is_pack_file(path))
        return FileKind::pack;
    const std::string bytes = first_bytes_of(path);
    if (bytes.starts_with("\x89PNG") || bytes.starts_with("\xFF\xD8\xFF")) return FileKind::picture;
    const std::string start = start_of_file(path);
    const std::string extension = fold_name(path.extension().string());
    if (extension == "jsonl") return std::nullopt;
    // A sheet's cells may hold JSON.
    std::istringstream lines(with_plain_line_ends(start));
    int left = start.substr(0, 8).find_first_of("{[") == std::string::npos ? 5 : 0;
    for (std::string line; extension != "json" && left-- > 0 && std::getline(lines, line);) {
        if (heads_a_card_sheet(line)) return FileKind::cards;
    }
    for (const auto& [field, kind] : identifying_fields) {
        if (has_field(start, field)) return kind;
    }
    if (extension == "json") return std::nullopt;
    const bool is_workbook = extension == "xlsx" || extension == "xls" || extension == "ods";
    return is_workbook ? FileKind::cards : FileKind::deck;
}

}  // namespace cardhall::duel
