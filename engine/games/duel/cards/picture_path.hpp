#pragma once

#include "engine/core/files.hpp"
#include "engine/core/json_reader.hpp"

namespace cardhall::duel {

/// The whole path, with no link left in it, of what a card's `image` names. It must exist in or
/// under the folder of the card's file, so that a stranger's pack reads nothing else. Nothing is
/// noted on the JSON, where a problem would set the card aside.
[[nodiscard]] Result<Path> picture_path(const JsonAt& image);

}  // namespace cardhall::duel
