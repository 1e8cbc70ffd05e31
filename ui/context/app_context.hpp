#pragma once

#include <map>
#include <set>

#include "engine/match/table_options.hpp"
#include "engine/module/games.hpp"
#include "ui/context/game_screens.hpp"
#include "ui/context/game_ui.hpp"
#include "ui/context/record_keeper.hpp"
#include "ui/platform/presence.hpp"

namespace cardhall {
class Lobby;
}

namespace cardhall::ui {

NAMED_ENUM(Mode, practice, host, join);
/// What can stand in front of any screen.
enum class Panel : std::uint8_t { settings, keys, key_map, notice, book, question };

inline constexpr std::string_view credits_page = "credits";

struct BookPlace {
    std::string page;
    float offset = 0;
};

/// Gives practice its authority, in place of a fresh deal against the bots that the settings name.
using AuthorityMaker = std::function<std::unique_ptr<Authority>()>;

/// The names of the journals in a folder that a room still keeps secret. Any thread may ask.
using Withheld = std::function<std::set<std::string>(const Path& journal_folder)>;

/// Finds a journal. Any thread may call it.
using JournalFinder = std::function<std::optional<Path>()>;

/// How a recorded match is opened.
enum class Viewing : std::uint8_t { replay, review };

/// What all screens share.
struct AppContext : WidgetContext {
    Games& games;
    std::span<const GameUi> game_uis;  ///< one for each of the games
    Lobby& lobby;
    TableOptions practice;
    AuthorityMaker make_authority;  ///< usually empty
    Withheld withheld;              ///< if empty, there are no rooms
    Path assets;
    ScreenMaker menu;
    /// The viewer of a match that has just ended, as a screen to push.
    std::function<std::unique_ptr<Screen>(AppContext&, JournalFinder, Viewing)> replay_of_result;
    /// By game, of those that have any.
    std::map<std::string_view, std::unique_ptr<GameScreens>> game_screens;

    std::optional<Panel> panel;
    Message notice;
    BookPlace book;
    std::optional<KeyUse> key_wanted_for;  ///< on the panel that changes keys
    std::function<void(Time)> question;    ///< draws that panel, and closes it
    // These take effect after this frame.
    std::unique_ptr<Screen> next;    ///< takes over from all that there are
    std::unique_ptr<Screen> pushed;  ///< stands in front of them
    bool wants_to_return = false;    ///< from the one in front, or else to the menu
    bool asks_to_quit = false;       ///< as closing the window does
    bool wants_to_quit = false;
    DesktopWishes desktop;      ///< they last for one tick
    Piece music = Piece::menu;  ///< likewise
    RecordKeeper record{data_folder(), games};

    void open_book(std::string_view page);
    [[nodiscard]] std::optional<Path> data_folder() const;
    /// The player's, which is never empty.
    [[nodiscard]] std::string own_name() const;

    /// The game with that id, or else the first.
    [[nodiscard]] const GameModule& game_or_first(std::string_view id) const;
    [[nodiscard]] const GameModule& picked_game() const {
        return game_or_first(drawing.settings.game);
    }
    [[nodiscard]] const GameUi& ui_of(const GameModule& game) const;
    /// Null if it has none.
    [[nodiscard]] GameScreens* screens_of(std::string_view game) const;
    /// For a list that may hold games which are unknown here.
    [[nodiscard]] std::string_view glyph_of(std::string_view game) const;
};

/// Shows the main menu, as a `ScreenMaker`.
[[nodiscard]] std::unique_ptr<Screen> main_menu(AppContext& app);

}  // namespace cardhall::ui
