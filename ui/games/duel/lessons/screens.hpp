// Learning Duel: the tutorial and the puzzles.
#pragma once

#include "engine/games/duel/lessons/lesson.hpp"
#include "ui/context/app_context.hpp"

namespace cardhall::ui::lessons {

[[nodiscard]] std::unique_ptr<Screen> lessons_screen(AppContext& app);
[[nodiscard]] std::unique_ptr<Screen> lesson_screen(AppContext& app, duel::Lesson lesson);
/// One of the game's own. If it cannot be read, a notice says why.
void start_lesson(AppContext& app, const Path& file);
[[nodiscard]] bool is_finished(const AppContext& app, const Path& lesson);

}  // namespace cardhall::ui::lessons
