#include "ui/screens/client.hpp"

#include <SDL.h>

#include "engine/core/unicode.hpp"
#include "ui/scene/furniture.hpp"
#include "ui/screens/controls.hpp"
#include "ui/screens/deck_picker.hpp"
#include "ui/screens/panels.hpp"
#include "ui/screens/push_to_talk.hpp"
#include "ui/screens/replays/screens.hpp"

namespace cardhall::ui {
namespace {

/// A menu shows the result of a click a frame after it, and ImGui one later still.
constexpr int frames_after_input = 3;
constexpr Time drop_refusal_time{4000};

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
          std::unique_ptr<Glyphs> loaded_glyphs, std::vector<Catalogue> words,
          const duel::Library& library, GameShelf& shelf, Lobby& lobby, SettingsFile& stored_in,
          const ClientOptions& options)
        : window(shown_in),
          file(stored_in),
          system_language(options.system_language),
          settings(options.settings),
          fonts(std::move(loaded_fonts)),
          glyphs(std::move(loaded_glyphs)),
          catalogues(std::move(words)),
          painter(canvas, options.pictures),
          speaker(options.sound),
          hall{{canvas, painter, catalogue, speaker, settings},
               gui,
               library,
               shelf,
               lobby,
               options.practice,
               options.seating,
               playable_decks(library),
               options.withheld,
               options.assets},
          push_to_talk(hall, options.sound) {}

    void apply_settings() {
        const Language language = settings.language.value_or(system_language);
        if (catalogue.patterns().empty() || catalogue.language() != language)
            catalogue = catalogues.at(index_of(language));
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
        const std::optional<Message> problem = file.take_problem();
        if (!problem || *problem == hall.notice) return has_changed;
        hall.notice = *problem;
        hall.panel = Panel::notice;
        return true;
    }

    void open_dropped(const Path& dropped, Time now) {
        if (screen->gives_way()) {
            hall.panel.reset();
            hall.next = replays::dropped_file_screen(hall, dropped);
        } else {
            refused_drop_at = now;
        }
    }

    /// Whether the screen has a use of its own for that key.
    [[nodiscard]] bool offer_key(const SDL_Event& event, Time now) const {
        return event.type == SDL_KEYDOWN &&
               (event.key.keysym.mod & (KMOD_ALT | KMOD_CTRL | KMOD_GUI)) == 0 && !hall.panel &&
               !gui.has_keyboard() && (event.key.repeat == 0 || may_repeat(event.key.keysym.sym)) &&
               screen->take_key(event.key.keysym.sym, now);
    }

    Window& window;
    SettingsFile& file;
    Language system_language;
    Settings settings;
    Settings applied;
    std::unique_ptr<Fonts> fonts;
    std::unique_ptr<Glyphs> glyphs;
    std::vector<Catalogue> catalogues;
    Catalogue catalogue;
    Canvas canvas{window, *fonts, *glyphs};
    Painter painter;
    Speaker speaker;
    Gui gui{window, *fonts};
    Hall hall;
    Controls controls{hall};
    PushToTalk push_to_talk;
    std::unique_ptr<Screen> screen;
    bool is_closed_by_hand = false;
    std::optional<Time> refused_drop_at;
    int frames_owed = frames_after_input;
};

