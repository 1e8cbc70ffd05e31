#pragma once

// Valid cards that try to make one move do as much as it can: huge counts, nested repeats, loops of
// triggers, selectors within selectors, heaps of granted abilities, and turns that skip themselves.

#include <cstdint>
#include <string>
#include <string_view>

namespace cardhall::test {

/// The JSON of a pack with fifteen such cards, which cost 0 or 1, and their tokens.
[[nodiscard]] std::string extreme_pack(std::uint64_t seed);

/// The JSON of a deck file with two of each and a hero of the core set, for a pack with this id.
[[nodiscard]] std::string extreme_deck(std::string_view pack_id);

}  // namespace cardhall::test
