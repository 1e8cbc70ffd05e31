#pragma once

#include <cstdint>
#include <deque>
#include <memory>

#include "ui/gfx/draw_list.hpp"
#include "ui/gfx/fonts.hpp"
#include "ui/platform/clock.hpp"
#include "ui/platform/overlay.hpp"
#include "ui/platform/window.hpp"

struct ImFont;

namespace cardhall::ui {

enum class GuiFont : std::uint8_t { body, small };

/// Dear ImGui in Cardhall's theme. ImGui works in table coordinates, so its windows are laid out
/// at 1280x720 like all else. Any character that the fonts have can be shown, with no notice: one
/// that is new appears a frame late.
///
/// Users' text must never be an ImGui label or format: use `ImGui::TextUnformatted`.
class Gui final : public Overlay {
public:
    /// Something that a tool showed in the last frame.
    struct Landmark {
        std::string id;
        std::string text;
        Rect rect;  ///< what of it is in sight; empty if it is scrolled away
    };

    Gui(Window& window, const Fonts& fonts);
    ~Gui() override;
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    /// Give it every event. Those that come too fast for one frame are spread over the next.
    void feed(const SDL_Event& event);
    /// Call ImGui between this and `end_frame`.
    void begin_frame(Time now);
    /// `composition` is what an input method has not yet committed; it is shown at the caret.
    /// Returns the area that `show` will draw in.
    PixelRect end_frame(std::string_view composition = {});
    /// Draws over whatever is in the window.
    void show();
    /// Leaves the text field that is in use.
    void drop_keyboard();
    /// Whether another frame would differ with no more input: events are waiting, a window has
    /// just appeared or a character is new.
    [[nodiscard]] bool busy() const;

    /// For as long as this is called in each frame, the table is shrunk into `stage`. The caller
    /// must cover the rest of `table_area` with opaque windows.
    void dock(Rect stage);
    /// Where a part of the table is in ImGui's coordinates, which docking does not shrink.
    [[nodiscard]] Rect place_of(Rect on_table) const;

    /// Names ImGui's last item.
    void add_landmark(std::string id, std::string text);
    [[nodiscard]] const std::vector<Landmark>& landmarks() const;
    /// The milliseconds from `begin_frame` to the end of `show`, for the latest frames.
    [[nodiscard]] const std::deque<float>& frame_times() const;

    /// For `ImGui::PushFont`; good until the frame ends.
    [[nodiscard]] ImFont* font(GuiFont font) const;

    [[nodiscard]] bool has_pointer(Point point) const override;
    [[nodiscard]] bool has_keyboard() const override;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace cardhall::ui
