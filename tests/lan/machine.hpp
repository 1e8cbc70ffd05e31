#pragma once

#include "engine/core/system.hpp"
#include "engine/games/duel/store/library_store.hpp"
#include "tests/support/games.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cardhall::test {

/// One computer's data folder and games, to which a test can add a ruleset of its own.
class Machine final : public GameSource {
public:
    Machine() : Machine(shipped_games()) {}
    explicit Machine(std::span<const GameModule> modules)
        : games_(games_with(built_in_library(), data.path(), modules)) {}

    ScratchFolder data;
    /// Stands in for the game of its name. It is set before any other thread uses the games.
    SharedRuleset special;
    bool has_rules = true;  ///< likewise

    Result<SharedRuleset> ruleset(const HouseRules& rules) override {
        if (!has_rules) return fail("this machine knows no rules");
        if (special && rules.game == special->game()) return special;
        return games_.ruleset(rules);
    }
    PackStore& packs() override { return games_.packs(); }

private:
    Games games_;
};

}  // namespace cardhall::test