Client::Client(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

Client::~Client() {
    parts_->file.note_change(parts_->applied, parts_->settings, Time(0));
}

Result<std::unique_ptr<Client>> Client::open(Window& window, const duel::Library& library,
                                             GameShelf& shelf, Lobby& lobby, SettingsFile& file,
                                             const ClientOptions& options) {
    auto glyphs = Glyphs::load(options.assets);
    if (!glyphs) return fail(glyphs.error());
    auto fonts = Fonts::load(options.assets);
    if (!fonts) return fail(fonts.error());
    std::vector<Catalogue> catalogues;
    for (const Language language : enum_values<Language>) {
        auto catalogue = Catalogue::load(options.assets, language);
        if (!catalogue) return fail(catalogue.error());
        catalogues.push_back(std::move(*catalogue));
    }

    auto parts =
        std::make_unique<Parts>(window, std::move(*fonts), std::move(*glyphs),
                                std::move(catalogues), library, shelf, lobby, file, options);
    Hall& hall = parts->hall;
    if (options.deck) {
        const auto known = std::ranges::find(hall.decks, options.deck->deck, &duel::DeckFile::deck);
        parts->settings.deck = known != hall.decks.end()
                                   ? known->id
                                   : hall.decks.emplace_back(*options.deck).id.insert(0, "given/");
    }
    parts->settings.name = clean_line(parts->settings.name, max_name_length);
    parts->settings.address = clean_line(parts->settings.address, max_address_length);
    parts->settings.room_name = clean_line(parts->settings.room_name, max_room_name_length);
    parts->applied.scale = parts->settings.scale;  // the window was opened with it
    parts->apply_settings();
    parts->screen = options.opening ? options.opening(hall)
                    : options.mode == Mode::practice
                        ? practice_screen(hall)
                        : room::first_screen(hall, options.mode, options.quick_start);
    return std::unique_ptr<Client>(new Client(std::move(parts)));
}

void Client::handle(const SDL_Event& event, Time now) {
    Parts& parts = *parts_;
    // A signal is obeyed at once, since nobody may be there to answer a question.
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE)
        parts.is_closed_by_hand = true;
    if (event.type == SDL_QUIT &&
        (!std::exchange(parts.is_closed_by_hand, false) || parts.screen->may_quit()))
        parts.hall.wants_to_quit = true;
    if (event.type == SDL_WINDOWEVENT) parts.canvas.forget();
    if (event.type == SDL_DROPFILE) parts.open_dropped(event.drop.file, now);
    if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) SDL_free(event.drop.file);
    const bool is_obeyed =
        parts.offer_key(event, now) ||
        parts.controls.handle(event, parts.window.viewport(), *parts.screen, now);
    if (is_obeyed || may_change_the_frame(event)) parts.frames_owed = frames_after_input;
}

bool Client::tick(Time now) {
    Parts& parts = *parts_;
    const bool is_new = parts.hall.next != nullptr;
    if (is_new) parts.screen = std::move(parts.hall.next);
    const bool has_new_settings = parts.keep_settings(now);
    if (parts.controls.tick(*parts.screen, now) || is_new || has_new_settings)
        parts.frames_owed = frames_after_input;
    if (parts.screen->tick(now) || parts.gui.busy() || parts.painter.busy() || parts.canvas.busy())
        parts.frames_owed = std::max(parts.frames_owed, 1);
    if (parts.push_to_talk.tick(parts.screen->intercom(), parts.controls.wants_to_talk(), now))
        parts.frames_owed = std::max(parts.frames_owed, 1);
    if (parts.refused_drop_at && now - *parts.refused_drop_at > drop_refusal_time) {
        parts.refused_drop_at.reset();
        parts.frames_owed = frames_after_input;
    }
    if (parts.hall.desk.busy()) parts.frames_owed = frames_after_input;
    return parts.frames_owed > 0;
}

void Client::draw(Time now) {
    Parts& parts = *parts_;
    Hall& hall = parts.hall;
    parts.frames_owed = std::max(parts.frames_owed - 1, 0);
    parts.canvas.begin_frame();
    parts.gui.begin_frame(now);
    hall.desk.begin_frame();
    const bool has_panel = hall.panel.has_value();
    hall.is_behind_panel = has_panel;
    parts.screen->draw(now);
    hall.is_behind_panel = false;
    if (has_panel) draw_open_panel(hall, now);
    hall.desk.end_frame();
    parts.push_to_talk.draw_sign();
    if (parts.refused_drop_at)
        draw_notice(parts.canvas, {640, 150}, hall.say("replays.not_here"), colours::gold);
    if (parts.controls.draw_focus_ring(*parts.screen, now))
        parts.frames_owed = std::max(parts.frames_owed, 1);
    parts.canvas.end_frame(parts.gui.end_frame(parts.controls.composition()));
}

void Client::show() {
    parts_->canvas.show();
    parts_->gui.show();
}

bool Client::is_settled() const {
    return parts_->frames_owed == 0 && !parts_->hall.next && parts_->screen->is_ready();
}

bool Client::wants_to_quit() const {
    return parts_->hall.wants_to_quit;
}

const Hall& Client::hall() const {
    return parts_->hall;
}

const Focus& Client::focus() const {
    return parts_->controls.focus();
}

std::vector<FocusStop> Client::focus_stops() const {
    return parts_->controls.stops(*parts_->screen);
}

const GameTable* Client::table() const {
    return parts_->screen->table();
}

}  // namespace cardhall::ui
