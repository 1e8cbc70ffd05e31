#pragma once

#include <string>

#include "engine/core/random.hpp"

namespace cardhall::test {

/// The JSON of a pack of cheap cards with random abilities, two heroes and a world of its own. It
/// follows the node table and the enums, so a new node or moment appears in it by itself.
[[nodiscard]] std::string random_pack(RandomStream& random);

}  // namespace cardhall::test
