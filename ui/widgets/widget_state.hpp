#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "ui/input/focus.hpp"

namespace cardhall::ui {

/// Where the menus' buttons and fields were in the last frame, and what gestures have done to them
/// since. Every device reaches a menu through it.
class WidgetState {
public:
    /// What one notch of the wheel scrolls.
    static constexpr float scroll_step = 56;

    /// Tab passes over what is `aside`. What is to `carry` can be clicked or dragged, and so can a
    /// `surface`, which has no focus.
    enum class Use : std::uint8_t { look, press, bright, type, aside, carry, surface };
    struct Drag {
        std::string id;
        Point origin;
        Point at;
        bool is_dropped = false;  ///< for one frame, its last
    };
    struct Landmark {
        std::string id;
        Rect rect;
        Use use = Use::press;
    };

    void begin_frame();
    void add(Landmark landmark) { drawing_.push_back(std::move(landmark)); }
    /// An area that the wheel and a drag scroll. No gesture in it reaches a table.
    void add_scroller(const std::string& id, Rect rect) {
        drawing_scrollers_.push_back({id, rect});
    }
    /// All that was added in this frame, and any table, is now behind a dialog.
    void block();
    /// What is drawn in this frame is a pop-up, which Esc closes even from its field.
    void add_popup() { will_have_popup_ = true; }
    /// The field with that id has the keyboard in this frame.
    void type_in(const std::string& id) { typed_in_ = id; }
    void end_frame();

    /// Returns whether the gesture is the menus', and so no table's.
    bool take(const Gesture& gesture);
    /// Presses the bright button, if there is one.
    void confirm();
    void click(const std::string& id) { clicks_.push_back(id); }

    /// For `scroll_up` and `scroll_down`: moves what is under the pointer or the focus, or else the
    /// first scroller. Any other command does nothing.
    void scroll(Command command);

    /// How far down it was scrolled since this was last asked.
    [[nodiscard]] float take_scroll(const std::string& id);
    /// True once for each click.
    [[nodiscard]] bool take_click(const std::string& id);
    [[nodiscard]] bool is_hovered(const std::string& id) const;
    [[nodiscard]] bool is_blocking() const { return is_blocking_; }
    [[nodiscard]] bool has_popup() const { return has_popup_; }
    /// Null unless something is being dragged whose id starts so.
    [[nodiscard]] const Drag* drag_of(std::string_view id) const {
        return drag_ && drag_->id.starts_with(id) ? &*drag_ : nullptr;
    }
    [[nodiscard]] const std::optional<Point>& pointer() const { return pointer_; }
    /// The id of the field that has the keyboard, or nothing.
    [[nodiscard]] const std::string& typed_in() const { return typed_in_; }
    [[nodiscard]] bool busy() const { return !clicks_.empty(); }
    [[nodiscard]] const Landmark* find(const std::string& id) const;
    [[nodiscard]] std::vector<FocusStop> focus_stops() const;

private:
    void scroll_by(const Landmark& scroller, float distance);

    std::vector<Landmark> landmarks_;
    std::vector<Landmark> drawing_;
    std::vector<Landmark> scrollers_;
    std::vector<Landmark> drawing_scrollers_;
    std::string scrolled_;
    float scrolled_by_ = 0;
    float dragged_to_ = 0;
    bool is_blocking_ = false;
    bool will_block_ = false;
    bool has_popup_ = false;
    bool will_have_popup_ = false;
    std::optional<Drag> drag_;
    std::optional<Point> pointer_;
    bool owns_press_ = false;
    std::string pressed_;
    std::string typed_in_;
    std::deque<std::string> clicks_;
    std::optional<std::string> click_;  ///< this frame's
};

}  // namespace cardhall::ui
