#pragma once

#include "engine/games/duel/design/dropped_file.hpp"
#include "engine/games/duel/library/library.hpp"
#include "ui/context/app_context.hpp"

namespace cardhall::ui {

/// The player's cards and decks, as Duel's screens see them. They change only between frames.
class OwnCards {
public:
    virtual ~OwnCards() = default;

    /// For a screen that has written a deck or a pack: the next frame's `library` will have it.
    virtual void reload() = 0;
    /// Picks a deck that the command line gave, which need not be saved.
    virtual void start_with(const duel::DeckFile& deck) = 0;

    /// Where the deck with this id is among `decks`.
    [[nodiscard]] std::optional<std::size_t> deck_called(const std::string& id) const;
    /// That deck, or else the first.
    [[nodiscard]] const duel::DeckFile& deck_or_first(const std::string& id) const {
        return decks[deck_called(id).value_or(0)];
    }

    /// Makes that the format of practice and of `decks`, or the standard one if it cannot be
    /// played.
    virtual void pick_format(const std::string& format) = 0;

    /// What keeps a card's id keeps its pool too.
    std::shared_ptr<const duel::Library> library;
    std::shared_ptr<const duel::Library> in_format;  ///< the same, in the format that is picked
    std::vector<duel::DeckFile>
        decks;  ///< those that are legal in it: the starters, then the saved
};

[[nodiscard]] OwnCards& own_cards(const AppContext& app);

/// A screen that takes what is dropped on the window. Each call returns whether it did.
class DropTarget {
public:
    virtual ~DropTarget() = default;

    virtual bool take_file(const duel::DroppedFile& file) = 0;
    virtual bool take_text(const std::string&) { return false; }
};

}  // namespace cardhall::ui
