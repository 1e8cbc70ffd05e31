#pragma once

#include "engine/core/json.hpp"

namespace cardhall::duel::design {

/// A card's JSON as the core set writes it, for a place on a line with that indent: who it is, what
/// it is, its numbers, its picture and its abilities, each on lines of their own.
[[nodiscard]] std::string card_text(const Json& card, std::size_t indent);

}  // namespace cardhall::duel::design
