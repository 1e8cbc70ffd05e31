#pragma once

#include <imgui.h>

#include <memory>
#include <span>

#include "ui/gui/gui.hpp"
#include "ui/inspector/pane_focus.hpp"
#include "ui/scene/draw_context.hpp"

namespace cardhall::ui::inspect {

namespace inks {
inline constexpr Colour plain = colours::ivory;
inline constexpr Colour faint = rgb(0x9aa5bc);
inline constexpr Colour heading = colours::gold;
inline constexpr Colour running = rgb(0xffd76a);
inline constexpr Colour good = rgb(0x8ae890);
inline constexpr Colour bad = rgb(0xff8c7c);
inline constexpr Colour cool = rgb(0x8cd4ff);
inline constexpr Colour violet = rgb(0xc9a8ff);
}  // namespace inks

[[nodiscard]] ImU32 packed(Colour colour);
/// Just inside `rect`, in the present window.
void draw_outline(Rect rect, float thickness, Colour colour);

/// The controls that the inspector's panes are made of. A `key` is both the catalogue's
/// `inspector.KEY` and a landmark. Text that is given as text is never a label or a format.
class InspectorWidgets {
public:
    /// A line of a list, which is cut off and never wraps.
    struct Row {
        std::string text;
        Colour colour = inks::plain;
        std::string tag;  ///< before the text
        Colour tag_colour = inks::faint;
        float tag_width = 0;  ///< the least, with the gap after it
        std::string aside;    ///< at the right
        float indent = 0;
        bool is_selected = false;
        bool is_lit = false;
        std::optional<bool> is_open;  ///< if it has rows under it; a knob in the indent shows which
    };
    struct Touch {
        bool is_hovered = false;
        bool is_clicked = false;
        bool is_on_knob = false;
    };

    InspectorWidgets(const DrawContext& drawing, Gui& gui) : drawing_(drawing), gui_(gui) {}

    [[nodiscard]] const Catalogue& catalogue() const { return drawing_.catalogue; }
    [[nodiscard]] Gui& gui() const { return gui_; }
    [[nodiscard]] PaneFocus& focus() const { return *focus_; }
    [[nodiscard]] std::string say(std::string_view key, const Values& values = {}) const;

    /// Wraps at the edge of its window or cell.
    void text(std::string_view key, const std::string& text, Colour colour = inks::plain) const;
    void note(std::string_view key, const Values& values = {}) const;
    void heading(std::string_view key) const;
    /// For the last item, while the pointer is on it.
    static void tip(const std::string& text);

    /// Each shows the catalogue's `KEY.tip`, if it has one, while the pointer is on it.
    [[nodiscard]] bool button(std::string_view key, bool is_enabled = true) const;
    /// As low as a line of text. `about` tells its landmark from the others of that key.
    [[nodiscard]] bool small_button(std::string_view key, const std::string& about,
                                    bool is_enabled = true) const;
    bool check(std::string_view key, bool& is_on) const;
    bool search(std::string_view key, std::string& text, float width) const;
    bool choose(std::string_view key, std::span<const std::string> options, std::size_t& picked,
                float width) const;
    /// `number` tells it from the other rows of its window.
    [[nodiscard]] Touch row(std::string_view key, std::size_t number, const Row& row) const;
    void landmark(std::string_view key, std::string text) const;

    /// Calls `draw_row(index)` for only those of `count` rows that are in sight.
    static void rows(std::size_t count, const auto& draw_row) {
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(count), ImGui::GetTextLineHeightWithSpacing());
        while (clipper.Step()) {
            for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i)
                draw_row(static_cast<std::size_t>(i));
        }
    }
    /// For text that must be read whole, and is in a list of rows.
    [[nodiscard]] static std::vector<std::string> wrapped(const std::string& text, float width);
    /// Scrolls a window of nothing but rows until that one is in sight.
    static void reveal_row(std::size_t index);
    /// A column of a pane, which scrolls by itself. With no `width` it takes the rest, and with a
    /// negative one it leaves that much. The line after it can be dragged.
    void column(const char* id, float width, const auto& draw_inside) const {
        if (ImGui::BeginChild(id, {width == 0 ? 0 : dragged_width(id, width), 0}))
            focus_->scrollable(draw_inside);
        ImGui::EndChild();
        if (width != 0) divide(id, width);
    }

private:
    [[nodiscard]] static float dragged_width(const char* id, float usual);
    void divide(const char* id, float usual) const;
    void finish(std::string_view key, std::string text) const;

    const DrawContext& drawing_;
    Gui& gui_;
    std::unique_ptr<PaneFocus> focus_ = std::make_unique<PaneFocus>();
};

}  // namespace cardhall::ui::inspect
