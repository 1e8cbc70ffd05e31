#pragma once

#include "ui/screens/review/live_review.hpp"
#include "ui/widgets/dialogs.hpp"

namespace cardhall::ui::review {

/// Takes the table to that step, as the review's seat saw it.
using Seek = std::function<void(std::size_t step)>;

/// The whole review on one page: the graph, each seat's accuracy, luck, and the turning points.
[[nodiscard]] std::unique_ptr<Dialog> overview_dialog(AppContext& app, LiveReview& live, Seek seek);

}  // namespace cardhall::ui::review
