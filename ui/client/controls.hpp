#pragma once

#include "ui/context/app_context.hpp"
#include "ui/input/composition.hpp"
#include "ui/input/gamepad.hpp"
#include "ui/input/keys.hpp"
#include "ui/input/mouse.hpp"
#include "ui/input/touch.hpp"

namespace cardhall::ui {

/// Every input device, and who gets what they say: a text field, a panel, a menu or a table.
class Controls {
public:
    explicit Controls(AppContext& app) : app_(app) {}

    /// Returns whether it was a gamepad's command.
    bool handle(const SDL_Event& event, const Viewport& viewport, Screen& screen, Time now);
    /// Call each frame. Returns whether anything has changed.
    bool tick(Screen& screen, bool is_in_room, Time now);
    /// Call once a frame's buttons are known. Returns whether the focus has moved.
    bool draw_focus_ring(Screen& screen, Time now);

    /// Whether the key, the button or the spot for talking is held, and was pressed in this room.
    [[nodiscard]] bool wants_to_talk() const { return talk_ != TalkHold::none; }
    [[nodiscard]] const Focus& focus() const { return focus_; }
    [[nodiscard]] const std::string& composition() const { return composition_.text(); }

    [[nodiscard]] std::vector<FocusStop> stops(const Screen& screen) const;

private:
    enum class TalkHold : std::uint8_t { none, key, spot };

    void point(const Gesture& gesture, Screen& screen, Time now);
    void route(const Gesture& gesture, Screen& screen, Time now);
    void obey(Command command, Screen& screen, Time now);
    void obey_gamepad(Command command, Screen& screen, Time now);
    /// Returns whether the event was for the panel that changes keys.
    bool take_new_key(const SDL_Event& event);
    void steer(Command command, Screen& screen, Time now);
    bool go_back(Screen& screen);
    void watch_talk_spot(const Gesture& gesture);

    AppContext& app_;
    Composition composition_;
    Mouse mouse_;
    Touch touch_;
    Keys keys_;
    Gamepad gamepad_;
    Focus focus_;
    TalkHold talk_ = TalkHold::none;
    std::string last_field_;
    bool was_typing_ = false;
};

}  // namespace cardhall::ui
