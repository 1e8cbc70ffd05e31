#pragma once

#include <future>

#include "engine/room/room_view.hpp"
#include "ui/games/duel/collection/deck_picker.hpp"

namespace cardhall::ui::room {

/// What this machine can bring to a room that plays with `choice`.
struct RoomLibrary {
    CardChoice choice;
    std::vector<PackInfo> installed;
    std::shared_ptr<const duel::Library> library;
    std::shared_ptr<const duel::Pool> pool;  ///< null while a pack is missing
    std::vector<duel::DeckFile> decks;       ///< those that are allowed
    std::set<std::string> mended;            ///< the ids of those whose banned cards were replaced

    [[nodiscard]] DeckChoices choices() const { return {*pool, decks}; }
    /// The deck with that id, or else the first. These two need a deck.
    [[nodiscard]] const duel::DeckFile& deck(const std::string& id) const;
    [[nodiscard]] RawJson entry(const std::string& id) const;
};

/// Keeps the `RoomLibrary` up to date, on another thread, as a pack takes as long as it is large.
class RoomLibraryLoader {
public:
    explicit RoomLibraryLoader(const AppContext& app) : app_(app) {}

    /// Call each frame. Returns whether `loaded` has changed.
    bool follow(const RoomSettings& settings);
    /// A pack has arrived, or the player has other cards or decks.
    void look_again() { is_stale_ = true; }

    [[nodiscard]] bool busy() const { return loading_.valid(); }
    /// `loaded`, with the decks for a match that has these options.
    [[nodiscard]] std::shared_ptr<const RoomLibrary> loaded(const RawJson& options) const;
    /// The last that was read, which is null at first.
    [[nodiscard]] const std::shared_ptr<const RoomLibrary>& loaded() const { return loaded_; }
    /// Whether `loaded` is of the room's present cards, and has a deck.
    [[nodiscard]] bool has_decks(const RawJson& options) const {
        return !busy() && loaded_ && !loaded(options)->decks.empty();
    }

private:
    const AppContext& app_;
    std::shared_ptr<const RoomLibrary> loaded_;
    mutable std::map<std::string, std::shared_ptr<const RoomLibrary>> by_format_;
    std::future<RoomLibrary> loading_;
    bool is_stale_ = true;
};

}  // namespace cardhall::ui::room
