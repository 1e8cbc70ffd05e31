#pragma once

#include <string>

#include "engine/rummy/view.hpp"
#include "engine/text/voice.hpp"

namespace cardhall::rummy {

/// A sentence for the log, from the event as its reader was told it.
[[nodiscard]] std::string event_text(const Event& event, const Voice& voice);

/// A label for a move that the viewing seat could make.
[[nodiscard]] std::string action_text(const Action& action, const View& view, const Voice& voice);

}  // namespace cardhall::rummy
