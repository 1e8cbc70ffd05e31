#pragma once

#include "ui/gui/gui.hpp"
#include "ui/scene/draw_context.hpp"
#include "ui/widgets/screen_keyboard.hpp"
#include "ui/widgets/widget_state.hpp"

namespace cardhall::ui {

/// What buttons, fields and dialogs are drawn with.
struct WidgetContext {
    DrawContext drawing;
    Gui& gui;
    WidgetState widget_state;
    ScreenKeyboard screen_keyboard;
    bool is_behind_panel = false;  ///< what is being drawn is

    [[nodiscard]] std::string say(std::string_view key, const Values& values = {}) const {
        return drawing.catalogue.say(key, values);
    }
    [[nodiscard]] std::string explain(const Error& error) const {
        return drawing.catalogue.say(error);
    }
};

}  // namespace cardhall::ui
