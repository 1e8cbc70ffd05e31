#pragma once

// What is written beside an enlarged card.

#include <string>
#include <vector>

#include "ui/games/duel/art/notes.hpp"
#include "ui/games/duel/table/table_model.hpp"

namespace cardhall::ui {

/// Why it cannot act, what its words mean, and all that has been done to it.
[[nodiscard]] std::vector<Note> notes_on(const TableModel& model, const duel::CardView& card);

/// What an aura or a buff does to a card.
[[nodiscard]] std::string change_text(const TableModel& model, const duel::AuraShare& aura);
[[nodiscard]] std::string change_text(const TableModel& model, const duel::Buff& buff);

}  // namespace cardhall::ui
