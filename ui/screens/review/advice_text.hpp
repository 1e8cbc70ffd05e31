#pragma once

#include "ui/screens/review/live_review.hpp"
#include "ui/table/game_table.hpp"

namespace cardhall::ui::review {

/// The better line of a judged move, for the table.
[[nodiscard]] Hint hint_of(const AppContext& app, const Update& update, const Judgement& judgement,
                           const AdviceText& advice);

/// The moves of the line, numbered as its arrows are, and the reason. They shrink to fit.
void draw_advice(AppContext& app, const AdviceText& advice, Rect area);

}  // namespace cardhall::ui::review
