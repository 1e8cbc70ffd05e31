#pragma once

#include "engine/bigtwo/view.hpp"
#include "engine/text/voice.hpp"

namespace cardhall::bigtwo {

/// A sentence about an event, as its viewer was told it.
[[nodiscard]] std::string event_text(const Event& event, const Voice& voice);
/// A move as a short command: "Play a pair: K♦ K♠".
[[nodiscard]] std::string action_text(const Action& action, const View& view, const Voice& voice);

}  // namespace cardhall::bigtwo
