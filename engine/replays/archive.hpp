#pragma once

// What a folder of journals holds, found without reading any of them whole.

#include <set>
#include <span>
#include <stop_token>

#include "engine/match/recording.hpp"
#include "engine/module/games.hpp"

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
    JournalHeader header;        ///< without its decks, if it is withheld
    int turn = 0;
    Millis length{};
    std::optional<Outcome> outcome;
    bool is_sandbox = false;
    bool is_hinted = false;
    bool is_being_written = false;
    /// It shows every card of a room's match that is not over, or of a tournament that is not.
    bool is_withheld = false;
    std::vector<DeckLabel> decks;  ///< by seat, once `label_decks` has been called

    [[nodiscard]] bool can_continue() const {
        return !fault && header.is_practice && !header.is_in_series && !outcome &&
               !is_being_written;
    }
};

[[nodiscard]] JournalFile journal_file(const Path& path);
/// The newest first.
[[nodiscard]] std::vector<JournalFile> journals_in(const Path& folder);
/// `withheld` has the names of the files that rooms keep secret.
[[nodiscard]] JournalSummary summarise(const JournalFile& file,
                                       const std::set<std::string>& withheld = {});
/// Replaces the header's decks with their labels. Of one viewer's record only the heroes are known.
void label_decks(JournalSummary& summary, const Games& games);

/// The seat of whoever keeps this journal: the person's in practice, or its one viewer's.
[[nodiscard]] std::optional<Seat> own_seat(const JournalHeader& header);

/// The journal that tells most of a room's match, if that is among the latest.
[[nodiscard]] std::optional<JournalSummary> journal_of_match(const Path& folder,
                                                             const std::string& id,
                                                             const std::set<std::string>& withheld);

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
    /// Deletes every journal of those matches, and then each card pool in `folder` that no journal
    /// there needs. It stops at the first that fails, or is still being played.
    [[nodiscard]] Result<> erase(std::span<const std::size_t> indices, const Path& folder);
    [[nodiscard]] static std::uintmax_t bytes_of(const Entry& entry);
    [[nodiscard]] static bool is_in_use(const Entry& entry);

private:
    void erase_unused_pools(const Path& folder) const;

    std::vector<Entry> entries_;
    std::map<std::string, std::size_t> by_id_;
};

}  // namespace cardhall
