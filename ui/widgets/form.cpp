#include "ui/widgets/form.hpp"
#include "ui/widgets/layout.hpp"

namespace cardhall::ui {

Rect Form::row(const std::string& key) {
    const Rect rest = widgets_.labelled(key, next_, label_width_);
    next_.y += next_.height + gap_;
    return rest;
}

Rect Form::whole_row() {
    const Rect place = next_;
    next_.y += next_.height + gap_;
    return place;
}

std::size_t stepped(std::size_t from, int step, std::size_t count) {
    return (from + (step < 0 ? count - 1 : static_cast<std::size_t>(step))) % count;
}

}  // namespace cardhall::ui
