#pragma once

// What several pages of a run draw.

#include "ui/games/duel/run/run_context.hpp"
#include "ui/widgets/layout.hpp"

namespace cardhall::ui::run {

/// The act's scenery over the whole `area`, in a rim.
void draw_scenery(RunContext& context, Rect area, float brightness);

/// A hero with their health, their power, their treasures and their deck. Those who point at any of
/// them see it in full.
struct Belongings {
    duel::Deck deck;
    int health = 0;
    std::vector<std::string> treasures;
};
void draw_belongings(RunContext& context, Widgets& widgets, const Belongings& shown, Rect panel);

/// In a row from the left of `row`, as large as it is high.
void draw_treasures(RunContext& context, Widgets& widgets, const std::string& id,
                    std::span<const std::string> treasures, Rect row);

/// A page's heading on a ribbon, with a line under it. Cuts them from the top of `area`.
void draw_banner(RunContext& context, Rect& area, const std::string& heading,
                 const std::string& line);

/// What `pointed_at` names. Draw it last.
void draw_pointed_at(RunContext& context);

}  // namespace cardhall::ui::run
