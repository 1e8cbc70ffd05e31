#pragma once

#include <map>

#include "engine/match/game_source.hpp"
#include "engine/module/game_module.hpp"

namespace cardhall {

/// The games of one program, with the cards of those that have packs. Any thread may use it.
class Games final : public GameSource {
public:
    using CardStores = std::map<std::string_view, std::unique_ptr<CardStore>>;  ///< by game

    /// There is at least one module. Fails only if a game has nothing to play with.
    [[nodiscard]] static Result<std::unique_ptr<Games>> open(std::vector<GameModule> modules,
                                                             const Folders& folders);
    Games(std::vector<GameModule> modules, CardStores stores);

    [[nodiscard]] std::span<const GameModule> modules() const { return modules_; }
    /// The game that is meant where none is named.
    [[nodiscard]] const GameModule& first() const { return modules_.front(); }
    [[nodiscard]] const GameModule* find(std::string_view id) const {
        return find_game(modules_, id);
    }
    /// Only for a game that `has_decks`.
    [[nodiscard]] CardStore& cards_of(std::string_view id) const { return *stores_.at(id); }
    /// Null for a game with fixed cards.
    [[nodiscard]] RulesSource* source_of(std::string_view id) const;
    /// Null for a game that is unknown or has no decks.
    [[nodiscard]] const CardStore* find_cards(std::string_view id) const {
        const auto found = stores_.find(id);
        return found == stores_.end() ? nullptr : found->second.get();
    }
    /// What of the user's was set aside, and why.
    [[nodiscard]] std::vector<Error> problems() const;

    Result<SharedRuleset> ruleset(const HouseRules& rules) override;
    /// The rules that a journal in `folder` was played by.
    [[nodiscard]] Result<SharedRuleset> ruleset_of(const Recording& recording,
                                                   const Path& folder) const;
    /// A room has one set of packs: those of the first game that has any.
    PackStore& packs() override { return *packs_; }

private:
    /// For a program none of whose games has packs.
    class NoPacks final : public PackStore {
    public:
        std::vector<PackInfo> installed() override { return {}; }
        std::vector<Error> unshared() override { return {}; }
        std::optional<PackInfo> find(const Hash256&) override { return std::nullopt; }
        Result<std::string> bundle(const Hash256&) override { return fail("no game has packs"); }
        Result<PackInfo> store(const Hash256&, std::string_view) override {
            return fail("no game has packs");
        }
    };

    std::vector<GameModule> modules_;
    CardStores stores_;
    std::map<std::string_view, std::unique_ptr<RulesSource>> borrowers_;  ///< by game
    NoPacks no_packs_;
    PackStore* packs_ = &no_packs_;
};

}  // namespace cardhall
