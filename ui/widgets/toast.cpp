#include "ui/widgets/toast.hpp"

#include "ui/scene/buttons_and_panels.hpp"

namespace cardhall::ui {

void Toast::show(std::string text) {
    text_ = std::move(text);
    until_.reset();
}

bool Toast::tick(Time now) {
    if (text_.empty() || (until_ && now <= *until_)) return false;
    if (until_) text_.clear();
    // Long enough to read it.
    until_ = now + Time(2000) + Time(40) * std::min<int>(static_cast<int>(text_.size()), 150);
    return true;
}

void Toast::draw(Canvas& canvas, Point centre) const {
    if (!text_.empty()) draw_notice(canvas, centre, text_, colours::gold);
}

}  // namespace cardhall::ui
