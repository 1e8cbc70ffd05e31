#pragma once

#include <future>
#include <mutex>

#include "engine/core/worker.hpp"
#include "engine/games/duel/store/library_store.hpp"

namespace cardhall::duel {

/// Keeps a store's own library in step with the packs and decks in the data folder, from a thread
/// of its own. A match that is under way keeps the cards that it began with.
class LibraryWatch {
public:
    /// The store must outlive it.
    explicit LibraryWatch(LibraryStore& store);

    /// Reads what has changed, at once, for a caller that has just written there.
    void catch_up();

private:
    /// Hashes of the names, sizes and times of files.
    struct Stamps {
        std::uint64_t packs = 0;
        std::uint64_t decks = 0;
        bool operator==(const Stamps&) const = default;
    };

    [[nodiscard]] Stamps stamps() const;
    void watch();

    LibraryStore& store_;
    Path data_ = store_.folders().data;
    std::mutex mutex_;
    Stamps read_ = stamps();
    std::promise<void> closing_;
    std::future<void> closed_ = closing_.get_future();
    Worker thread_;  ///< last, so that it stops first
};

}  // namespace cardhall::duel
