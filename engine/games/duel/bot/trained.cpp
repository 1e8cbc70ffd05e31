#include "engine/games/duel/bot/trained.hpp"

namespace cardhall::duel {

// NOLINTBEGIN(modernize-avoid-c-arrays): only the files know their lengths.
std::span<const std::int16_t> hard_weights() {
    static constexpr std::int16_t weights[] = {
#include "engine/games/duel/bot/trained/hard.inc"
    };
    return weights;
}

std::span<const std::int16_t> master_weights() {
    static constexpr std::int16_t weights[] = {
#include "engine/games/duel/bot/trained/master.inc"
    };
    return weights;
}

std::span<const std::int16_t> belief_weights() {
    static constexpr std::int16_t weights[] = {
#include "engine/games/duel/bot/trained/belief.inc"
    };
    return weights;
}
// NOLINTEND(modernize-avoid-c-arrays)

const Network& hard_network() {
    static const Network network(hard_weights());
    return network;
}

const Network& master_network() {
    static const Network network(master_weights());
    return network;
}

const BeliefModel& master_beliefs() {
    static const BeliefModel model(belief_weights());
    return model;
}

}  // namespace cardhall::duel
