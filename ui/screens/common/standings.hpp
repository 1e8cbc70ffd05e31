#pragma once

#include "engine/room/tournament.hpp"
#include "ui/widgets/widgets.hpp"

namespace cardhall::ui {

struct Standings {
    const Tournament& tournament;
    PersonId you{};
};

/// `offset` is how far the list is scrolled.
void draw_standings(WidgetContext& app, Widgets& widgets, const Standings& shown, Rect list,
                    float& offset);

}  // namespace cardhall::ui
