#include "ui/settings/window_file.hpp"

#include "engine/core/fields.hpp"

namespace cardhall::ui {
namespace {

constexpr int window_file_version = 1;
constexpr std::string_view window_file_name = "window.json";

struct StoredWindow {
    int version = 0;
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    bool is_maximised = false;
    std::optional<int> scale;

    [[nodiscard]] bool is_usable() const {
        constexpr int far_out = 32'000;
        return version == window_file_version && width >= 320 && height >= 180 &&
               std::max({x, y, width, height}) < far_out && std::min(x, y) > -far_out;
    }
    static void fields(auto&& field) {
        field("cardhall_window", &StoredWindow::version);
        field("x", &StoredWindow::x);
        field("y", &StoredWindow::y);
        field("width", &StoredWindow::width);
        field("height", &StoredWindow::height);
        field("maximised", &StoredWindow::is_maximised);
        field("scale", &StoredWindow::scale);
    }
};

}  // namespace

std::optional<WindowPlace> stored_place(const Path& folder, std::optional<int> scale) {
    const Result<Json> json = read_json_file(folder / window_file_name, mebibyte);
    const StoredWindow one =
        json ? from_json<StoredWindow>(*json).value_or(StoredWindow()) : StoredWindow();
    if (!one.is_usable() || one.scale != scale) return std::nullopt;
    return WindowPlace{{one.x, one.y, one.width, one.height}, one.is_maximised};
}

Result<> store_place(const Path& folder, const WindowPlace& place, std::optional<int> scale) {
    const auto [x, y, width, height] = place.area;
    const StoredWindow one{window_file_version, x, y, width, height, place.is_maximised, scale};
    return replace_file(folder / window_file_name, to_json(one).text + '\n');
}

}  // namespace cardhall::ui
