#pragma once

// What stands in front of a screen and blocks it.

#include <functional>
#include <memory>
#include "engine/core/files.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"
#include "ui/widgets/widgets.hpp"

namespace cardhall::ui {

/// Draws a dialog's frame and heading over a veil. It blocks what is behind it.
[[nodiscard]] Widgets open_dialog(WidgetContext& context, Time now, const DialogLayout& dialog,
                                  const std::string& heading, Colour colour = inks::heading);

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
bool draw_question(WidgetContext& context, Time now, const Question& question);

/// Draws what a dialog stands in front of, so that none of it takes input or shows a live field.
void draw_covered(WidgetContext& context, bool is_covered, const std::function<void()>& draw);

/// Holds the one dialog that a screen has open, if any.
class DialogHost {
public:
    explicit DialogHost(WidgetContext& context) : context_(context) {}

    void open(std::unique_ptr<Dialog> dialog) { dialog_ = std::move(dialog); }
    void ask(Question question);
    /// Under the heading that has that key.
    void show_error(const std::string& key, const Error& error);
    /// Says where the file is.
    void tell_of_export(const Path& file);
    bool tick() { return dialog_ && dialog_->tick(); }
    [[nodiscard]] bool is_ready() const { return !dialog_ || dialog_->is_ready(); }
    /// Returns whether one was open.
    bool close() { return std::exchange(dialog_, nullptr) != nullptr; }
    [[nodiscard]] bool is_open() const { return dialog_ != nullptr; }
    void draw(Time now, const std::function<void()>& draw_behind);

private:
    WidgetContext& context_;
    std::unique_ptr<Dialog> dialog_;
};

}  // namespace cardhall::ui
