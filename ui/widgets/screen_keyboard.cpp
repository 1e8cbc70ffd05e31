#include "ui/widgets/screen_keyboard.hpp"

#include <SDL.h>

#include <array>
#include <string_view>
#include <utility>

#include "ui/scene/buttons_and_panels.hpp"
#include "ui/widgets/form.hpp"
#include "ui/widgets/layout.hpp"

namespace cardhall::ui {
namespace {

constexpr std::size_t key_columns = 12;
/// Between them, every character of ASCII.
constexpr std::array<std::string_view, 4> plain_keys{"1234567890-=", "qwertyuiop[]", "asdfghjkl;:'",
                                                     "zxcvbnm,./<\""};
constexpr std::array<std::string_view, 4> shifted_keys{"!@#$%^&*()_+", "QWERTYUIOP{}",
                                                       "ASDFGHJKL\\|~", "ZXCVBNM`?/>\""};
constexpr std::size_t key_rows = plain_keys.size() + 1;

/// The last row.
NAMED_ENUM(WideKey, shift, space, erase, enter);
constexpr std::size_t wide_key_columns = key_columns / enum_count<WideKey>;

void type_character(Gui& gui, char character) {
    SDL_Event event{};
    event.text = {.type = SDL_TEXTINPUT, .text = {character}};
    gui.feed(event);
}

void tap_key(Gui& gui, SDL_Keycode key) {
    for (const SDL_EventType type : {SDL_KEYDOWN, SDL_KEYUP}) {
        SDL_Event event{};
        event.key = {.type = type, .keysym = {.sym = key}};
        gui.feed(event);
    }
}

}  // namespace

void ScreenKeyboard::open(std::string field, Rect place) {
    const Rect room = with_width(table_area.inset(10), 660);
    field_ = std::move(field);
    frame_ =
        place.centre().y > table_area.centre().y ? top_strip(room, 276) : bottom_strip(room, 276);
    is_shifted_ = false;
}

bool ScreenKeyboard::covers(Rect rect) const {
    return field_ && rect.x < frame_.right() && rect.right() > frame_.x &&
           rect.y < frame_.bottom() && rect.bottom() > frame_.y;
}

void ScreenKeyboard::obey(Command command, Gui& gui) {
    const std::size_t stride = row_ < plain_keys.size() ? 1 : wide_key_columns;
    switch (command) {
        case Command::up: row_ = stepped(row_, -1, key_rows); return;
        case Command::down: row_ = stepped(row_, 1, key_rows); return;
        case Command::left: column_ = (column_ + key_columns - stride) % key_columns; return;
        case Command::right: column_ = (column_ + stride) % key_columns; return;
        case Command::select: return press(gui);
        case Command::talk: return tap_key(gui, SDLK_BACKSPACE);
        case Command::confirm: return type_character(gui, ' ');
        case Command::previous: return tap_key(gui, SDLK_LEFT);
        case Command::next: return tap_key(gui, SDLK_RIGHT);
        case Command::hold_priority: is_shifted_ = !is_shifted_; return;
        case Command::menu: return enter(gui);
        case Command::back: return close();
        default: return;
    }
}

void ScreenKeyboard::enter(Gui& gui) {
    tap_key(gui, SDLK_RETURN);
    close();
}

void ScreenKeyboard::press(Gui& gui) {
    if (row_ < plain_keys.size())
        return type_character(
            gui,
            (std::exchange(is_shifted_, false) ? shifted_keys : plain_keys).at(row_).at(column_));
    switch (static_cast<WideKey>(column_ / wide_key_columns)) {
        case WideKey::shift: is_shifted_ = !is_shifted_; return;
        case WideKey::space: return type_character(gui, ' ');
        case WideKey::erase: return tap_key(gui, SDLK_BACKSPACE);
        case WideKey::enter: return enter(gui);
    }
}

void ScreenKeyboard::draw(const DrawContext& drawing) const {
    if (!field_) return;
    Canvas& canvas = drawing.canvas;
    canvas.glow(frame_, 10, 20, colours::black.faded(0.8F));
    draw_panel(canvas, frame_, 1);
    Rect rest = frame_.inset(12);
    canvas.text(drawing.catalogue.say("typing.help"), cut_bottom(rest, 20),
                {.size = 13, .colour = rgb(0xc9d1e2), .min_size = 10});
    const auto draw_key = [&](Rect key, std::string_view label, float size, bool is_current) {
        canvas.fill(
            key, 6,
            is_current ? Paint(rgb(0xf4d57e), rgb(0xc08c34)) : Paint(rgb(0x2c4274), rgb(0x1c2a4e)));
        canvas.text(label, key,
                    {.font = Font::menu_bold,
                     .size = size,
                     .colour = is_current ? rgb(0x1d1505) : colours::ivory,
                     .wrap = false});
    };
    for (std::size_t row = 0; row < plain_keys.size(); ++row) {
        const Rect line = cut_top(rest, 41, 5);
        for (std::size_t column = 0; column < key_columns; ++column)
            draw_key(column_of(line, column, key_columns, 5),
                     (is_shifted_ ? shifted_keys : plain_keys).at(row).substr(column, 1), 20,
                     row == row_ && column == column_);
    }
    for (const WideKey key : enum_values<WideKey>)
        draw_key(column_of(top_strip(rest, 41), index_of(key), enum_count<WideKey>, 5),
                 drawing.catalogue.name("typing", key), 15,
                 row_ == plain_keys.size() && column_ / wide_key_columns == index_of(key));
}

}  // namespace cardhall::ui
