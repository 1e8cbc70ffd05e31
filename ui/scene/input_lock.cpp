#include "ui/scene/input_lock.hpp"

namespace cardhall::ui {

bool InputLock::try_send(Time now) {
    if (!idle()) return false;
    stage_ = MoveStage::awaiting_authority;
    deadline_ = now + answer_timeout;
    return true;
}

void InputLock::answered(Time now) {
    if (stage_ != MoveStage::awaiting_authority) return;
    stage_ = MoveStage::animating;
    deadline_ = now + animation_timeout;
}

bool InputLock::update(Time now, bool animating) {
    const bool late = now >= deadline_;
    const bool unanswered = late && stage_ == MoveStage::awaiting_authority;
    if (late || (stage_ == MoveStage::animating && !animating)) stage_ = MoveStage::idle;
    return unanswered;
}

}  // namespace cardhall::ui
