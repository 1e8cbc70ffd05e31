#pragma once

// The lettering, rows and dialogs that screens share.

#include "ui/screens/widgets.hpp"

namespace cardhall::ui {

namespace inks {
inline constexpr Colour soft = rgb(0xc9d1e2);
inline constexpr Colour faint = rgb(0x9ca7bf);
inline constexpr Colour own = rgb(0x8cc8ff);
inline constexpr Colour fine = rgb(0x8ee69a);
inline constexpr Colour wary = rgb(0xffc070);
inline constexpr Colour alarm = rgb(0xff8c7c);
inline constexpr Colour heading = rgb(0xf0d288);
}  // namespace inks

struct Ink {
    float size = 15;
    Colour colour = colours::ivory;
    Align align = Align::start;
    bool is_bold = false;
};

/// One line, which shrinks a little and is then cut short.
void write_line(Hall& hall, std::string_view text, Rect box, const Ink& ink = {});
/// Wrapped, from the top of the box.
void write_text(Hall& hall, std::string_view text, Rect box, const Ink& ink = {});
/// In the middle of a list that has nothing in it.
void write_empty(Hall& hall, std::string_view glyph, const std::string& key, Rect area);

/// Each takes a strip and the gap after it off one side of `rect`, and returns the strip.
Rect cut_top(Rect& rect, float height, float gap = 0);
Rect cut_bottom(Rect& rect, float height, float gap = 0);
Rect cut_left(Rect& rect, float width, float gap = 0);
Rect cut_right(Rect& rect, float width, float gap = 0);
/// The same width and middle.
[[nodiscard]] Rect with_height(Rect rect, float height);

/// The plate behind one row of a list. Returns the part to write on.
Rect draw_row(Hall& hall, Rect row, bool is_lit = false);
void draw_progress(Hall& hall, Rect rect, float part, std::string_view label);
/// The hall, dimmed, for a screen to stand on.
void draw_backdrop(Hall& hall);

[[nodiscard]] constexpr Emphasis plain_if(bool may_press) {
    return may_press ? Emphasis::plain : Emphasis::inert;
}
[[nodiscard]] constexpr Emphasis primary_if(bool may_press) {
    return may_press ? Emphasis::primary : Emphasis::inert;
}
/// Adds `item` to a list whose separator is the catalogue's `key`.
void add_to_list(const Catalogue& catalogue, std::string& list, const std::string& item,
                 std::string_view key = "room.comma");

class Dialog {
public:
    Dialog() = default;
    Dialog(const Dialog&) = delete;
    Dialog& operator=(const Dialog&) = delete;
    virtual ~Dialog() = default;

    /// Returns whether it stays open.
    virtual bool draw(Time now) = 0;
    /// These two are as a `Screen`'s.
    virtual bool tick() { return false; }
    [[nodiscard]] virtual bool is_ready() const { return true; }
};

struct Answer {
    std::string key;            ///< its id, and its label's key
    std::function<void()> act;  ///< if empty, it only closes the dialog
    Emphasis emphasis = Emphasis::plain;
    Values values;
};

struct Question {
    std::string heading;
    std::string text;
    std::vector<Answer> answers;
    Colour colour = inks::heading;
    Align align = Align::centre;
};

/// Returns whether it is still unanswered.
bool draw_question(Hall& hall, Time now, const Question& question);

/// Draws what a dialog stands in front of, so that none of it takes input or shows a live field.
void draw_covered(Hall& hall, bool is_covered, const std::function<void()>& draw);

/// The one dialog that a screen has open, if any.
class Foreground {
public:
    explicit Foreground(Hall& hall) : hall_(hall) {}

    void open(std::unique_ptr<Dialog> dialog) { dialog_ = std::move(dialog); }
    void ask(Question question);
    /// Under the heading that has that key.
    void complain(const std::string& key, const Error& error);
    /// Says where the file is.
    void tell_of_export(const Path& file);
    bool tick() { return dialog_ && dialog_->tick(); }
    [[nodiscard]] bool is_ready() const { return !dialog_ || dialog_->is_ready(); }
    /// Returns whether one was open.
    bool close() { return std::exchange(dialog_, nullptr) != nullptr; }
    [[nodiscard]] bool is_open() const { return dialog_ != nullptr; }
    void draw(Time now, const std::function<void()>& draw_behind);

private:
    Hall& hall_;
    std::unique_ptr<Dialog> dialog_;
};

}  // namespace cardhall::ui
