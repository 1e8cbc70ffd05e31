#pragma once

#include "ui/screens/widgets.hpp"

namespace cardhall::ui {

/// Labelled rows, each under the last.
class Form {
public:
    Form(Sheet& sheet, Rect first, float label_width)
        : sheet_(sheet), next_(first), label_width_(label_width) {}

    /// Labels the next row, and returns the place for its control.
    Rect row(const std::string& key);
    void toggle(const std::string& key, bool& is_on) { sheet_.toggle(key, row(key), is_on); }
    int stepper(const std::string& key, const std::string& label) {
        return sheet_.stepper(key, row(key), label);
    }
    /// Where the next row would begin.
    [[nodiscard]] float top() const { return next_.y; }

private:
    Sheet& sheet_;
    Rect next_;
    float label_width_;
};

/// One step either way round a ring of `count`.
[[nodiscard]] std::size_t stepped(std::size_t from, int step, std::size_t count);

/// These two add no row where `picks.game` leaves nothing to choose.
void draw_seat_count(Form& form, Settings& picks);
void draw_game_options(Form& form, Settings& picks);

/// The rules of `picks.game` in brief, with its options.
[[nodiscard]] std::string brief_for(const Catalogue& catalogue, const Settings& picks);

}  // namespace cardhall::ui
