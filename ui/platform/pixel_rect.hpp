#pragma once

namespace cardhall::ui {

/// An upright rectangle in the screen's own pixels.
struct PixelRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    [[nodiscard]] bool empty() const { return width <= 0 || height <= 0; }
    /// What both cover.
    [[nodiscard]] PixelRect operator&(PixelRect other) const;
    /// The least that covers both.
    [[nodiscard]] PixelRect operator|(PixelRect other) const;
    bool operator==(const PixelRect&) const = default;
};

}  // namespace cardhall::ui
