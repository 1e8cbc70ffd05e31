#include "ui/platform/window.hpp"

#include <SDL.h>
#include <SDL_image.h>

#include <array>
#include <string_view>
#include <vector>

#include "engine/core/system.hpp"
#include "ui/platform/system.hpp"

namespace cardhall::ui {
namespace {

/// With what SDL says of its last failure as the cause.
Error sdl_error(std::string_view key) {
    return error_of(key, {{"cause", SDL_GetError()}});
}

/// OpenGL emulated on the processor is several times slower than SDL's own software renderer.
bool emulates_gpu(SDL_Renderer* renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer, &info);
    if (!std::string_view(info.name).starts_with("opengl")) return false;
    constexpr unsigned gl_renderer = 0x1F01;
    const auto get_string =
        reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
    const char* name = get_string ? get_string(gl_renderer) : nullptr;
    if (!name) return true;
    const std::string_view device = name;
    return std::ranges::any_of(
        std::array{"llvmpipe", "softpipe", "swrast", "Software", "SwiftShader", "GDI Generic"},
        [&](const char* emulator) { return device.find(emulator) != std::string_view::npos; });
}

/// With no display, SDL silently falls back on a driver that shows nothing.
bool fell_back_on_no_display() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const char* asked = SDL_getenv("SDL_VIDEODRIVER");
    return (driver == "offscreen" || driver == "dummy") && (!asked || driver != asked);
}

bool is_under_wayland() {
    return std::string_view(SDL_GetCurrentVideoDriver()) == "wayland";
}

std::vector<PixelRect> usable_screens() {
    std::vector<PixelRect> screens;
    SDL_Rect area{};
    for (int display = 0; display < SDL_GetNumVideoDisplays(); ++display) {
        if (SDL_GetDisplayUsableBounds(display, &area) == 0)
            screens.push_back({area.x, area.y, area.w, area.h});
    }
    return screens;
}

}  // namespace

Result<std::unique_ptr<Window>> Window::open(const WindowOptions& options) {
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    if (options.headless) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    }
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return fail(sdl_error("error.client.no_video"));
    }
    std::unique_ptr<Window> window(new Window);
    window->is_headless_ = options.headless;
    if (!options.headless && fell_back_on_no_display()) {
        return fail(error_of("error.client.no_display"));
    }
    // SDL_RENDER_DRIVER overrules our own choice.
    const char* asked = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    const bool on_gpu =
        !options.headless && (asked ? std::string_view(asked) != "software" : may_have_gpu()) &&
        window->create(options, false) && (asked || !emulates_gpu(window->renderer()));
    if (!on_gpu && !window->create(options, true)) {
        return fail(sdl_error("error.client.no_window"));
    }
    if (const SdlHandle<SDL_Surface> icon(
            IMG_Load((assets_folder() / "icon.png").string().c_str()));
        icon)
        SDL_SetWindowIcon(window->window_.get(), icon.get());
    window->show(options.place);
    // An input method would otherwise take keys that are meant for the table.
    SDL_StopTextInput();
    return window;
}

