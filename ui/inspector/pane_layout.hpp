// Where the panes stand around the table, and the edges by which they are resized.
#pragma once

#include <vector>

#include "ui/inspector/inspector_widgets.hpp"
#include "ui/platform/geometry.hpp"

namespace cardhall::ui::inspect {

struct PaneLayout {
    Rect table;
    Rect pages;
    Rect flow;
    Rect tree;
    Rect card;
    std::vector<Rect> margins;  ///< what the table leaves of its corner, as it keeps its shape
};

/// Draws the edges, and moves the one that is dragged, or those of the focused pane by `nudge`.
/// Call it outside any window. The sizes last as long as the `Gui`, so from one match to the next.
[[nodiscard]] PaneLayout arrange_panes(const InspectorWidgets& widgets, Point nudge);

}  // namespace cardhall::ui::inspect
