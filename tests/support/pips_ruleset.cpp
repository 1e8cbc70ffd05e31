#include "tests/support/pips_ruleset.hpp"

#include <thread>

#include "engine/match/ruleset_of.hpp"

namespace cardhall::test {
namespace {

class PipsRuleset final : public RulesetOf<Pips> {
public:
    PipsRuleset(Rules rules, std::string pool)
        : RulesetOf(std::make_shared<const Rules>(rules)),
          pool_(std::move(pool)),
          pool_hash_(to_hex(digest(pool_))) {}

    std::string_view pool() const override { return pool_; }
    std::string_view pool_hash() const override { return pool_hash_; }

private:
    Entry starter(RandomStream& random) const override {
        return {static_cast<int>(random.below(Pips::most_head_start + 1))};
    }

    /// Plays its highest card, or else takes one. Given a time, it first uses that up.
    Thought think(BotLevel, const View&, std::span<const Action> actions, RandomStream&,
                  const Allowance& allowance) const override {
        for (const Effort effort(allowance, 1); allowance.time && !effort.is_spent();)
            std::this_thread::sleep_for(Millis(1));
        const auto worth = [](const Action& action) {
            if (action.verb == PipVerb::play) return 1 + Pips::rank(action.card);
            return action.verb == PipVerb::pass ? 0 : 1;
        };
        return {static_cast<std::size_t>(std::ranges::max_element(actions, {}, worth) -
                                         actions.begin())};
    }

    bool is_pass(const Action& action) const override { return action.verb == PipVerb::pass; }

    std::string word(const Event& event, const Voice& voice) const override {
        return (event.seat ? voice.name(*event.seat) + " " : "") + std::string(name_of(event.news));
    }

    std::string word(const Action& action, const View&, const Voice&) const override {
        return std::string(name_of(action.verb));
    }

    std::string pool_;
    std::string pool_hash_;
};

}  // namespace

std::shared_ptr<const Ruleset> pips_ruleset(Pips::Rules rules, std::string pool) {
    return std::make_shared<PipsRuleset>(rules, std::move(pool));
}

}  // namespace cardhall::test
