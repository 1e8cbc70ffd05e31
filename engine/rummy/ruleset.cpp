#include "engine/rummy/ruleset.hpp"

#include <fmt/format.h>

#include "engine/bots/rummy_bot.hpp"
#include "engine/match/ruleset_of.hpp"
#include "engine/rummy/narration.hpp"
#include "engine/rummy/study.hpp"

namespace cardhall::rummy {
namespace {

class RummyRuleset final : public RulesetOf<Rummy> {
public:
    using RulesetOf::RulesetOf;

    RawJson options() const override { return to_json(rules().options); }
    std::unique_ptr<Study> study(const Recording& recording, Viewer viewer,
                                 const Voice& voice) const override {
        return make_study(rules(), recording, viewer, voice);
    }

private:
    Entry starter(RandomStream&) const override { return {}; }

    Thought think(BotLevel level, const View& view, std::span<const Action> actions,
                  RandomStream& random, const Allowance& allowance) const override {
        return think_about(level, view, actions, random, allowance);
    }

    bool is_pass(const Action&) const override { return false; }

    std::string word(const Event& event, const Voice& voice) const override {
        return event_text(event, voice);
    }
    std::string word(const Action& action, const View& view, const Voice& voice) const override {
        return action_text(action, view, voice);
    }
};

}  // namespace

std::optional<Error> check_options(const Options& options) {
    if (options.target >= 1 && options.target <= highest_target) return std::nullopt;
    return Error{
        fmt::format("target is {}, and must be from 1 to {}", options.target, highest_target)};
}

std::shared_ptr<const Ruleset> make_ruleset(Rules rules) {
    return std::make_shared<RummyRuleset>(std::make_shared<const Rules>(std::move(rules)));
}

}  // namespace cardhall::rummy
