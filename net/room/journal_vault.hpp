#pragma once

#include <future>
#include <map>
#include <mutex>
#include <set>

#include "engine/match/journal_writer.hpp"
#include "net/cipher.hpp"

namespace cardhall::net {

/// Where that room's journals stay until they are released.
[[nodiscard]] Path sealed_folder(const Path& journal_folder, const RoomId& room);
/// The key for one kind of thing that a room stores. It follows from the room's secret key.
[[nodiscard]] SealingKey sealing_key(const RoomKeys& keys, std::string_view purpose);

/// A room's sealed journals. Releasing one writes it out plainly among the others, on another
/// thread. Destroying this waits for that.
class JournalVault {
public:
    JournalVault(Path journal_folder, const RoomKeys& keys);

    /// For the room's matches: sealed, and within a share of the disk.
    [[nodiscard]] const JournalTerms& terms() const { return terms_; }
    /// Closes a finished journal's file on another thread.
    void close(std::unique_ptr<LineFile> file);
    /// `secret` has the names of the journals that stay sealed.
    void release_all_but(const std::set<std::string>& secret);
    /// Deletes one that will never be released.
    void discard(const Path& journal) const;
    /// A journal as it is sent, whether it has been written out yet or not. Any thread may ask.
    [[nodiscard]] Result<std::string> compressed(const std::string& name) const;
    /// The room is closing for good: deletes all that it has not released.
    void clear();

private:
    void release(const std::string& name) const;

    Path folder_;
    JournalTerms terms_;
    /// A journal may be large, so only one at a time is opened.
    mutable std::mutex opening_;
    std::vector<std::future<void>> closing_;
    std::map<std::string, std::future<void>> releasing_;  ///< last, so that it is waited for first
};

}  // namespace cardhall::net
