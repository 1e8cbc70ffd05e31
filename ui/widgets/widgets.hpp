#pragma once

#include "ui/scene/buttons_and_panels.hpp"
#include "ui/widgets/widget_context.hpp"

namespace cardhall::ui {

/// In any kind of digits.
[[nodiscard]] std::optional<int> whole_number_in(std::string_view typed);

/// Where the caption over a control goes.
[[nodiscard]] Rect caption_box(Rect control);

struct FieldLook {
    std::string hint;  ///< shown while it is empty
    bool is_secret = false;
    bool keeps_hint = false;  ///< even while it has the keyboard
};

[[nodiscard]] constexpr Emphasis plain_if(bool may_press) {
    return may_press ? Emphasis::plain : Emphasis::inert;
}
[[nodiscard]] constexpr Emphasis primary_if(bool may_press) {
    return may_press ? Emphasis::primary : Emphasis::inert;
}

/// Draws a menu's controls, and says what has been done to each. They are the same for every
/// device, and have the table's look; ImGui only edits the text in a field.
class Widgets {
public:
    /// Widgets whose reach is `blocks` take all input from what was drawn before them.
    enum class Reach : std::uint8_t { blocks, beside_table };
    explicit Widgets(WidgetContext& context, Time now, Reach reach = Reach::blocks);

    struct Touch {
        bool is_hovered = false;
        bool is_clicked = false;
    };
    /// An area that the caller draws.
    Touch area(const std::string& id, Rect rect, WidgetState::Use use = WidgetState::Use::press);
    /// `key` is its id, and its label's key in the catalogue.
    bool button(const std::string& key, Rect rect, Emphasis emphasis = Emphasis::plain);
    bool button(const std::string& id, const std::string& label, Rect rect, Emphasis emphasis,
                std::optional<Command> command = {});
    /// A row of options, of which one is lit. Returns the one that is picked after this frame.
    std::size_t options(const std::string& id, Rect rect, const std::vector<std::string>& labels,
                        std::size_t picked);
    /// Each is labelled by the catalogue's `key.NAME`.
    template <NamedEnum E>
    void pick_among(const std::string& key, Rect rect, E& value) {
        std::vector<std::string> labels;
        labels.reserve(enum_count<E>);
        for (const E one : enum_values<E>)
            labels.push_back(context_.drawing.catalogue.name(key, one));
        value = static_cast<E>(options(key, rect, labels, index_of(value)));
    }
    void toggle(const std::string& id, Rect rect, bool& is_on);
    /// A value between two arrows, with a bar behind it that is `filled` from 0 to 1. Returns -1, 0
    /// or 1 for the arrow that was pressed.
    int stepper(const std::string& id, Rect rect, const std::string& label, float filled = 0);
    /// A line of text. Returns true on Enter.
    bool field(const std::string& id, Rect rect, std::string& text, std::size_t most_characters,
               bool takes_keyboard = false, const FieldLook& look = {});
    /// A whole number to type, between two arrows. Returns what it is after this frame.
    int number(const std::string& id, Rect rect, int value, int least, int most);
    /// A button that shows a value, and opens a list of others.
    bool drop_down(const std::string& id, Rect rect, const std::string& label, bool is_set = true);
    /// Lit or not, on its own.
    bool chip(const std::string& id, Rect rect, const std::string& label, bool is_lit);
    /// Lets `area` be scrolled over content of that `height`, with a bar at its right while there
    /// is more than fits. Keeps `offset` within the content, and returns what is left of the area.
    Rect scroller(const std::string& id, Rect area, float height, float& offset, float pace = 1);
    struct Row {
        std::size_t index = 0;
        Rect rect;
    };
    /// Those of `count` rows that show in a scroller, which moves by whole rows.
    [[nodiscard]] std::vector<Row> rows(const std::string& id, Rect area, float row_height,
                                        std::size_t count, float& offset);
    /// The same for `count` cells of about that size, which fill each row.
    [[nodiscard]] std::vector<Row> cells(const std::string& id, Rect area, Size cell,
                                         std::size_t count, float& offset);
    void caption(const std::string& key, Rect control);
    /// Puts a label in the first `width` of `row`, and returns the rest.
    Rect labelled(const std::string& key, Rect row, float width);

private:
    void draw_well(Rect rect, bool is_lit);

    WidgetContext& context_;
    Time now_;
};

}  // namespace cardhall::ui
