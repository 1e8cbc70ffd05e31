#pragma once

#include "engine/games/bigtwo/rules/view.hpp"
#include "engine/text/wording_context.hpp"

namespace cardhall::bigtwo {

/// A sentence about an event, as its viewer was told it.
[[nodiscard]] std::string event_text(const Event& event, const WordingContext& wording);
/// A move as a short command: "Play a pair: K♦ K♠".
[[nodiscard]] std::string action_text(const Action& action, const View& view,
                                      const WordingContext& wording);

}  // namespace cardhall::bigtwo
