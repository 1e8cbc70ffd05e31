#pragma once

#include "ui/widgets/layout.hpp"
#include "ui/widgets/widgets.hpp"

namespace cardhall::ui {

/// Labelled rows, each under the last.
class Form {
public:
    Form(Widgets& widgets, Rect first, float label_width, float gap = 8)
        : widgets_(widgets), next_(first), label_width_(label_width), gap_(gap) {}

    /// Labels the next row, and returns the place for its control.
    Rect row(const std::string& key);
    /// For a control that goes on from the row above.
    Rect unlabelled_row() { return padded(whole_row(), {.left = label_width_}); }
    Rect whole_row();
    [[nodiscard]] Widgets& widgets() const { return widgets_; }
    void toggle(const std::string& key, bool& is_on) { widgets_.toggle(key, row(key), is_on); }
    int stepper(const std::string& key, const std::string& label) {
        return widgets_.stepper(key, row(key), label);
    }
    /// Where the next row would begin.
    [[nodiscard]] float top() const { return next_.y; }
    [[nodiscard]] float middle() const { return next_.centre().x; }

private:
    Widgets& widgets_;
    Rect next_;
    float label_width_;
    float gap_;
};

/// One step either way round a ring of `count`.
[[nodiscard]] std::size_t stepped(std::size_t from, int step, std::size_t count);

}  // namespace cardhall::ui
