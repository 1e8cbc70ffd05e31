#pragma once

// What a folder of journals holds, found without reading any of them whole.

#include <set>
#include <stop_token>

#include "engine/match/recording.hpp"

namespace cardhall {

struct JournalFile {
    Path path;
    /// When its match began, if its name says so; otherwise when it was last written.
    std::chrono::system_clock::time_point date;
    std::filesystem::file_time_type written;
    std::uintmax_t bytes = 0;
};

/// What a journal's first and last lines say.
struct JournalSummary : JournalFile {
    std::optional<Error> fault;  ///< why it cannot be read; then nothing below is known
    JournalHeader header;        ///< without its decks
    int turn = 0;
    Millis length{};
    std::optional<Outcome> outcome;
    bool is_sandbox = false;
    bool is_being_written = false;
    /// It shows every card of a room's match that is not over, or of a tournament that is not.
    bool is_withheld = false;

    [[nodiscard]] bool can_continue() const {
        return !fault && header.is_practice && !outcome && !is_being_written;
    }
};

/// The newest first.
[[nodiscard]] std::vector<JournalFile> journals_in(const Path& folder);
/// `withheld` has the names of the files that rooms keep secret.
[[nodiscard]] JournalSummary summarise(const JournalFile& file,
                                       const std::set<std::string>& withheld = {});
/// The practice match that was played last, if it can be continued.
[[nodiscard]] std::optional<JournalSummary> match_to_continue(const Path& folder,
                                                              const std::stop_token& stop = {});

/// Each match once, though a guest's own record and the host's journal are two files.
class Archive {
public:
    struct Entry {
        JournalSummary fullest;
        std::vector<JournalSummary> others;
    };

    /// Entries stay in the order in which their first journals were added.
    void add(JournalSummary summary);
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    /// Deletes every journal of that match, unless it is still being played.
    [[nodiscard]] Result<> erase(std::size_t index);

    [[nodiscard]] static bool is_in_use(const Entry& entry);

private:
    std::vector<Entry> entries_;
    std::map<std::string, std::size_t> by_id_;
};

}  // namespace cardhall
