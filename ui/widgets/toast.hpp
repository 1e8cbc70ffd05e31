#pragma once

#include "ui/gfx/canvas.hpp"
#include "ui/platform/clock.hpp"

namespace cardhall::ui {

/// A line about what was just done, or refused, which goes away by itself.
class Toast {
public:
    void show(std::string text);
    /// Returns whether it has just come or gone.
    bool tick(Time now);
    void draw(Canvas& canvas, Point centre) const;

private:
    std::string text_;
    std::optional<Time> until_;
};

}  // namespace cardhall::ui
