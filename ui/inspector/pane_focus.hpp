#pragma once

#include <imgui.h>

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <string_view>
#include <vector>

#include "ui/gui/gui.hpp"
#include "ui/platform/geometry.hpp"

namespace cardhall::ui::inspect {

/// In the order that F6 goes through them.
enum class Pane : std::uint8_t { pages, tree, card, flow };
inline constexpr std::size_t pane_count = 4;

/// Where the keyboard is among the inspector's controls. Each control makes itself a stop as it is
/// drawn, and keys move among the last frame's stops.
class PaneFocus {
public:
    /// Left and Right change a `choice`, and fold a `branch`. Up and Down scroll a `text`.
    enum class Kind : std::uint8_t { control, choice, field, row, branch, text };
    /// What the keyboard does to a stop in this frame.
    struct Keyed {
        bool has_focus = false;
        bool is_pressed = false;
        int sideways = 0;  ///< -1 for Left, and 1 for Right
    };

    /// An `SDL_Keycode`. Returns whether it is the panes'.
    bool take_key(std::int32_t key, bool is_shifted, Gui& gui);
    /// Nothing while the keyboard is the table's.
    [[nodiscard]] std::optional<Pane> pane() const { return pane_; }
    void go_to(std::optional<Pane> pane);
    /// Whether another frame is needed with no more input.
    [[nodiscard]] bool is_busy() const { return !keys_.empty() || frames_to_settle_ > 0; }

    /// Obeys the next key. Returns which way it asks to move the pane's edge, if it does.
    Point begin_frame(Gui& gui);
    /// The stops from here on are that pane's.
    void begin_pane(Pane pane) { drawn_pane_ = pane; }
    /// Call before a control, and `ring` after it. `key` is unique in ImGui's present id scope.
    Keyed stop(std::string_view key, Kind kind = Kind::control, bool is_selected = false);
    void ring(const Keyed& keyed) const;
    /// Draws a window's contents, and makes it a stop if it scrolls and has none of its own.
    void scrollable(const auto& draw_inside) {
        const std::size_t before = stops_.size();
        draw_inside();
        if (stops_.size() == before && ImGui::GetScrollMaxY() > 0) stop_at_window();
    }

private:
    struct Stop {
        ImGuiID id = 0;
        Pane pane = Pane::pages;
        Kind kind = Kind::control;
        Point at;
        bool is_selected = false;

        [[nodiscard]] bool is_row() const { return kind == Kind::row || kind == Kind::branch; }
    };
    struct Press {
        std::int32_t key = 0;
        bool is_shifted = false;
    };
    struct Place {
        ImGuiID id = 0;
        std::size_t index = 0;  ///< among its pane's stops, for when it is no longer drawn
    };

    void stop_at_window();
    /// Returns the stop that has the focus after it.
    std::size_t obey(Press press, const std::vector<Stop>& stops, std::size_t from);
    [[nodiscard]] static std::size_t past_list(const std::vector<Stop>& stops, std::size_t from,
                                               bool goes_on);
    [[nodiscard]] static std::size_t next_line(const std::vector<Stop>& stops, std::size_t from,
                                               bool goes_on);

    std::optional<Pane> pane_;
    std::array<Place, pane_count> places_{};
    std::deque<Press> keys_;
    int frames_to_settle_ = 0;
    bool has_changed_pane_ = false;
    Pane drawn_pane_ = Pane::pages;
    std::vector<Stop> stops_;
    // For the focused stop, in this frame.
    Keyed keyed_;
    bool has_arrived_ = false;
    float pages_scrolled_ = 0;
};

}  // namespace cardhall::ui::inspect
