#include "engine/replays/archive.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <iomanip>
#include <sstream>

#include "engine/core/fields.hpp"
#include "engine/core/system.hpp"
#include "engine/core/unicode.hpp"
#include "engine/replays/opening.hpp"

namespace cardhall {
namespace {

/// It holds the header, or the last step and its views, of nearly every journal.
constexpr std::size_t end_bytes = 48 * std::size_t{1024};

std::chrono::system_clock::time_point date_of(const Path& path,
                                              std::filesystem::file_time_type written) {
    std::tm named{};
    named.tm_isdst = -1;
    std::istringstream name(path.filename().string());
    if (name >> std::get_time(&named, "%Y-%m-%d-%H%M%S-") && !name.eof() && named.tm_year >= 70 &&
        named.tm_year < 300)
        return std::chrono::system_clock::from_time_t(std::mktime(&named));
    return std::chrono::time_point_cast<std::chrono::system_clock::duration>(
        std::chrono::file_clock::to_sys(written));
}

std::string piece_at(std::ifstream& file, std::uintmax_t offset) {
    std::string bytes(end_bytes, '\0');
    file.clear();
    file.seekg(static_cast<std::streamoff>(offset));
    file.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    bytes.resize(static_cast<std::size_t>(file.gcount()));
    return bytes;
}

/// Goes back through `lines`, of which the first does not count, as far as the newest step.
Result<> read_last_lines(std::string_view lines, JournalSummary& summary) {
    bool was_taken_back = false;
    lines = lines.substr(0, lines.rfind('\n'));
    for (std::size_t start = lines.rfind('\n'); start != std::string_view::npos;
         start = lines.rfind('\n')) {
        const std::string_view line = lines.substr(start + 1);
        lines = lines.substr(0, start);
        if (line.starts_with(R"({"type":"views")")) continue;
        const Result<Record> record = from_json<Record>(RawJson{std::string(line)});
        if (!record) continue;  // opening it says which line is damaged
        const RecordType type = record->type;
        was_taken_back = was_taken_back || type == RecordType::rewind || type == RecordType::undo;
        summary.is_sandbox = summary.is_sandbox || record->is_sandbox ||
                             type == RecordType::sandbox || type == RecordType::edit;
        if (type == RecordType::result && !was_taken_back) summary.outcome = record->outcome;
        if (record->events.seats.empty() || type == RecordType::undo) continue;
        summary.turn = record->turn;
        summary.length = record->at;
        return {};
    }
    return fail(error_of("error.journal.cut_off"));
}

Result<> read_ends(std::string_view head, std::string_view tail, JournalSummary& summary) {
    Result<Journal> opening = parse_journal(head.substr(0, head.find('\n') + 1));
    if (!opening) return fail(opening.error());
    summary.header = std::move(opening->header);
    summary.header.entries.clear();
    return read_last_lines(tail, summary);
}

/// Which of two journals of one match tells more.
auto fullness(const JournalSummary& summary) {
    return std::tuple(!summary.is_withheld, summary.outcome.has_value(), !summary.header.viewer,
                      summary.turn, summary.bytes);
}

}  // namespace

std::vector<JournalFile> journals_in(const Path& folder) {
    std::vector<JournalFile> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const Path& path = entry->path();
        std::error_code gone;
        if (path.filename().string().starts_with('.') ||
            fold_name(path.extension().string()) != "jsonl" || !entry->is_regular_file(gone))
            continue;
        const std::filesystem::file_time_type written = last_written(path);
        files.push_back({path, date_of(path, written), written, entry->file_size(gone)});
    }
    std::ranges::sort(files, [](const JournalFile& one, const JournalFile& other) {
        return std::tie(one.date, one.written, one.path) >
               std::tie(other.date, other.written, other.path);
    });
    return files;
}

JournalSummary summarise(const JournalFile& file, const std::set<std::string>& withheld) {
    JournalSummary summary{file};
    std::ifstream stream(file.path, std::ios::binary);
    const std::string head = piece_at(stream, 0);
    const std::string tail = piece_at(stream, file.bytes - std::min(file.bytes, end_bytes));
    if (!tail.ends_with('\n') || !read_ends(head, tail, summary)) {
        // Its lines are very long, or it was cut off, or another program has saved it.
        summary = {file};
        const Result<> read = read_journal_text(file.path).and_then(
            [&](const std::string& text) { return read_ends(text, text, summary); });
        if (!read) summary = {file, read.error()};
    }
    summary.is_being_written = !summary.outcome && is_claimed(file.path);
    summary.is_withheld = withheld.contains(file.path.filename().string()) ||
                          (summary.is_being_written && is_from_room(summary.header));
    return summary;
}

std::optional<JournalSummary> match_to_continue(const Path& folder, const std::stop_token& stop) {
    std::vector<JournalFile> files = journals_in(folder);
    std::ranges::stable_sort(files, std::greater(), &JournalFile::written);
    for (const JournalFile& file : files) {
        if (stop.stop_requested()) break;
        JournalSummary summary = summarise(file);
        if (!summary.header.is_practice || summary.is_being_written) continue;
        return summary.can_continue() ? std::optional(std::move(summary)) : std::nullopt;
    }
    return std::nullopt;
}

void Archive::add(JournalSummary summary) {
    const auto [place, is_new] = by_id_.try_emplace(summary.header.id, entries_.size());
    if (is_new || summary.header.id.empty()) return entries_.push_back({std::move(summary)});
    Entry& entry = entries_[place->second];
    if (fullness(summary) > fullness(entry.fullest)) std::swap(summary, entry.fullest);
    entry.others.push_back(std::move(summary));
}

bool Archive::is_in_use(const Entry& entry) {
    const auto is_needed = [](const JournalSummary& one) {
        return one.is_withheld || one.is_being_written;
    };
    return is_needed(entry.fullest) || std::ranges::any_of(entry.others, is_needed);
}

Result<> Archive::erase(std::size_t index) {
    Entry& entry = entries_.at(index);
    if (is_in_use(entry)) return fail(error_of("error.journal.being_played"));
    const auto remove = [](const Path& path) -> Result<> {
        std::error_code error;
        std::filesystem::remove(path, error);
        if (error) return fail(fmt::format("{}: {}", path.string(), error.message()));
        return {};
    };
    for (; !entry.others.empty(); entry.others.pop_back()) {
        if (Result<> removed = remove(entry.others.back().path); !removed) return removed;
    }
    if (Result<> removed = remove(entry.fullest.path); !removed) return removed;
    by_id_.erase(entry.fullest.header.id);
    for (auto& [id, place] : by_id_) place -= place > index ? 1 : 0;
    entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(index));
    return {};
}

}  // namespace cardhall
