#include "engine/bigtwo/ruleset.hpp"

#include <fmt/format.h>

#include "engine/bigtwo/narration.hpp"
#include "engine/bigtwo/study.hpp"
#include "engine/bots/bigtwo_bot.hpp"
#include "engine/match/ruleset_of.hpp"

namespace cardhall::bigtwo {
namespace {

class BigTwoRuleset final : public RulesetOf<BigTwo> {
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

    bool is_pass(const Action& action) const override { return action.kind == Move::pass; }

    std::string word(const Event& event, const Voice& voice) const override {
        return event_text(event, voice);
    }
    std::string word(const Action& action, const View& view, const Voice& voice) const override {
        return action_text(action, view, voice);
    }
};

}  // namespace

std::optional<Error> check_options(const Options& options) {
    if (options.deals < 1 || options.deals > most_deals)
        return Error{fmt::format("deals must be from 1 to {}, not {}", most_deals, options.deals)};
    for (const Suit suit : enum_values<Suit>) {
        if (std::ranges::count(options.suits, suit) == 0)
            return Error{
                fmt::format("suits must name each suit once, but lacks {}", name_of(suit))};
    }
    return std::nullopt;
}

std::shared_ptr<const Ruleset> make_ruleset(Rules rules) {
    return std::make_shared<BigTwoRuleset>(std::make_shared<const Rules>(std::move(rules)));
}

}  // namespace cardhall::bigtwo
