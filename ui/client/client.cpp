#include "ui/client/client.hpp"

#include <SDL.h>

#include "engine/core/unicode.hpp"
#include "engine/text/languages.hpp"
#include "ui/client/controls.hpp"
#include "ui/client/screen_stack.hpp"
#include "ui/screens/common/saving.hpp"
#include "ui/screens/match/push_to_talk.hpp"
#include "ui/screens/menu/menu_screen.hpp"
#include "ui/screens/menu/panels.hpp"
#include "ui/screens/practice/screens.hpp"
#include "ui/screens/replays/screens.hpp"
#include "ui/widgets/toast.hpp"

namespace cardhall::ui {
namespace {

/// A menu shows the result of a click a frame after it, and ImGui one later still.
constexpr int frames_after_input = 3;

/// A gamepad at rest on the desk still reports its tremors, which are no reason to draw.
bool may_change_the_frame(const SDL_Event& event) {
    return event.type < SDL_JOYAXISMOTION || event.type > SDL_CONTROLLERAXISMOTION;
}

bool may_repeat(SDL_Keycode key) {
    return key == SDLK_LEFT || key == SDLK_RIGHT || key == SDLK_UP || key == SDLK_DOWN;
}

}  // namespace

struct Client::Parts {
    Parts(Window& shown_in, std::unique_ptr<Fonts> loaded_fonts,
          std::unique_ptr<Glyphs> loaded_glyphs, Games& games, Lobby& lobby,
          SettingsFile& stored_in, const ClientOptions& options)
        : window(shown_in),
          file(stored_in),
          system_language(options.system_language),
          settings(options.settings),
          fonts(std::move(loaded_fonts)),
          glyphs(std::move(loaded_glyphs)),
          game_uis(options.game_uis),
          painter(canvas, options.pictures),
          speaker(options.sound),
          app{{{canvas, painter, catalogue, speaker, settings}, gui},
              games,
              game_uis,
              lobby,
              options.practice,
              options.make_authority,
              options.withheld,
              options.assets,
              menu_screen,
              replays::pushed_watching_screen},
          push_to_talk(app, options.sound) {
        for (const GameUi& game : game_uis) {
            if (game.open_screens != nullptr) app.game_screens[game.id] = game.open_screens(app);
        }
    }

    void apply_settings() {
        const Language language = settings.language.value_or(system_language);
        if (catalogue.patterns().empty() || catalogue.language() != language)
            catalogue = catalogue_of(language);
        speaker.set_volume(settings.volume);
        if (settings.full_screen != applied.full_screen)
            window.set_full_screen(settings.full_screen);
        if (settings.scale != applied.scale) window.resize(window.size_at(settings.scale));
        applied = settings;
    }

    /// Returns whether there is anything new to see.
    bool keep_settings(Time now) {
        const bool has_changed = settings != applied;
        if (has_changed) {
            const bool tries_volume = settings.volume != applied.volume;
            file.note_change(applied, settings, now);
            apply_settings();
            if (tries_volume) speaker.play(Sound::hit, now);
        }
        file.tick(now);
        // Not while the setting may still be on its way to its value.
        if (file.has_conflicts() && file.is_idle() && !app.panel && !gui.has_keyboard()) {
            ask_about_settings(app, file);
            return true;
        }
        const std::optional<Message> problem = file.take_problem();
        if (!problem || *problem == app.notice) return has_changed;
        app.notice = *problem;
        app.panel = Panel::notice;
        return true;
    }

    bool may_quit() {
        if (!file.has_conflicts()) return screens.may_quit();
        ask_about_settings(app, file);
        return false;
    }

    /// Returns whether a game had other cards or decks.
    bool follow_cards() {
        bool has_changed = false;
        for (const auto& [game, own] : app.game_screens) {
            const std::optional<GameScreens::CardChange> change = own->follow_cards();
            if (change && change->news) toast.show(catalogue.say(*change->news));
            has_changed = has_changed || change;
        }
        if (has_changed) screens.take_cards();
        return has_changed;
    }

    void take_drop(const SDL_DropEvent& drop) {
        // Text arrives a line at a time.
        if (drop.type == SDL_DROPTEXT) dropped_text.append(drop.file).push_back('\n');
        const bool is_taken = drop.type == SDL_DROPFILE ? screens.open_file(drop.file)
                              : drop.type == SDL_DROPCOMPLETE && !dropped_text.empty()
                                  ? screens.open_text(std::exchange(dropped_text, {}))
                                  : true;
        if (!is_taken) toast.show(app.say("replays.not_here"));
        SDL_free(drop.file);
    }

    /// Whether the screen has a use of its own for that key. It is asked even while a field is in
    /// use.
    [[nodiscard]] bool offer_key(const SDL_Event& event, Time now) const {
        return event.type == SDL_KEYDOWN &&
               (event.key.keysym.mod & (KMOD_ALT | KMOD_CTRL | KMOD_GUI)) == 0 && !app.panel &&
               controls.composition().empty() &&
               (event.key.repeat == 0 || may_repeat(event.key.keysym.sym)) &&
               screens.front().take_key(
                   {event.key.keysym.sym, (event.key.keysym.mod & KMOD_SHIFT) != 0}, now);
    }

