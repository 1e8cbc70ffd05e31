#pragma once

#include "ui/platform/geometry.hpp"

namespace cardhall::ui {

/// What lies over the table and has first claim on input: the menus and tools.
class Overlay {
public:
    virtual ~Overlay() = default;

    /// Whether a pointer at `point`, in table coordinates, would be the overlay's.
    [[nodiscard]] virtual bool has_pointer(Point point) const = 0;
    /// Whether the player is typing into it.
    [[nodiscard]] virtual bool has_keyboard() const = 0;
};

}  // namespace cardhall::ui
