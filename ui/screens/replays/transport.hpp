#pragma once

#include "ui/screens/replays/projector.hpp"
#include "ui/screens/widgets.hpp"

namespace cardhall::ui::replays {

/// The viewer's buttons, keys and slider. They lie where a player's own buttons would.
class Transport {
public:
    enum class Cue : std::uint8_t {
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

    Transport(Hall& hall, Projector& projector) : hall_(hall), projector_(projector) {}

    /// For an `SDL_Keycode`.
    [[nodiscard]] static std::optional<Cue> cue_for(std::int32_t key);
    void obey(Cue cue);
    /// Returns whether the gesture is the slider's, and so no table's.
    bool take(const Gesture& gesture);
    /// `ending` is written above it, if there is one.
    void draw(Sheet& sheet, Rect area, const std::string& ending);

private:
    void change_speed(int by);
    void look_as_next();
    void draw_slider(Rect rect);
    void draw_buttons(Sheet& sheet, Rect row);
    /// `name` is its id after `replays.`, and the key of its hint after `replays.hint.`.
    void button(Sheet& sheet, const std::string& name, Rect rect, Cue cue, const std::string& label,
                Emphasis emphasis);
    [[nodiscard]] std::string viewer_text() const;

    Hall& hall_;
    Projector& projector_;
    Rect slider_;  ///< as it was last drawn
    bool is_sliding_ = false;
    std::string hint_;  ///< of the button under the pointer
};

}  // namespace cardhall::ui::replays
