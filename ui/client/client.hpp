#pragma once

#include "ui/input/focus.hpp"
#include "ui/screens/room/screens.hpp"
#include "ui/settings/settings_file.hpp"

namespace cardhall::ui {

struct ClientOptions {
    Path assets;
    std::vector<GameUi> game_uis;  ///< one for each of the games
    Language system_language = Language::english;
    Settings settings;  ///< those stored, and what the command line says over them
    TableOptions practice;
    AuthorityMaker make_authority;
    std::function<void(AppContext&)> prepare;  ///< if set, it is called before the first screen
    std::optional<Mode> mode;                  ///< goes straight to a table, past the menu
    room::QuickStart quick_start;              ///< for a `mode` that hosts or joins
    /// If set, it makes the first screen, whatever the `mode`.
    ScreenMaker opening;
    Withheld withheld;
    Pictures pictures = Pictures::composed;
    Speaker::Output sound = Speaker::Output::device;
};

/// The whole program in a window. Its owner feeds it events and the time, and presents its frames.
class Client {
public:
    /// What the player changes is kept in `file`.
    [[nodiscard]] static Result<std::unique_ptr<Client>> open(Window& window, Games& games,
                                                              Lobby& lobby, SettingsFile& file,
                                                              const ClientOptions& options);
    ~Client();
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;

    /// As if it were dropped on the window.
    void open_file(const Path& file);
    void handle(SDL_Event event, Time now);
    /// Lets time pass. Returns whether there is anything new to draw, which there never is
    /// while the window cannot be seen.
    [[nodiscard]] bool tick(Time now);
    /// Works out a frame, without touching the window.
    void draw(Time now);
    /// Has SDL put that frame in the window.
    void show();

    /// After a `tick`: whether the last frame is final. Nothing moves, and every picture is ready.
    [[nodiscard]] bool is_settled() const;
    [[nodiscard]] bool wants_to_quit() const;
    [[nodiscard]] const AppContext& app() const;
    [[nodiscard]] const Focus& focus() const;
    [[nodiscard]] std::vector<FocusStop> focus_stops() const;
    /// Null outside a match.
    [[nodiscard]] const GameTable* table() const;

private:
    struct Parts;
    explicit Client(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

}  // namespace cardhall::ui
