#pragma once

#include <cstdint>

#include "ui/platform/clock.hpp"

namespace cardhall::ui {

/// Where the table is in one of the player's moves. Input that changes the game is taken only when
/// idle, or a double click would send the move twice.
enum class MoveStage : std::uint8_t { idle, awaiting_authority, animating };

/// Lets one intent out at a time. It remembers nothing that was tried meanwhile, and always ends.
class InputLock {
public:
    static constexpr Time answer_timeout{10'000};
    static constexpr Time animation_timeout{5'000};

    [[nodiscard]] MoveStage stage() const { return stage_; }
    [[nodiscard]] bool idle() const { return stage_ == MoveStage::idle; }

    /// Call this to send an intent, and send it only if the answer is true.
    [[nodiscard]] bool try_send(Time now);
    /// The authority accepted or refused. Either way something may move: the play, or the card
    /// going home. With no intent out, this does nothing.
    void answered(Time now);
    /// Call each frame, after starting the answer's animation. True, once, if the authority never
    /// answered: the waiting card should then go home.
    [[nodiscard]] bool update(Time now, bool animating);

private:
    MoveStage stage_ = MoveStage::idle;
    Time deadline_{0};
};

}  // namespace cardhall::ui
