#pragma once

// What the bots that ship have learned. tests/tools/train_duel_bot.cpp writes the files in
// trained/.

#include "engine/games/duel/bot/belief.hpp"
#include "engine/games/duel/bot/network.hpp"

namespace cardhall::duel {

[[nodiscard]] std::span<const std::int16_t> hard_weights();
[[nodiscard]] std::span<const std::int16_t> master_weights();
[[nodiscard]] std::span<const std::int16_t> belief_weights();

[[nodiscard]] const Network& hard_network();
[[nodiscard]] const Network& master_network();
[[nodiscard]] const BeliefModel& master_beliefs();

}  // namespace cardhall::duel
