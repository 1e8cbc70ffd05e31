#include "ui/widgets/layout.hpp"

#include <gtest/gtest.h>

#include "ui/platform/viewport.hpp"

namespace cardhall::ui {
namespace {

constexpr Rect some_area{10, 20, 100, 60};

TEST(Layout, ACutTakesAStripAndItsGapOffOneSide) {
    Rect rest = some_area;
    EXPECT_EQ(cut_top(rest, 10, 2), (Rect{10, 20, 100, 10}));
    EXPECT_EQ(cut_left(rest, 30, 4), (Rect{10, 32, 30, 48}));
    EXPECT_EQ(cut_bottom(rest, 8, 1), (Rect{44, 72, 66, 8}));
    EXPECT_EQ(cut_right(rest, 6, 3), (Rect{104, 32, 6, 39}));
    EXPECT_EQ(rest, (Rect{44, 32, 57, 39}));
}

TEST(Layout, StripsAndPaddingAreMeasuredFromTheEdges) {
    EXPECT_EQ(top_strip(some_area, 5), (Rect{10, 20, 100, 5}));
    EXPECT_EQ(bottom_strip(some_area, 5), (Rect{10, 75, 100, 5}));
    EXPECT_EQ(left_strip(some_area, 5), (Rect{10, 20, 5, 60}));
    EXPECT_EQ(right_strip(some_area, 5), (Rect{105, 20, 5, 60}));
    EXPECT_EQ(strip_above(some_area, 5, 2), (Rect{10, 13, 100, 5}));
    EXPECT_EQ(strip_below(some_area, 5, 2), (Rect{10, 82, 100, 5}));
    EXPECT_EQ(with_height(with_width(some_area, 20), 10), (Rect{50, 45, 20, 10}));
    EXPECT_EQ(padded(some_area, 5, 2, 3), (Rect{15, 22, 90, 55}));
    EXPECT_EQ(padded(some_area, {.left = -5, .bottom = 10}), (Rect{5, 20, 105, 50}));
}

TEST(Layout, ColumnsAndGridsShareAWidthEqually) {
    EXPECT_EQ(column_of(some_area, 0, 3, 5), (Rect{10, 20, 30, 60}));
    EXPECT_EQ(column_of(some_area, 2, 3, 5), (Rect{80, 20, 30, 60}));
    EXPECT_EQ(centred_column(some_area, 0, 2, 20, 10), (Rect{35, 20, 20, 60}));
    EXPECT_EQ(centred_column(some_area, 1, 2, 20, 10), (Rect{65, 20, 20, 60}));
    const GridLayout grid{some_area, 3, 12, {5, 2}};
    EXPECT_EQ(grid.cell(2), (Rect{80, 20, 30, 12}));
    EXPECT_EQ(grid.cell(7), (Rect{45, 48, 30, 12}));
}

TEST(Layout, APagesPartsAreInTheWindowAndApart) {
    for (const PageLayout& page : {menu_page(), tool_page(), list_page().main}) {
        EXPECT_TRUE(table_area.contains({page.header.x, page.header.y}));
        EXPECT_TRUE(table_area.contains({page.footer.right(), page.footer.bottom()}));
        EXPECT_LT(page.header.bottom(), page.body.y);
        EXPECT_LE(page.body.bottom(), page.footer.y);
        EXPECT_EQ(top_strip(page.content(), page.header.height), page.header);
        EXPECT_EQ(bottom_strip(page.content(), page.body.height), page.body);
    }
    const ListPageLayout page = list_page();
    EXPECT_LT(page.main.body.right(), page.list.x);
    EXPECT_LT(page.list.bottom(), page.list_buttons.y);
    EXPECT_EQ(page.main_button, right_strip(menu_page().footer, page.list.width));
}

TEST(Layout, ADialogIsCentredWithItsButtonsUnderItsBody) {
    const DialogLayout dialog = centred_dialog({600, 300});
    EXPECT_EQ(dialog.frame, (Rect{340, 210, 600, 300}));
    EXPECT_EQ(centred_dialog({600, 300}, 15).frame.y, 195);
    EXPECT_LT(dialog.heading.bottom(), dialog.body.y);
    EXPECT_LT(dialog.body.bottom(), dialog.buttons.y);
    EXPECT_LT(dialog.buttons.bottom(), dialog.frame.bottom());
    EXPECT_EQ(dialog.button().centre(), dialog.buttons.centre());
    EXPECT_LT(dialog.button(0, 2).right(), dialog.button(1, 2).x);
}

}  // namespace
}  // namespace cardhall::ui
