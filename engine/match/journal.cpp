#include "engine/match/journal.hpp"

#include <fmt/chrono.h>

#include <chrono>
#include <climits>

#include "engine/core/fields.hpp"
#include "engine/core/system.hpp"

namespace cardhall {
namespace {

Result<Record> read_record(std::string_view line) {
    return parse_json(line).and_then([](const Json& json) { return from_json<Record>(json); });
}

/// A line that is not laid out as Cardhall writes it is read in full.
Result<Record> skim_record(std::string_view line) {
    constexpr std::string_view events_key = R"(,"events":)";
    if (line.starts_with(R"({"type":"views","views":[)") && is_json(line))
        return Record{.type = RecordType::views};
    const std::size_t events = line.find(events_key);
    if (!line.starts_with(R"({"type":)") || !line.ends_with("]]}}") ||
        events == std::string_view::npos)
        return read_record(line);
    Result<Record> record = read_record(std::string(line.substr(0, events)) + '}');
    if (!record) return read_record(line);
    line.remove_suffix(1);
    record->unread_events = line.substr(events + events_key.size());
    return record;
}

Result<Journal> read_lines(std::string_view bytes, Result<Record> (*read)(std::string_view)) {
    const std::size_t header_size = bytes.find('\n') + 1;
    const std::vector<RawJson> lines = whole_lines(bytes.substr(0, header_size));
    const Result<Json> first = read_header(lines, "cardhall_journal", journal_version, "journal");
    if (!first && read_header(lines, sealed_journal_format, INT_MAX, ""))
        return fail(error_of("error.journal.sealed"));
    if (!first) return fail(first.error());
    Result<JournalHeader> header = from_json<JournalHeader>(*first);
    if (!header) return fail(header.error());

    Journal journal{.header = std::move(*header)};
    for (std::size_t start = header_size, end = bytes.find('\n', start);
         end != std::string_view::npos; start = end + 1, end = bytes.find('\n', start)) {
        Result<Record> record = read(bytes.substr(start, end - start));
        if (!record) return fail(at_line(journal.records.size() + 1, record.error()));
        journal.records.push_back(std::move(*record));
    }
    return journal;
}

}  // namespace

Path new_journal_path(const Path& folder, std::string_view game) {
    const std::time_t now = std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
    return folder / fmt::format("{:%Y-%m-%d-%H%M%S}-{}-{}.jsonl", local_time(now), game,
                                RandomKey::fresh().to_text().substr(0, 8));
}

Path pool_path(const Path& folder, std::string_view hash) {
    return folder / "pools" / Path(std::string(hash) + ".json").filename();
}

Result<> keep_pool(const Path& folder, const Ruleset& ruleset) {
    const Path file = pool_path(folder, ruleset.pool_hash());
    std::error_code ignored;  // writing the file reports the cause
    if (ruleset.pool().empty() || std::filesystem::exists(file, ignored)) return {};
    return replace_file(file, ruleset.pool());
}

Result<Journal> parse_journal(std::string_view bytes) {
    return read_lines(bytes, read_record);
}

Result<Journal> skim_journal(std::string_view bytes) {
    return read_lines(bytes, skim_record);
}

}  // namespace cardhall
