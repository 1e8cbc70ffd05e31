#pragma once

// Where things go on a screen. Start from a page or a dialog, and cut its parts into strips,
// columns and grids. Everything is in table pixels.

#include <cstddef>

#include "ui/platform/geometry.hpp"

namespace cardhall::ui {

/// Each takes a strip and the gap after it off one side of `rect`, and returns the strip.
Rect cut_top(Rect& rect, float height, float gap = 0);
Rect cut_bottom(Rect& rect, float height, float gap = 0);
Rect cut_left(Rect& rect, float width, float gap = 0);
Rect cut_right(Rect& rect, float width, float gap = 0);

/// The same strips, where the rest is not needed.
[[nodiscard]] Rect top_strip(Rect rect, float height);
[[nodiscard]] Rect bottom_strip(Rect rect, float height);
[[nodiscard]] Rect left_strip(Rect rect, float width);
[[nodiscard]] Rect right_strip(Rect rect, float width);

/// Outside `rect`, and as wide.
[[nodiscard]] Rect strip_above(Rect rect, float height, float gap = 0);
[[nodiscard]] Rect strip_below(Rect rect, float height, float gap = 0);

/// These two keep the centre.
[[nodiscard]] Rect with_height(Rect rect, float height);
[[nodiscard]] Rect with_width(Rect rect, float width);

struct Padding {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;
};
/// What is left inside the padding. Negative padding makes it larger.
[[nodiscard]] Rect padded(Rect rect, Padding padding);
[[nodiscard]] Rect padded(Rect rect, float sides, float top = 0, float bottom = 0);

/// One of `count` equal columns that fill `row`.
[[nodiscard]] Rect column_of(Rect row, std::size_t index, std::size_t count, float gap);
/// One of `count` columns of that `width`, which stand together in the middle of `row`.
[[nodiscard]] Rect centred_column(Rect row, std::size_t index, std::size_t count, float width,
                                  float gap);

/// Equal cells that fill the width of `area`, row by row from its top.
struct GridLayout {
    Rect area;
    std::size_t columns = 1;
    float cell_height = 0;
    Size gap;

    [[nodiscard]] Rect cell(std::size_t index) const;
};

/// A screen that fills the window.
struct PageLayout {
    Rect header;
    Rect body;
    Rect footer;

    /// The header and the body as one, for a panel with a title of its own.
    [[nodiscard]] Rect content() const;
    /// Takes a column off the right of all three parts, and returns it.
    PageLayout cut_column(float width, float gap);
};

/// With wide margins, and its buttons in the footer.
[[nodiscard]] PageLayout menu_page();
/// Where the Back button of a `menu_page` is.
[[nodiscard]] Rect back_button();
/// For an editor: narrow margins, its buttons in the header, and a footer of no height.
[[nodiscard]] PageLayout tool_page();

/// A `menu_page` with a list in a column at its right.
struct ListPageLayout {
    PageLayout main;
    Rect list;
    Rect list_buttons;  ///< a row under the list
    Rect main_button;
};
[[nodiscard]] ListPageLayout list_page();

struct DialogLayout {
    Rect frame;
    Rect heading;
    Rect body;
    Rect buttons;  ///< a row under the body

    /// The body and the buttons as one, for a dialog that is split into columns.
    [[nodiscard]] Rect content() const;
    /// One of `count` buttons in the middle of their row.
    [[nodiscard]] Rect button(std::size_t index = 0, std::size_t count = 1) const;
};

/// In the middle of the window, or that far above it. `size` is the frame's.
[[nodiscard]] DialogLayout centred_dialog(Size size, float raised_by = 0);

}  // namespace cardhall::ui
