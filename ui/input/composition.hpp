#pragma once

#include <optional>
#include <string>

#include "ui/platform/clock.hpp"
#include "ui/platform/sdl_handles.hpp"

namespace cardhall::ui {

/// The text that an input method is putting together. Keys are the input method's until it is done.
class Composition {
public:
    /// Give it every event, first. If it returns true, give the event to nothing else.
    [[nodiscard]] bool takes(const SDL_Event& event, Time now);
    /// For when the field is left, of which not every input method tells.
    void drop() { text_.clear(); }

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    void set(std::string text, Time now);

    std::string text_;
    std::optional<Time> ended_at_;
};

}  // namespace cardhall::ui
