#pragma once

#include <gtest/gtest.h>

#include "engine/core/system.hpp"
#include "ui/gfx/canvas.hpp"

namespace cardhall::test {

/// A canvas in a window that needs no display, at one pixel to a table pixel.
struct Headless : testing::Test {
    std::unique_ptr<ui::Window> window = ui::Window::open({.headless = true}).value();
    std::unique_ptr<ui::Fonts> fonts = ui::Fonts::load(assets_folder()).value();
    std::unique_ptr<ui::Glyphs> glyphs = ui::Glyphs::load(assets_folder()).value();
    ui::Canvas canvas{*window, *fonts, *glyphs};

    [[nodiscard]] ui::Image shot() {
        canvas.end_frame();
        canvas.show();
        return window->capture().value();
    }
    /// As 0xRRGGBB.
    [[nodiscard]] std::uint32_t pixel(int x, int y) { return shot().get(x, y) & 0xffffffU; }
};

}  // namespace cardhall::test
