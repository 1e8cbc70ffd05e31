#pragma once

#include <atomic>
#include <memory>

#include "engine/core/sealed_lines.hpp"
#include "engine/match/journal.hpp"

namespace cardhall {

/// Where a room keeps the journals that nobody may read yet, and their key.
struct JournalSeal {
    Path folder;
    SealingKey key;

    /// Where the journal that will be released as `journal` is kept until then.
    [[nodiscard]] Path path_of(const Path& journal) const {
        return (folder / journal.filename()).replace_extension(".sealed");
    }
};

struct JournalTerms {
    std::optional<JournalSeal> seal;
    /// Of one file. It is never more than can be read.
    std::size_t most_bytes = max_journal_bytes;
    /// How many more bytes all the journals that share this may take together; null for any number.
    std::shared_ptr<std::atomic<std::int64_t>> budget;
};

/// Writes one match's journal, within its terms. After the first line that cannot be written it
/// writes no more, so what is there can always be read.
class JournalWriter {
public:
    /// A journal that is at `path` already is added to as it is, with no seal.
    explicit JournalWriter(Path path, JournalTerms terms = {});

    void append(const RawJson& line);
    void sync();
    /// Nothing more is written. Closing the file waits for the disk, so the caller may leave that
    /// to another thread.
    [[nodiscard]] std::unique_ptr<LineFile> finish();

    /// Where it is, or will be once it is released.
    [[nodiscard]] const Path& path() const { return path_; }
    [[nodiscard]] bool is_sealed() const { return is_sealed_; }
    [[nodiscard]] const std::optional<Error>& failure() const {
        return file_ && file_->failure() ? file_->failure() : failure_;
    }

private:
    void write(const RawJson& line);

    Path path_;
    JournalTerms terms_;
    std::unique_ptr<LineFile> file_;
    bool is_sealed_;
    std::uintmax_t bytes_ = 0;
    std::optional<Error> failure_;
};

/// The text of the journal that is at `path`, or will be once it is released.
[[nodiscard]] Result<std::string> read_journal_bytes(const Path& path,
                                                     const std::optional<JournalSeal>& seal);

}  // namespace cardhall
