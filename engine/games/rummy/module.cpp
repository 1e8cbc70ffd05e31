#include "engine/games/rummy/module.hpp"

#include "engine/games/rummy/bot/bot.hpp"
#include "engine/games/rummy/match_trace.hpp"
#include "engine/games/rummy/narration.hpp"
#include "engine/games/rummy/scenario.hpp"
#include "engine/module/module_of.hpp"

namespace cardhall::rummy {
namespace {

class RummyRuleset final : public RulesetOf<Rummy> {
public:
    using RulesetOf::RulesetOf;

    std::unique_ptr<ScriptedGame> stage(const JsonAt& scenario, const Catalogue&) const override {
        return stage_scenario(rules(), scenario);
    }
    std::unique_ptr<MatchTrace> trace(const Recording& recording, Viewer viewer,
                                      const WordingContext& wording) const override {
        return make_match_trace(rules(), recording, viewer, wording);
    }

private:
    Entry starter(RandomStream&) const override { return {}; }

    BotDecision think(BotLevel level, const View& view, std::span<const Action> actions,
                      RandomStream& random, const SearchBudget& budget) const override {
        return think_about(level, view, actions, random, budget);
    }

    BotDecision compare(const View& view, std::span<const Action> actions,
                        const Comparing& comparing, RandomStream& random,
                        const SearchBudget& budget) const override {
        return think_about(BotLevel::master, view, actions, random, budget, comparing);
    }

    bool is_pass(const Action&) const override { return false; }

    std::string word(const Event& event, const WordingContext& wording) const override {
        return event_text(event, wording);
    }
    std::string word(const Action& action, const View& view,
                     const WordingContext& wording) const override {
        return action_text(action, view, wording);
    }
};

}  // namespace

SharedRuleset make_ruleset(Rules rules) {
    return std::make_shared<RummyRuleset>(std::make_shared<const Rules>(std::move(rules)));
}

GameModule game_module() {
    return module_of<Rummy, make_ruleset>();
}

}  // namespace cardhall::rummy
