#include "tests/support/pips_ruleset.hpp"

#include <thread>

#include "engine/module/module_of.hpp"

namespace cardhall::test {
namespace {

class PipsRuleset final : public RulesetOf<Pips> {
public:
    explicit PipsRuleset(std::shared_ptr<const Rules> rules, std::string pool = {})
        : RulesetOf(std::move(rules)),
          pool_(std::move(pool)),
          pool_hash_(pool_.empty() ? "" : to_hex(digest(pool_))) {}

    std::string_view pool() const override { return pool_; }
    std::string_view pool_hash() const override { return pool_hash_; }

private:
    Entry starter(RandomStream& random) const override {
        return {static_cast<int>(random.below(Pips::most_head_start + 1))};
    }

    /// Plays its highest card, or else takes one. Given a time, it first uses that up.
    BotDecision think(BotLevel, const View&, std::span<const Action> actions, RandomStream&,
                      const SearchBudget& budget) const override {
        for (const Effort effort(budget, 1); budget.time && !effort.is_spent();)
            std::this_thread::sleep_for(Millis(1));
        const auto worth = [](const Action& action) {
            if (action.verb == PipVerb::play) return 1 + Pips::rank(action.card);
            return action.verb == PipVerb::pass ? 0 : 1;
        };
        return {static_cast<std::size_t>(std::ranges::max_element(actions, {}, worth) -
                                         actions.begin())};
    }

    bool is_pass(const Action& action) const override { return action.verb == PipVerb::pass; }

    std::string word(const Event& event, const WordingContext& wording) const override {
        return (event.seat ? wording.name(*event.seat) + " " : "") +
               std::string(name_of(event.news));
    }

    std::string word(const Action& action, const View&, const WordingContext&) const override {
        return std::string(name_of(action.verb));
    }

    std::string pool_;
    std::string pool_hash_;
};

SharedRuleset plain_pips(Pips::Rules rules) {
    return pips_ruleset(rules, "");
}

}  // namespace

SharedRuleset pips_ruleset(Pips::Rules rules, std::string pool) {
    return std::make_shared<PipsRuleset>(std::make_shared<const Pips::Rules>(rules),
                                         std::move(pool));
}

GameModule pips_module() {
    return module_of<Pips, plain_pips>();
}

}  // namespace cardhall::test
