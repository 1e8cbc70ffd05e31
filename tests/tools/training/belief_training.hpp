#pragma once

#include "engine/games/duel/library/library.hpp"

namespace cardhall::test {

/// Trains the beliefs in `file`, or new ones, until they have learned from `games` games in all,
/// which the one in `network` plays against itself. It writes the file as it goes.
void train_beliefs(const duel::Library& library, std::size_t games, const Path& network,
                   const Path& file);

}  // namespace cardhall::test
