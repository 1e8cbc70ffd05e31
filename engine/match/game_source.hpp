#pragma once

#include "engine/match/pack_store.hpp"
#include "engine/match/ruleset.hpp"

namespace cardhall {

/// What one machine can play, as a room sees it. Any thread may use it.
class GameSource {
public:
    GameSource() = default;
    GameSource(const GameSource&) = delete;
    GameSource& operator=(const GameSource&) = delete;
    virtual ~GameSource() = default;

    /// Fails for an unknown game, a bad option or a pack that is not here. Asking again for the
    /// same cards is quick.
    [[nodiscard]] virtual Result<SharedRuleset> ruleset(const HouseRules& rules) = 0;
    [[nodiscard]] virtual PackStore& packs() = 0;
};

}  // namespace cardhall
