// Learning Duel: the tutorial, the puzzles and the rule book.
#pragma once

#include "engine/lessons/lesson.hpp"
#include "ui/screens/screen.hpp"

namespace cardhall::ui::learning {

[[nodiscard]] std::unique_ptr<Screen> lessons_screen(Hall& hall);
[[nodiscard]] std::unique_ptr<Screen> lesson_screen(Hall& hall, Lesson lesson);
/// One of the game's own. If it cannot be read, a notice says why.
void start_lesson(Hall& hall, const Path& file);
[[nodiscard]] bool is_finished(const Hall& hall, const Path& lesson);

/// The panel that `hall.book` says the place in.
void draw_book(Hall& hall, Time now);

}  // namespace cardhall::ui::learning
