#pragma once

#include "engine/core/system.hpp"
#include "engine/game_shelf.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cardhall::test {

[[nodiscard]] const duel::Library& built_in_library();

/// One computer's data folder and games, to which a test can add a ruleset of its own.
class Machine final : public Shelf {
public:
    ScratchFolder data;
    /// Stands in for the game of its name. It is set before any other thread uses the shelf.
    std::shared_ptr<const Ruleset> special;
    bool has_rules = true;  ///< likewise

    Result<std::shared_ptr<const Ruleset>> ruleset(const HouseRules& rules) override {
        if (!has_rules) return fail("this machine knows no rules");
        if (special && rules.game == special->game()) return special;
        return games_.ruleset(rules);
    }
    std::vector<PackInfo> installed() override { return games_.installed(); }
    std::vector<Error> unshared() override { return games_.unshared(); }
    std::optional<PackInfo> find(const Seal& hash) override { return games_.find(hash); }
    Result<std::string> bundle(const Seal& hash) override { return games_.bundle(hash); }
    Result<PackInfo> store(const Seal& hash, std::string_view bundle) override {
        return games_.store(hash, bundle);
    }

private:
    GameShelf games_{built_in_library(), assets_folder(), data.path()};
};

}  // namespace cardhall::test
