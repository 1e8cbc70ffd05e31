#pragma once

#include "ui/platform/microphone.hpp"
#include "ui/screens/screen.hpp"

namespace cardhall::ui {

/// The id of the spot that a mouse or a finger holds down to talk.
inline constexpr const char* talk_spot_id = "voice.talk";

/// Draws that spot, for a screen that has an intercom.
void draw_talk_spot(Hall& hall, Rect rect);

/// Plays the voices of the room that the player is in, and sends theirs while they ask it to.
class PushToTalk {
public:
    PushToTalk(Hall& hall, Speaker::Output output) : hall_(hall), microphone_(output) {}

    /// Call each frame. `intercom` is null outside a room. Returns whether the sign has changed.
    bool tick(const std::shared_ptr<Intercom>& intercom, bool is_held, Time now);
    /// Over everything else: that the microphone is on, or that there is none.
    void draw_sign() const;

private:
    Hall& hall_;
    Microphone microphone_;
    Microphone::State device_ = Microphone::State::closed;
    Microphone::State shown_ = Microphone::State::closed;
    Time complains_until_{0};
};

}  // namespace cardhall::ui
