#pragma once

#include "ui/audio/microphone.hpp"
#include "ui/context/app_context.hpp"

namespace cardhall::ui {

/// The id of the spot that a mouse or a finger holds down to talk.
inline constexpr const char* talk_spot_id = "voice.talk";

/// Draws that spot, for a screen that has an intercom.
void draw_talk_spot(AppContext& app, Rect rect);

/// Plays the voices of the room that the player is in, and sends theirs while they ask it to.
class PushToTalk {
public:
    PushToTalk(AppContext& app, Speaker::Output output) : app_(app), microphone_(output) {}

    /// Call each frame. `intercom` is null outside a room. Returns whether the sign has changed.
    bool tick(const std::shared_ptr<Intercom>& intercom, bool is_held, Time now);
    /// Over everything else: that the microphone is on, or that there is none.
    void draw_sign() const;

private:
    AppContext& app_;
    Microphone microphone_;
    Microphone::State device_ = Microphone::State::closed;
    Microphone::State shown_ = Microphone::State::closed;
    Time complains_until_{0};
};

}  // namespace cardhall::ui
