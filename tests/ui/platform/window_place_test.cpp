#include <gmock/gmock.h>

#include "tests/support/scratch_folder.hpp"
#include "ui/platform/window.hpp"
#include "ui/settings/window_file.hpp"

namespace cardhall::ui {

TEST(WindowPlaces, StayOnAScreen) {
    const std::array<PixelRect, 2> screens{{{0, 30, 1920, 1050}, {-1366, 0, 1366, 768}}};
    const auto fitted = [&](PixelRect area) { return fitted_to_screens(area, screens); };
    EXPECT_EQ(fitted({100, 200, 1280, 720}), (PixelRect{100, 200, 1280, 720}));
    EXPECT_EQ(fitted({1800, -50, 1280, 720}), (PixelRect{640, 30, 1280, 720}));
    EXPECT_EQ(fitted({-1300, 10, 1600, 900}), (PixelRect{-1366, 0, 1366, 768}));
    EXPECT_EQ(fitted({4000, 0, 1280, 720}), (PixelRect{320, 195, 1280, 720}));
}

TEST(WindowPlaces, AWindowOpensWhereTheLastWasClosed) {
    const test::ScratchFolder data;
    ASSERT_TRUE(store_place(data.path(), {{40, 50, 800, 450}}, std::nullopt));
    const auto window =
        Window::open({.place = stored_place(data.path(), std::nullopt), .headless = true}).value();
    EXPECT_EQ(window->presence().place().area, (PixelRect{40, 50, 800, 450}));
    EXPECT_FALSE(stored_place(data.path(), 150));
}

TEST(WindowPlaces, ADamagedFileIsPassedOver) {
    const test::ScratchFolder data;
    for (const char* text : {"", "[]", R"({"cardhall_window":1,"width":3,"height":2})",
                             R"({"cardhall_window":1,"x":2147483647,"width":800,"height":450})",
                             R"({"cardhall_window":2,"width":800,"height":450})"}) {
        data.write("window.json", text);
        EXPECT_FALSE(stored_place(data.path(), std::nullopt)) << text;
    }
}

TEST(WindowPlaces, OfRelease03StillRead) {
    const WindowPlace place = stored_place(Path(CARDHALL_TESTS_DIR) / "frozen/0.3", 125).value();
    EXPECT_EQ(place.area, (PixelRect{-1500, 120, 1440, 810}));
    EXPECT_TRUE(place.is_maximised);
}

}  // namespace cardhall::ui
