#include "engine/duel/ruleset.hpp"

#include "engine/bots/duel_bot.hpp"
#include "engine/duel/cards/bans.hpp"
#include "engine/duel/duel.hpp"
#include "engine/duel/study/study.hpp"
#include "engine/duel/text/narration.hpp"
#include "engine/match/ruleset_of.hpp"

namespace cardhall::duel {
namespace {

class DuelRuleset final : public RulesetOf<Duel> {
public:
    DuelRuleset(const Library& library, std::span<const std::string> banned)
        : RulesetOf(library.pool),
          starters_(library.starters),
          banned_(banned.begin(), banned.end()) {}

    std::string_view pool() const override { return rules().source; }
    std::string_view pool_hash() const override { return rules().hash; }
    std::unique_ptr<Study> study(const Recording& recording, Viewer viewer,
                                 const Voice& voice) const override {
        return make_study(rules(), recording, viewer, voice);
    }

private:
    Deck starter(RandomStream& random) const override {
        return allowed_deck(rules(), starters_, banned_, random);
    }

    std::optional<Message> why_not_bring(const Deck& deck) const override {
        return why_not_allowed(rules(), deck, banned_);
    }

    Thought think(BotLevel level, const View& view, std::span<const Action> actions,
                  RandomStream& random, const Allowance&) const override {
        if (level == BotLevel::easy) return {weigh_moves_loosely(rules(), view, actions, random)};
        return {weigh_moves(rules(), view, actions, random)};
    }

    bool is_pass(const Action& action) const override { return action.kind == ActionKind::pass; }
    bool ends_turn(const Action& action) const override {
        return action.kind == ActionKind::end_turn;
    }
    bool is_cut(const Event& event) const override { return event.kind == EventKind::cut; }

    std::string word(const Event& event, const Voice& voice) const override {
        return event_text(rules(), event, voice);
    }
    std::string word(const Action& action, const View& view, const Voice& voice) const override {
        return action_text(rules(), action, view, voice);
    }

    std::vector<DeckFile> starters_;
    std::vector<std::string> banned_;
};

}  // namespace

std::shared_ptr<const Ruleset> make_ruleset(const Library& library,
                                            std::span<const std::string> banned) {
    return std::make_shared<DuelRuleset>(library, banned);
}

std::shared_ptr<const Pool> pool_of(const Ruleset& ruleset) {
    return dynamic_cast<const DuelRuleset&>(ruleset).shared_rules();
}

RawJson entry_for(const Pool& pool, const Deck& deck) {
    return to_json(deck, pool);
}

}  // namespace cardhall::duel
