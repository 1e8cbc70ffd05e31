#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "engine/dropped_file.hpp"
#include "engine/game_shelf.hpp"
#include "engine/match/table.hpp"
#include "engine/room/lobby.hpp"
#include "engine/scenarios.hpp"
#include "ui/platform/gui.hpp"
#include "ui/scene/easel.hpp"
#include "ui/screens/desk.hpp"
#include "ui/tables/game_table.hpp"

namespace cardhall::ui {

class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// Gestures on its buttons go to the hall's `Desk`, and not here.
    virtual void on(const Gesture&, Time) {}
    virtual void on(Command, Time) {}
    /// A key's `SDL_Keycode`, before it is read as a command. Returns whether it is this screen's.
    virtual bool take_key(std::int32_t, Time) { return false; }
    /// Whether nothing is lost if a journal that is dropped on the window takes its place.
    [[nodiscard]] virtual bool gives_way() const { return false; }
    /// These two are for what is dropped on the window, and return whether it is this screen's.
    virtual bool take_file(const DroppedFile&) { return false; }
    virtual bool take_text(const std::string&) { return false; }
    /// The hall has another `library`.
    virtual void take_cards() {}
    /// Asked of a screen that others stand in front of, and which goes on ticking: whether they
    /// must wait, as during a match.
    [[nodiscard]] virtual bool wants_the_front() const { return false; }
    /// Goes one step back. Returns false if there is none to go.
    virtual bool back() { return false; }
    /// The window is asked to close. Returns false if it has a question to put first.
    virtual bool may_quit() { return true; }
    /// Returns whether the next frame would differ from the last.
    virtual bool tick(Time) { return false; }
    /// May call ImGui.
    virtual void draw(Time now) = 0;
    /// False while it waits for something that is about to change it.
    [[nodiscard]] virtual bool is_ready() const { return true; }
    [[nodiscard]] virtual const GameTable* table() const { return nullptr; }
    /// Null outside a room.
    [[nodiscard]] virtual std::shared_ptr<Intercom> intercom() const { return nullptr; }
};

NAMED_ENUM(Mode, practice, host, join);
/// What can stand in front of any screen.
enum class Panel : std::uint8_t { settings, keys, notice, book, question };

NAMED_ENUM(BookPage, duel, glossary, rummy, bigtwo, credits);

struct BookPlace {
    BookPage page = BookPage::duel;
    float offset = 0;
};

/// Gives practice its table, in place of a fresh deal against the bots that the settings name.
using Seating = std::function<std::unique_ptr<Authority>()>;

/// The names of the journals in a folder that a room still keeps secret. Any thread may ask.
using Withheld = std::function<std::set<std::string>(const Path& journal_folder)>;

/// What all screens share.
struct Hall {
    Easel easel;
    Gui& gui;
    std::span<const Catalogue> catalogues;  ///< by language
    /// It changes only between frames. What keeps a card's id keeps its pool too.
    std::shared_ptr<const duel::Library> library;
    GameShelf& shelf;
    Lobby& lobby;
    TableOptions practice;
    Seating seating;                    ///< usually empty
    std::vector<duel::DeckFile> decks;  ///< those that are legal: the starters, then the saved
    Withheld withheld;                  ///< if empty, there are no rooms
    Path assets;

    /// For a screen that has written a deck or a pack: the next frame's `library` will have it.
    std::function<void()> reload;
    Desk desk;
    std::optional<Panel> panel;
    bool is_behind_panel = false;  ///< what is being drawn is
    Message notice;
    BookPlace book;
    std::function<void(Time)> question;  ///< draws that panel, and closes it
    // These take effect after this frame.
    std::unique_ptr<Screen> next;   ///< takes over from all that there are
    std::unique_ptr<Screen> visit;  ///< stands in front of them
    bool wants_to_return = false;   ///< from the one in front, or else to the menu
    bool asks_to_quit = false;      ///< as closing the window does
    bool wants_to_quit = false;

    void open_book(BookPage page) {
        panel = Panel::book;
        book = {page};
    }
    [[nodiscard]] std::string say(std::string_view key, const Values& values = {}) const {
        return easel.catalogue.say(key, values);
    }
    [[nodiscard]] std::optional<Path> data_folder() const {
        if (!practice.journal_folder) return std::nullopt;
        return practice.journal_folder->parent_path();
    }
    /// Where the deck with this id is among `decks`.
    [[nodiscard]] std::optional<std::size_t> deck_called(const std::string& id) const {
        const auto found = std::ranges::find(decks, id, &duel::DeckFile::id);
        if (found == decks.end()) return std::nullopt;
        return static_cast<std::size_t>(found - decks.begin());
    }
    [[nodiscard]] std::size_t picked_deck() const {
        return deck_called(easel.settings.deck).value_or(0);
    }
};

using ScreenMaker = std::function<std::unique_ptr<Screen>(Hall&)>;

[[nodiscard]] std::unique_ptr<Screen> menu_screen(Hall& hall);
[[nodiscard]] std::unique_ptr<Screen> setup_screen(Hall& hall);
/// Takes a seat with what the settings say was picked.
[[nodiscard]] std::unique_ptr<Screen> practice_screen(Hall& hall);
[[nodiscard]] std::unique_ptr<Screen> practice_screen(Hall& hall,
                                                      std::unique_ptr<Authority> authority);
/// A sandbox with the inspector open and no journal, to visit and return from.
[[nodiscard]] Result<std::unique_ptr<Screen>> trial_screen(Hall& hall, const OpenedScenario& start);

}  // namespace cardhall::ui
