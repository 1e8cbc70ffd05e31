#pragma once

#include "ui/screens/review/live_review.hpp"
#include "ui/widgets/widgets.hpp"

namespace cardhall::ui::review {

struct GraphLook {
    std::string id;
    /// With scales, numbered turning points, and a caption for what is pointed at.
    bool is_large = false;
    std::optional<std::size_t> step;  ///< to mark
};

/// The seat's chance to win through the match, with its faults. Returns the step that was clicked.
std::optional<std::size_t> draw_chance_graph(AppContext& app, Widgets& widgets,
                                             const LiveReview& live, Rect area,
                                             const GraphLook& look);

}  // namespace cardhall::ui::review