bool Window::create(const WindowOptions& options, bool software) {
    renderer_.reset();
    window_.reset();
    // Under Wayland, SDL can show its own pixels only through OpenGL, even if that is emulated.
    if (software && !is_under_wayland()) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    const PixelSize size = options.size.value_or(size_at(options.scale));
    window_.reset(SDL_CreateWindow(
        options.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
        size.height, SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
    if (!window_) return false;
    // Wayland does not tell a window that it is hidden, and would keep it waiting for a refresh.
    const Uint32 on_gpu = Uint32{SDL_RENDERER_ACCELERATED} |
                          (is_under_wayland() ? 0 : Uint32{SDL_RENDERER_PRESENTVSYNC});
    renderer_.reset(
        SDL_CreateRenderer(window_.get(), -1, software ? Uint32{SDL_RENDERER_SOFTWARE} : on_gpu));
    return renderer_ != nullptr;
}

void Window::show(const std::optional<WindowPlace>& place) {
    SDL_Window* window = window_.get();
    PixelRect area;
    if (place) {
        area = fitted_to_screens(place->area, usable_screens());
        SDL_SetWindowSize(window, area.width, area.height);
        SDL_SetWindowPosition(window, area.x, area.y);
    }
    SDL_GetWindowPosition(window, &area.x, &area.y);
    SDL_GetWindowSize(window, &area.width, &area.height);
    SDL_ShowWindow(window);
    if (place) {
        // A window manager puts its frame there instead, and SDL now learns how wide that is.
        SDL_PumpEvents();
        SDL_SetWindowPosition(window, area.x, area.y);
        if (place->is_maximised) SDL_MaximizeWindow(window);
    }
    presence_.emplace(window, WindowPlace{area, place && place->is_maximised});
}

Window::~Window() {
    renderer_.reset();
    window_.reset();
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    if (SDL_WasInit(0) == 0) SDL_Quit();
}

Viewport Window::viewport() const {
    return stage_ == table_area ? whole_viewport() : whole_viewport().shrunk_to(stage_);
}

Viewport Window::whole_viewport() const {
    PixelSize units;
    PixelSize pixels;
    SDL_GetWindowSize(window_.get(), &units.width, &units.height);
    SDL_GetRendererOutputSize(renderer(), &pixels.width, &pixels.height);
    return {{static_cast<float>(units.width), static_cast<float>(units.height)},
            {static_cast<float>(pixels.width), static_cast<float>(pixels.height)}};
}

void Window::resize(PixelSize size) {
    SDL_RestoreWindow(window_.get());
    SDL_SetWindowSize(window_.get(), size.width, size.height);
}

void Window::set_full_screen(bool is_full) {
    if (is_headless_) return;
    SDL_SetWindowFullscreen(window_.get(), is_full ? Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP} : 0);
}

PixelSize Window::size_at(std::optional<int> scale) const {
    float factor = static_cast<float>(scale.value_or(100)) / 100;
    SDL_Rect screen{};
    const int display = window_ ? SDL_GetWindowDisplayIndex(window_.get()) : 0;
    if (!is_headless_ && SDL_GetDisplayUsableBounds(display, &screen) == 0) {
        const float most = std::min(static_cast<float>(screen.w) / table_area.width,
                                    static_cast<float>(screen.h) / table_area.height);
        if (!scale) factor = std::max(1.F, std::floor(most * 0.85F * 4) / 4);
        factor = std::min(factor, most);
    }
    return {nearest_int(table_area.width * factor), nearest_int(table_area.height * factor)};
}

Result<Image> Window::capture() const {
    PixelSize size;
    SDL_GetRendererOutputSize(renderer(), &size.width, &size.height);
    Image image(size);
    if (SDL_RenderReadPixels(renderer(), nullptr, SDL_PIXELFORMAT_ARGB8888, image.cells.data(),
                             size.width * 4) != 0) {
        return fail(sdl_error("error.client.unread_window"));
    }
    return image;
}

Result<> Window::save_screenshot(const std::filesystem::path& path) const {
    auto image = capture();
    if (!image) return fail(image.error());
    const SdlHandle<SDL_Surface> surface(
        SDL_CreateRGBSurfaceWithFormatFrom(image->cells.data(), image->width, image->height, 32,
                                           image->width * 4, SDL_PIXELFORMAT_RGB888));
    // In memory first, since SDL_image does not notice a write that fails.
    std::string png(image->cells.size() * 4 + 65536, '\0');
    const std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> memory(
        SDL_RWFromMem(png.data(), static_cast<int>(png.size())), SDL_RWclose);
    if (!surface || !memory || IMG_SavePNG_RW(surface.get(), memory.get(), 0) != 0) {
        return fail(at_place(path.string(), sdl_error("error.client.no_screenshot")));
    }
    png.resize(static_cast<std::size_t>(SDL_RWtell(memory.get())));
    const File file = open_file(path, "wb");
    if (!file || std::fwrite(png.data(), 1, png.size(), file.get()) != png.size() ||
        std::fflush(file.get()) != 0) {
        return fail(error_of("error.screenshot", {{"cause", last_file_error(path)}}));
    }
    return {};
}

void Window::present() {
    SDL_RenderPresent(renderer_.get());
}

bool Window::draws_in_software() const {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer(), &info);
    return (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

bool Window::waits_for_screen() const {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer(), &info);
    return (info.flags & SDL_RENDERER_PRESENTVSYNC) != 0;
}

void show_failure(const std::string& text) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Cardhall", text.c_str(), nullptr);
}

}  // namespace cardhall::ui
