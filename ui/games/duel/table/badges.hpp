#pragma once

// The small signs that a card wears on the table.

#include <vector>

#include "ui/games/duel/table/table_model.hpp"

namespace cardhall::ui {

struct Attachment {
    const duel::CardView* relic = nullptr;
    const duel::CardView* bearer = nullptr;
};
[[nodiscard]] std::vector<Attachment> attachments_on(const duel::Board& board);

/// Along the top of a card in play: its keywords, rules, abilities and equipment.
void paint_badges(const TableModel& model, const Actor& actor);
/// At the left of any card: how many counters it has of each kind.
void paint_counters(const TableModel& model, const Actor& actor);

}  // namespace cardhall::ui
