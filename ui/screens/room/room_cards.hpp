#pragma once

#include <future>

#include "ui/screens/deck_picker.hpp"

namespace cardhall::ui::room {

/// What this machine can bring to a room that plays with `choice`.
struct Stock {
    CardChoice choice;
    std::vector<PackInfo> installed;
    std::shared_ptr<const duel::Library> library;
    std::shared_ptr<const duel::Pool> pool;  ///< null while a pack is missing
    std::vector<duel::DeckFile> decks;       ///< those that are allowed
    std::set<std::string> mended;            ///< the ids of those whose banned cards were replaced

    [[nodiscard]] DeckRack rack() const { return {*pool, decks}; }
    /// The deck with that id, or else the first. These two need a deck.
    [[nodiscard]] const duel::DeckFile& deck(const std::string& id) const;
    [[nodiscard]] RawJson entry(const std::string& id) const;
};

/// Keeps the `Stock` up to date, on another thread, as a pack takes as long as it is large.
class RoomCards {
public:
    explicit RoomCards(const Hall& hall) : hall_(hall) {}

    /// Call each frame. Returns whether the stock has changed.
    bool follow(const RoomSettings& settings);
    /// A pack has arrived, or the hall has other cards or decks.
    void look_again() { is_stale_ = true; }

    [[nodiscard]] bool busy() const { return loading_.valid(); }
    /// The last that was read, which is null at first.
    [[nodiscard]] const std::shared_ptr<const Stock>& stock() const { return stock_; }
    /// Whether the stock is of the room's present cards, and has a deck.
    [[nodiscard]] bool has_decks() const { return !busy() && stock_ && !stock_->decks.empty(); }

private:
    const Hall& hall_;
    std::shared_ptr<const Stock> stock_;
    std::future<Stock> loading_;
    bool is_stale_ = true;
};

}  // namespace cardhall::ui::room
