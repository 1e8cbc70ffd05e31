#pragma once

#include "ui/games/duel/table/table_model.hpp"

namespace cardhall::ui {

/// Adds an event to the log and to the tally. The board has not taken it yet.
void chronicle(TableModel& model, const duel::Event& event, bool is_live, Time now);
void chronicle(TableModel& model, const SeatNote& note, bool is_live, Time now);
/// Puts the whole log into the language of the moment.
void reword_log(TableModel& model);

}  // namespace cardhall::ui
