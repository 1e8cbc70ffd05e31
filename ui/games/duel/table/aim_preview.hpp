#pragma once

#include "ui/games/duel/table/scene.hpp"
#include "ui/games/duel/table/table_model.hpp"

namespace cardhall::ui {

// What the move that is being aimed will do, shown on the cards.

/// Call once the frame's `hits` are known. It asks the rules only when the aim has changed.
void follow_aim(TableModel& model, const HitScene<Spot>& hits);
/// In place of the prompt, if the preview has something to say.
[[nodiscard]] std::optional<std::string> prompt_of_preview(const TableModel& model);
void paint_preview(TableModel& model, const TableScene& scene);

}  // namespace cardhall::ui
