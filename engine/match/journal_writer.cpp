#include "engine/match/journal_writer.hpp"

#include <fmt/format.h>

namespace cardhall {
namespace {

Path file_for(const Path& journal, const std::optional<JournalSeal>& seal) {
    std::error_code ignored;  // opening it reports the cause
    return seal && !std::filesystem::exists(journal, ignored) ? seal->path_of(journal) : journal;
}

}  // namespace

JournalWriter::JournalWriter(Path path, JournalTerms terms)
    : path_(std::move(path)),
      terms_(std::move(terms)),
      file_(std::make_unique<LineFile>(file_for(path_, terms_.seal))),
      is_sealed_(file_->path() != path_) {
    std::error_code error;
    if (const std::uintmax_t size = std::filesystem::file_size(file_->path(), error); !error)
        bytes_ = size;
    if (is_sealed() && bytes_ == 0)
        write({fmt::format(R"({{"{}":{}}})", sealed_journal_format, sealed_journal_version)});
}

void JournalWriter::append(const RawJson& line) {
    if (!file_ || failure()) return;
    is_sealed() ? write(seal_line(terms_.seal->key, line)) : write(line);
}

void JournalWriter::sync() {
    if (file_) file_->sync();
}

std::unique_ptr<LineFile> JournalWriter::finish() {
    if (file_ && file_->failure()) failure_ = file_->failure();
    return std::move(file_);
}

void JournalWriter::write(const RawJson& line) {
    const std::size_t size = line.text.size() + 1;
    const auto cost = static_cast<std::int64_t>(size);
    bytes_ += size;
    if (bytes_ > terms_.most_bytes) {
        failure_ = error_of("error.journal.limit", {{"limit", terms_.most_bytes / mebibyte}});
    } else if (terms_.budget && terms_.budget->fetch_sub(cost) < cost) {
        failure_ = error_of("error.journal.room_limit");
    } else {
        file_->append(line);
    }
}

Result<std::string> read_journal_bytes(const Path& path, const std::optional<JournalSeal>& seal) {
    const Path file = file_for(path, seal);
    Result<std::string> bytes = read_file(file, max_journal_bytes);
    if (!bytes || file == path) return bytes;
    return read_header(whole_lines(bytes->substr(0, bytes->find('\n') + 1)), sealed_journal_format,
                       sealed_journal_version, "journal")
        .and_then([&](const Json&) { return open_sealed_lines(seal->key, std::move(*bytes)); })
        .map_error([&](const Error& error) { return at_place(file.string(), error); });
}

}  // namespace cardhall
