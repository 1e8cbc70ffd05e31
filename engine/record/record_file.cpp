#include "engine/record/record_file.hpp"

#include <fmt/format.h>

#include <map>
#include <ranges>
#include <span>
#include <utility>

#include "engine/core/fields.hpp"
#include "engine/core/file_change.hpp"
#include "engine/core/line_file.hpp"
#include "engine/replays/opening.hpp"

namespace cardhall {
namespace {

constexpr std::string_view record_format = "cardhall_record";
/// Room for half a million matches.
constexpr std::size_t max_record_bytes = 256 * mebibyte;

/// The lines of a record's file, with its header even if it is empty.
Result<std::string> record_text(const Path& path, const std::string& bytes) {
    Result<std::string> text = tidy_json_lines(bytes);
    if (text && text->empty()) return fmt::format("{{\"{}\":{}}}\n", record_format, record_version);
    const auto header = text.and_then([](const std::string& lines) {
        return read_header({{lines.substr(0, lines.find('\n'))}}, record_format, record_version,
                           "record");
    });
    if (!header) return fail(at_place(path.string(), header.error()));
    return text;
}

Path series_path(const Path& data) {
    return data / "series.jsonl";
}

template <class Line>
Result<std::vector<Line>> read_record_file(const Path& path, std::optional<Error>& damage) {
    std::vector<Line> facts;
    if (std::error_code ignored; !std::filesystem::exists(path, ignored)) return facts;
    const Result<std::string> text =
        read_file(path, max_record_bytes).and_then([&](const std::string& bytes) {
            return record_text(path, bytes);
        });
    if (!text) return fail(text.error());
    const std::vector<RawJson> lines = whole_lines(*text);
    for (std::size_t i = 1; i < lines.size(); ++i) {
        Result<Line> read = from_json<Line>(lines[i]);
        if (read) facts.push_back(std::move(*read));
        if (!read && !damage) damage = at_place(path.string(), at_line(i, read.error()));
    }
    return facts;
}

/// Lines are only ever added, so one that cannot be read stays there to be mended.
template <class Line>
Result<> append_to_record(const Path& path, std::span<const Line> facts) {
    if (facts.empty()) return {};
    return as_result(change_files(
        {path}, {.patience = 10 * window_patience}, [&](FileChange& change) -> Saved<> {
            Result<std::string> text = change.read(path, max_record_bytes)
                                           .and_then([&](const std::optional<std::string>& bytes) {
                                               return record_text(path, bytes.value_or(""));
                                           });
            if (!text) return tl::unexpected(SaveFailure(text.error()));
            for (const Line& one : facts) text->append(to_json(one).text).push_back('\n');
            change.write(path, std::move(*text));
            return {};
        }));
}

}  // namespace

Path record_path(const Path& data) {
    return data / "record.jsonl";
}

PlayerRecord update_record(const Path& data, const Games& games, const std::stop_token& stop) {
    PlayerRecord record;
    Result<std::vector<JournalFacts>> stored =
        read_record_file<JournalFacts>(record_path(data), record.damage);
    if (!stored) record.unsaved = stored.error();
    std::vector<JournalFacts> facts = std::move(stored).value_or(std::vector<JournalFacts>());
    const std::size_t known = facts.size();
    std::map<std::string, std::int64_t> sizes;
    for (const JournalFacts& one : facts) sizes[one.journal] = one.bytes;

    const std::vector<JournalFile> files = journals_in(data / "journals");
    for (const JournalFile& file : std::views::reverse(files)) {
        if (stop.stop_requested()) break;
        const auto size = sizes.find(file.path.filename().string());
        if (size != sizes.end() && std::cmp_equal(size->second, file.bytes)) continue;
        if (std::optional<JournalFacts> read = facts_of(file, games))
            facts.push_back(std::move(*read));
    }
    if (!record.unsaved) {
        if (const Result<> saved =
                append_to_record<JournalFacts>(record_path(data), std::span(facts).subspan(known));
            !saved)
            record.unsaved = saved.error();
    }
    record.matches = matches_in(facts);
    const auto series = read_record_file<SeriesResult>(series_path(data), record.damage);
    if (!series && !record.damage) record.damage = series.error();
    std::set<std::string> ids;
    for (const SeriesResult& one : series.value_or(std::vector<SeriesResult>())) {
        if (ids.insert(one.id).second) record.series.push_back(one);
    }
    return record;
}

Result<> add_to_record(const Path& data, const SeriesResult& result) {
    std::optional<Error> damage;
    const auto known = read_record_file<SeriesResult>(series_path(data), damage);
    if (known && std::ranges::count(*known, result.id, &SeriesResult::id) > 0) return {};
    return append_to_record<SeriesResult>(series_path(data), {&result, 1});
}

Result<> add_to_record(const Path& data, const Games& games, const Path& journal) {
    const std::optional<JournalFacts> facts = facts_of(journal_file(journal), games);
    return facts ? append_to_record<JournalFacts>(record_path(data), {&*facts, 1}) : Result<>();
}

}  // namespace cardhall
