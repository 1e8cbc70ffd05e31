#pragma once

#include "ui/screens/review/live_review.hpp"

namespace cardhall::ui::review {

/// The position of a faulty move as a puzzle, to be pushed. The journal must outlive it.
[[nodiscard]] std::unique_ptr<Screen> retry_screen(AppContext& app, const OpenedJournal& journal,
                                                   PlayedMove played, Judgement answer);

}  // namespace cardhall::ui::review
