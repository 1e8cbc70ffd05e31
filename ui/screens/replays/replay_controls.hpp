#pragma once

#include "ui/screens/replays/replay_player.hpp"
#include "ui/widgets/widgets.hpp"

namespace cardhall::ui::replays {

/// The viewer's buttons, keys and slider. They lie where a player's own buttons would.
class ReplayControls {
public:
    enum class Action : std::uint8_t {
        turn_back,
        step_back,
        play,
        step_on,
        turn_on,
        start,
        end,
        slower,
        faster,
        next_speed,
        next_viewer,
    };

    ReplayControls(AppContext& app, ReplayPlayer& player) : app_(app), player_(player) {}

    /// For an `SDL_Keycode`.
    [[nodiscard]] static std::optional<Action> action_for(std::int32_t key);
    void perform(Action action);
    /// Returns whether the gesture is the slider's, and so no table's.
    bool take(const Gesture& gesture);
    /// `ending` is written above it, if there is one.
    void draw(Widgets& widgets, Rect area, const std::string& ending);

private:
    void change_speed(int by);
    void look_as_next();
    void draw_slider(Rect rect);
    void draw_buttons(Widgets& widgets, Rect row);
    /// `name` is its id after `replays.`, and the key of its hint after `replays.hint.`.
    void button(Widgets& widgets, const std::string& name, Rect rect, Action action,
                const std::string& label, Emphasis emphasis);
    [[nodiscard]] std::string viewer_text() const;

    AppContext& app_;
    ReplayPlayer& player_;
    Rect slider_;  ///< as it was last drawn
    bool is_sliding_ = false;
    std::string hint_;  ///< of the button under the pointer
};

}  // namespace cardhall::ui::replays
