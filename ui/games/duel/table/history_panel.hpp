#pragma once

#include "ui/games/duel/table/scene.hpp"
#include "ui/games/duel/table/table_model.hpp"

namespace cardhall::ui {

// The panel at the left: a tile for each move, or else the log's sentences.

void arrange_history(const TableModel& model, TableScene& scene);
void paint_history(TableModel& model, const TableScene& scene);

/// Dark enough to write on: blue for the near seat, and red for the far one.
[[nodiscard]] Paint paint_of_seat(const TableModel& model, Seat seat);
[[nodiscard]] Colour ink_of_seat(const TableModel& model, Seat seat);

}  // namespace cardhall::ui
