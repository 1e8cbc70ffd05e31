#pragma once

#include <optional>
#include <string>

#include "ui/gui/gui.hpp"
#include "ui/input/gesture.hpp"
#include "ui/scene/draw_context.hpp"

namespace cardhall::ui {

/// Keys on the screen, on which a gamepad types into the field that has the keyboard.
class ScreenKeyboard {
public:
    /// For the field with that id, in the half of the window where that is not.
    void open(std::string field, Rect place);
    void close() { field_.reset(); }
    [[nodiscard]] const std::optional<std::string>& field() const { return field_; }
    [[nodiscard]] bool covers(Rect rect) const;

    /// While it is open, it takes all of a gamepad's commands.
    void obey(Command command, Gui& gui);
    void draw(const DrawContext& drawing) const;

private:
    void press(Gui& gui);
    void enter(Gui& gui);

    std::optional<std::string> field_;
    Rect frame_;
    std::size_t row_ = 1;
    std::size_t column_ = 0;
    bool is_shifted_ = false;
};

}  // namespace cardhall::ui
