#include "engine/match/journal.hpp"

#include <fmt/chrono.h>

#include <chrono>
#include <climits>

#include "engine/core/fields.hpp"
#include "engine/core/system.hpp"

namespace cardhall {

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
    const std::vector<RawJson> lines = whole_lines(bytes);
    const Result<Json> first = read_header(lines, "cardhall_journal", journal_version, "journal");
    if (!first && read_header(lines, sealed_journal_format, INT_MAX, ""))
        return fail(error_of("error.journal.sealed"));
    if (!first) return fail(first.error());
    Result<JournalHeader> header = from_json<JournalHeader>(*first);
    if (!header) return fail(header.error());

    Journal journal{.header = std::move(*header)};
    for (std::size_t i = 1; i < lines.size(); ++i) {
        Result<Record> record = from_json<Record>(lines[i]);
        if (!record) return fail(at_line(i, record.error()));
        journal.records.push_back(std::move(*record));
    }
    return journal;
}

}  // namespace cardhall