    Window& window;
    SettingsFile& file;
    Language system_language;
    Settings settings;
    Settings applied;
    std::unique_ptr<Fonts> fonts;
    std::unique_ptr<Glyphs> glyphs;
    std::vector<GameUi> game_uis;
    Catalogue catalogue;
    Canvas canvas{window, *fonts, *glyphs};
    Painter painter;
    Speaker speaker;
    Gui gui{window, *fonts};
    AppContext app;
    Controls controls{app};
    PushToTalk push_to_talk;
    ScreenStack screens{app};
    bool is_closed_by_hand = false;
    std::string dropped_text;
    Toast toast;
    int frames_owed = frames_after_input;
};

Client::Client(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

Client::~Client() {
    parts_->file.note_change(parts_->applied, parts_->settings, Time(0));
}

Result<std::unique_ptr<Client>> Client::open(Window& window, Games& games, Lobby& lobby,
                                             SettingsFile& file, const ClientOptions& options) {
    auto glyphs = Glyphs::load(options.assets);
    if (!glyphs) return fail(glyphs.error());
    auto fonts = Fonts::load(options.assets);
    if (!fonts) return fail(fonts.error());
    for (const ListedLanguage& one : languages()) {
        if (const Result<> read = check_language(one.language); !read) return fail(read.error());
    }

    auto parts = std::make_unique<Parts>(window, std::move(*fonts), std::move(*glyphs), games,
                                         lobby, file, options);
    AppContext& app = parts->app;
    if (options.prepare) options.prepare(app);
    parts->settings.name = clean_line(parts->settings.name, max_name_length);
    parts->settings.address = clean_line(parts->settings.address, max_address_length);
    parts->settings.room_name = clean_line(parts->settings.room_name, max_room_name_length);
    parts->applied.scale = parts->settings.scale;  // the window was opened with it
    parts->apply_settings();
    app.next = options.opening ? options.opening(app)
               : options.mode == Mode::practice
                   ? practice_screen(app)
                   : room::first_screen(app, options.mode, options.quick_start);
    parts->screens.turn();
    return std::unique_ptr<Client>(new Client(std::move(parts)));
}

void Client::open_file(const Path& file) {
    if (!parts_->screens.open_file(file)) parts_->toast.show(parts_->app.say("replays.not_here"));
}

void Client::handle(SDL_Event event, Time now) {
    Parts& parts = *parts_;
    event = with_latin_key(event);
    parts.window.presence().handle(event, now);
    // A signal is obeyed at once, since nobody may be there to answer a question.
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE)
        parts.is_closed_by_hand = true;
    if (event.type == SDL_QUIT &&
        (!std::exchange(parts.is_closed_by_hand, false) || parts.may_quit()))
        parts.app.wants_to_quit = true;
    if (event.type == SDL_WINDOWEVENT) parts.canvas.forget();
    if (event.type >= SDL_DROPFILE && event.type <= SDL_DROPCOMPLETE) parts.take_drop(event.drop);
    const bool is_obeyed =
        parts.offer_key(event, now) ||
        parts.controls.handle(event, parts.window.viewport(), parts.screens.front(), now);
    if (is_obeyed || may_change_the_frame(event)) parts.frames_owed = frames_after_input;
}

bool Client::tick(Time now) {
    Parts& parts = *parts_;
    const bool has_new_screen = parts.screens.turn();
    const bool is_new = parts.follow_cards() || has_new_screen;
    const bool has_new_settings = parts.keep_settings(now);
    if (parts.controls.tick(parts.screens.front(), parts.screens.intercom() != nullptr, now) ||
        is_new || has_new_settings)
        parts.frames_owed = frames_after_input;
    if (parts.screens.tick(now) || parts.gui.busy() || parts.painter.busy() || parts.canvas.busy())
        parts.frames_owed = std::max(parts.frames_owed, 1);
    if (parts.push_to_talk.tick(parts.screens.intercom(), parts.controls.wants_to_talk(), now))
        parts.frames_owed = std::max(parts.frames_owed, 1);
    if (parts.toast.tick(now) || parts.app.widget_state.busy())
        parts.frames_owed = frames_after_input;
    if (parts.app.record.tick()) parts.frames_owed = std::max(parts.frames_owed, 1);
    parts.speaker.play_music(std::exchange(parts.app.music, Piece::menu),
                             parts.settings.music_volume);
    WindowPresence& presence = parts.window.presence();
    presence.tick(std::exchange(parts.app.desktop, {}), now);
    return parts.frames_owed > 0 && presence.is_in_sight();
}

void Client::draw(Time now) {
    Parts& parts = *parts_;
    AppContext& app = parts.app;
    parts.frames_owed = std::max(parts.frames_owed - 1, 0);
    parts.canvas.begin_frame();
    parts.gui.begin_frame(now);
    app.widget_state.begin_frame();
    const bool has_panel = app.panel.has_value();
    app.is_behind_panel = has_panel;
    parts.screens.front().draw(now);
    app.is_behind_panel = false;
    if (has_panel) draw_open_panel(app, now);
    app.widget_state.end_frame();
    app.screen_keyboard.draw(app.drawing);
    parts.push_to_talk.draw_sign();
    parts.toast.draw(parts.canvas, {640, 150});
    if (parts.controls.draw_focus_ring(parts.screens.front(), now))
        parts.frames_owed = std::max(parts.frames_owed, 1);
    parts.canvas.end_frame(parts.gui.end_frame(parts.controls.composition()));
}

void Client::show() {
    parts_->canvas.show();
    parts_->gui.show();
}

bool Client::is_settled() const {
    return parts_->frames_owed == 0 && parts_->screens.is_ready();
}

bool Client::wants_to_quit() const {
    return parts_->app.wants_to_quit;
}

const AppContext& Client::app() const {
    return parts_->app;
}

const Focus& Client::focus() const {
    return parts_->controls.focus();
}

std::vector<FocusStop> Client::focus_stops() const {
    return parts_->controls.stops(parts_->screens.front());
}

const GameTable* Client::table() const {
    return parts_->screens.front().table();
}

}  // namespace cardhall::ui
