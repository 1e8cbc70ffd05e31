#pragma once

#include <string>
#include <vector>

#include "ui/games/duel/table/scene.hpp"
#include "ui/games/duel/table/table_model.hpp"

namespace cardhall::ui {

/// Something that will happen to a seat later, and lies on no card of its own.
struct Awaited {
    std::string heading;
    std::string text;
};

/// Its delayed abilities and the phases that it will skip. A discount is one of its hero's buffs.
[[nodiscard]] std::vector<Awaited> awaited_by(const TableModel& model, Seat seat);

/// A badge for each of those, each discount and each treasure, and whose hero it is if both are the
/// same.
void paint_hero_marks(TableModel& model, const Actor& hero);

}  // namespace cardhall::ui
