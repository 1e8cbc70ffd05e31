#include "engine/dropped_file.hpp"

#include <fstream>
#include <sstream>

#include "engine/core/encoding.hpp"
#include "engine/core/unicode.hpp"
#include "engine/duel/design/pack_files.hpp"
#include "engine/duel/design/sheet_cells.hpp"

namespace cardhall {
namespace {

std::string first_bytes_of(const Path& file) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored)) return "";
    std::string start(4096, '\0');
    std::ifstream stream(file, std::ios::binary);
    const bool is_cut = stream.read(start.data(), std::ssize(start)).good();
    // Not in the middle of a character.
    const std::size_t cut = is_cut ? start.find_last_of("\r\n,") : std::string::npos;
    start.resize(std::min(static_cast<std::size_t>(stream.gcount()), cut));
    return start;
}

/// A deck from a spreadsheet may give names, types and costs too, but it has a count.
bool heads_a_card_sheet(const std::string& line) {
    std::set<std::string> found;
    for (std::size_t from = 0; from < line.size();) {
        const std::size_t end = std::min(line.find_first_of(",;\t", from), line.size());
        const std::string heading = fold_name(line.substr(from, end - from));
        for (const char* count : {"count", "copies", "qty", "quantity", "数量", "张数"}) {
            if (heading == count) return false;
        }
        if (const auto* column = duel::design::column_called(heading)) found.insert(column->name);
        from = end + 1;
    }
    return found.size() > 2 || (found.size() == 2 && found.contains("id"));
}

std::optional<FileKind> kind_of_json(const std::string& start) {
    // In order: a scenario and a journal may hold cards and heroes, and a pack heroes.
    constexpr std::array<std::pair<std::string_view, FileKind>, 8> marks{{
        {R"("cardhall_journal")", FileKind::journal},
        {R"("cardhall_scenario")", FileKind::scenario},
        {R"("cardhall_deck")", FileKind::deck},
        {R"("cardhall_pack")", FileKind::cards},
        {R"("seats")", FileKind::scenario},
        {R"("moves")", FileKind::scenario},
        {R"("id")", FileKind::cards},
        {R"("hero")", FileKind::deck},
    }};
    for (const auto& [mark, kind] : marks) {
        if (start.find(mark) != std::string::npos && start.find('{') < start.find(mark))
            return kind;
    }
    return std::nullopt;
}

FileKind kind_of_file(const Path& path) {
    if (std::error_code ignored;
        std::filesystem::is_directory(path, ignored) || duel::design::is_pack_file(path))
        return FileKind::pack;
    std::string start = first_bytes_of(path);
    if (start.starts_with("\x89PNG") || start.starts_with("\xFF\xD8\xFF")) return FileKind::picture;
    if (Result<DecodedText> decoded = decode_text(start)) start = std::move(decoded->text);
    const std::string extension = fold_name(path.extension().string());
    if (extension == "jsonl") return FileKind::journal;
    // A sheet's cells may hold JSON.
    std::istringstream lines(with_plain_line_ends(start));
    int left = start.substr(0, 8).find_first_of("{[") == std::string::npos ? 5 : 0;
    for (std::string line; extension != "json" && left-- > 0 && std::getline(lines, line);) {
        if (heads_a_card_sheet(line)) return FileKind::cards;
    }
    if (const std::optional<FileKind> kind = kind_of_json(start)) return *kind;
    if (extension == "json") return FileKind::scenario;
    const bool is_workbook = extension == "xlsx" || extension == "xls" || extension == "ods";
    return is_workbook ? FileKind::cards : FileKind::deck;
}

}  // namespace

DroppedFile identify_file(const Path& path) {
    return {path, kind_of_file(path)};
}

}  // namespace cardhall
