#pragma once

#include <string>

namespace cardhall::duel::design {

/// A JSON Schema (draft 7) of a pack's files, made from the grammar, for text editors. It knows
/// fields and words; what depends on a card's other fields is left to `cards check`.
[[nodiscard]] std::string pack_schema();

}  // namespace cardhall::duel::design
