#pragma once

#include <cstdint>
#include <memory>

#include "ui/input/gesture.hpp"
#include "ui/platform/clock.hpp"

namespace cardhall {
class Intercom;
}

namespace cardhall::ui {

class GameTable;

struct KeyPress {
    std::int32_t code = 0;  ///< an `SDL_Keycode`
    bool is_shifted = false;
};

class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// Gestures on its buttons go to the `WidgetState`, and not here.
    virtual void on(const Gesture&, Time) {}
    virtual void on(Command, Time) {}
    /// A key, before it is read as a command or reaches a text field. Returns whether it is this
    /// screen's.
    virtual bool take_key(KeyPress, Time) { return false; }
    /// Whether nothing is lost if a journal that is dropped on the window takes its place.
    [[nodiscard]] virtual bool is_replaceable() const { return false; }
    /// A game's cards or decks have changed.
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

}  // namespace cardhall::ui
