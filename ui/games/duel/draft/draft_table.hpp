#pragma once

#include "engine/match/ruleset.hpp"
#include "ui/table/game_table.hpp"

namespace cardhall::ui::draft {

[[nodiscard]] std::unique_ptr<GameTable> make_table(const Ruleset& ruleset,
                                                    const TableSetup& setup);

}  // namespace cardhall::ui::draft
