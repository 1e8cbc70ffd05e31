#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "engine/core/result.hpp"
#include "ui/platform/image.hpp"
#include "ui/platform/presence.hpp"
#include "ui/platform/sdl_handles.hpp"
#include "ui/platform/viewport.hpp"

namespace cardhall::ui {

struct WindowOptions {
    std::string title = "Cardhall";
    std::optional<PixelSize> size;  ///< by default, what `size_at(scale)` gives
    std::optional<int> scale;
    std::optional<WindowPlace> place;  ///< in place of those two, as far as the screens allow
    bool headless = false;             ///< draws into memory, for tests and screenshots
};

/// SDL's video, one resizable window and its renderer. It must outlive all that draws in it.
class Window {
public:
    /// Fails if there is no display, unless `options.headless`.
    [[nodiscard]] static Result<std::unique_ptr<Window>> open(const WindowOptions& options);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// The table's, for the window's size at this moment.
    [[nodiscard]] Viewport viewport() const;
    /// The same but for any stage: the one in which tools are laid out.
    [[nodiscard]] Viewport whole_viewport() const;
    /// The part of the whole viewport that the table has: `table_area`, unless a tool is docked.
    [[nodiscard]] Rect stage() const { return stage_; }
    void set_stage(Rect stage) { stage_ = stage; }
    void resize(PixelSize size);
    void set_full_screen(bool is_full);
    /// That many percent of 1280x720, or else a size that suits the screen; never more than fits.
    [[nodiscard]] PixelSize size_at(std::optional<int> scale) const;

    /// What has been drawn. Call this and `save_screenshot` before `present`.
    [[nodiscard]] Result<Image> capture() const;
    /// Writes a PNG.
    [[nodiscard]] Result<> save_screenshot(const std::filesystem::path& path) const;
    void present();

    [[nodiscard]] WindowPresence& presence() { return *presence_; }

    /// True where there is no GPU.
    [[nodiscard]] bool draws_in_software() const;
    /// Whether `present` waits for the screen's refresh.
    [[nodiscard]] bool waits_for_screen() const;
    [[nodiscard]] SDL_Renderer* renderer() const { return renderer_.get(); }

private:
    Window() = default;
    bool create(const WindowOptions& options, bool software);
    void show(const std::optional<WindowPlace>& place);

    bool is_headless_ = false;
    Rect stage_ = table_area;
    SdlHandle<SDL_Window> window_;
    SdlHandle<SDL_Renderer> renderer_;
    std::optional<WindowPresence> presence_;
};

/// Shows a message box until it is closed. It needs no window, and does nothing without a display.
void show_failure(const std::string& text);

}  // namespace cardhall::ui
