#include "engine/match/journal.hpp"

#include <fmt/chrono.h>

#include <chrono>

#include "engine/core/fields.hpp"

namespace cardhall {

JournalWriter::JournalWriter(const Path& folder, const JournalHeader& header,
                             std::string_view pool) {
    const std::time_t now = std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
    path_ = folder / fmt::format("{:%Y-%m-%d-%H%M%S}-{}-{}.jsonl", fmt::localtime(now), header.game,
                                 RandomKey::fresh().to_text().substr(0, 8));
    std::error_code ignored;  // opening the file reports the cause
    std::filesystem::create_directories(folder, ignored);
    file_ = open_file(path_, "wbx");
    if (!file_) {
        failure_ = last_file_error(path_);
        return;
    }
    const Path pool_file = folder / "pools" / (header.pool + ".json");
    if (!pool.empty() && !std::filesystem::exists(pool_file, ignored)) {
        if (const Result<> stored = replace_file(pool_file, pool); !stored)
            failure_ = stored.error();
    }
    write_line(to_json(header));
}

void JournalWriter::append(const Record& record) {
    write_line(to_json(record));
}

void JournalWriter::write_line(const RawJson& json) {
    if (failure_) return;
    const std::string line = json.text + '\n';
    if (std::fwrite(line.data(), 1, line.size(), file_.get()) != line.size() ||
        std::fflush(file_.get()) != 0) {
        failure_ = last_file_error(path_);
    }
}

void JournalWriter::sync() {
    if (failure_) return;
    if (syncing_.valid()) {
        // A slow disk must not hold up the match: the next turn's sync covers these lines too.
        if (syncing_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
        if (!syncing_.get()) {
            failure_ = Error{path_.string() + ": the disk did not take what was written"};
            return;
        }
    }
    syncing_ = std::async(std::launch::async, [file = file_.get()] { return sync_to_disk(*file); });
}

Result<Journal> read_journal(const Path& path) {
    const Result<std::string> bytes = read_file(path, max_journal_bytes);
    if (!bytes) return fail(bytes.error());
    const auto fault = [&](std::string_view cause) {
        return fail(fmt::format("{}: {}", path.string(), cause));
    };

    std::vector<RawJson> lines;
    for (std::string_view rest = *bytes; rest.find('\n') != std::string_view::npos;) {
        lines.push_back({std::string(rest.substr(0, rest.find('\n')))});
        rest.remove_prefix(lines.back().text.size() + 1);
    }
    const Result<Json> first = lines.empty() ? fail("") : parse_json(lines.front().text);
    const Json* version = first ? first->find("cardhall_journal") : nullptr;
    if (version == nullptr) return fault("not a Cardhall journal, or cut off in its first line");
    if (version->number > journal_version) {
        return fault(fmt::format("written by a newer Cardhall (format {}; this one reads up to {})",
                                 version->number, journal_version));
    }
    Result<JournalHeader> header = from_json<JournalHeader>(*first);
    if (!header) return fault(header.error().text);

    Journal journal{.header = std::move(*header)};
    for (std::size_t i = 1; i < lines.size(); ++i) {
        Result<Record> record = from_json<Record>(lines[i]);
        if (!record) {
            // Each record is parsed alone, so the reader's own "line 1" would mislead.
            const std::string& cause = record.error().text;
            return fault(fmt::format("line {}{}", i + 1, cause.substr(cause.find(':'))));
        }
        journal.records.push_back(std::move(*record));
    }
    return journal;
}

}  // namespace cardhall
