#pragma once

#include <string>

namespace cardhall::duel {

/// The page docs/nodes.md, written from the node table. It has no line end after its last line.
[[nodiscard]] std::string node_reference();

}  // namespace cardhall::duel
