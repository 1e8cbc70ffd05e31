#pragma once

#include "engine/games/duel/bot/network.hpp"
#include "engine/games/duel/library/library.hpp"

namespace cardhall::test {

struct Course {
    duel::Network::Shape shape;
    std::size_t games = 0;
    float first_rate = 0;   ///< of learning, which falls to next to nothing by the last game
    duel::Sight judging{};  ///< of the later positions from which it learns
};

/// Trains the network in `file`, or a new one, until it has learned from all the games. It
/// uses every core, and writes the file as it goes.
void train_network(const duel::Library& library, const Course& course, const Path& file);

}  // namespace cardhall::test
