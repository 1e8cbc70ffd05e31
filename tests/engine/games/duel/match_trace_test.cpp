// Faulty cards, as the inspector explains them.

#include <gmock/gmock.h>

#include "engine/games/duel/ruleset/ruleset.hpp"
#include "engine/inspect/match_trace.hpp"
#include "engine/inspect/queries.hpp"
#include "tests/engine/games/duel/fixtures.hpp"
#include "tests/engine/match/random_match.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

constexpr std::string_view faulty_cards = R"([
  {"id": "chief", "name": "Chief", "type": "hero", "health": 30, "power": "nod"},
  {"id": "nod", "name": "Nod", "type": "power", "cost": 9,
   "abilities": [{"activate": {}, "resolve": {"do": "armor", "amount": 1}}]},
  {"id": "ox", "name": "Ox", "type": "creature", "cost": 1, "attack": 2, "health": 4},
  {"id": "drummer", "name": "Drummer", "type": "creature", "cost": 1, "attack": 1, "health": 1,
   "abilities": [{"aura": {"side": "friendly", "type": "creature", "other": true}, "attack": 1}]},
  {"id": "shatter", "name": "Shatter", "type": "spell", "cost": 1, "abilities": [{
    "on": "played", "targets": [{"side": "enemy", "type": "creature"}],
    "resolve": [{"do": "damage", "target": {"is": "target", "frozen": true}, "amount": 3},
                {"do": "freeze", "target": "target"}]}]},
  {"id": "scholar", "name": "Scholar", "type": "creature", "cost": 1, "attack": 1, "health": 1,
   "abilities": [{"on": "played", "check": {"any": {"side": "enemy", "type": "creature"}},
                  "resolve": {"do": "armor", "amount": 2}}]},
  {"id": "drill", "name": "Drill", "type": "spell", "cost": 1, "abilities": [{"on": "played",
    "resolve": {"do": "buff", "target": {"side": "friendly", "zone": "hand", "type": "creature"},
                "attack": 2, "lasts_in": "hand"}}]},
  {"id": "dart", "name": "Dart", "type": "spell", "cost": 1, "abilities": [{
    "on": "played", "targets": [{"type": "creature"}],
    "resolve": {"do": "damage", "target": "target", "amount": 1}}]}])";

class DuelMatchTrace : public testing::Test {
protected:
    /// Seat 0 has those cards and 5 mana. Seat 1 has no mana, so it is never asked.
    void lay(const std::string& own, const std::string& enemy = "") {
        const duel::CompiledPool cards =
            duel::compile_pool(std::array{pack_from_text("lab", faulty_cards)});
        ASSERT_EQ(listed(cards.problems), "");
        const std::string rest = R"("hero": "Chief", "deck": ["Ox"]})";
        game.emplace(duel::make_ruleset({.pool = cards.pool}),
                     MatchSetup{.players = {{"Ana"}, {"Bo"}},
                                .entries = {{}, {}},
                                .position = {R"({"about": "a fault", "seats": [{"mana": 5, )" +
                                             own + rest + ", {" + enemy + rest + "]}"}});
        trace = game->ruleset->trace(game->match.recording(), Viewer::all_seeing(), wording);
        trace->follow();
    }
    /// Makes the first move whose words start so, and lets the chain resolve.
    void move(std::string_view words) {
        Match& match = game->match;
        Update update = match.standing(Viewer::at(Seat{0}));
        const std::vector<std::string> moves = game->ruleset->word_actions(update, wording).value();
        const auto found =
            std::ranges::find_if(moves, [&](auto& one) { return one.starts_with(words); });
        ASSERT_NE(found, moves.end());
        ASSERT_FALSE(match.submit(
            Seat{0},
            {update.decision, update.actions.at(static_cast<std::size_t>(found - moves.begin()))}));
        while (match.awaits_response()) game->play(1);
        trace->follow();
    }
    [[nodiscard]] Instant now() const { return {trace->steps().size() - 1}; }
    [[nodiscard]] const LogEntry& at(Instant instant) const {
        return trace->steps()[instant.step].entries.at(instant.entry);
    }
    [[nodiscard]] Instant first(const std::string& name) const {
        return hits_of({.event = name}, trace->steps()).at(0);
    }
    [[nodiscard]] CardRow card(const CardPlace& place) const {
        return *trace->snapshot(now()).find(place);
    }

    WordingContext wording{catalogue_of(Language::english), {"Ana", "Bo"}};
    std::optional<RandomMatch> game;
    std::unique_ptr<MatchTrace> trace;
};

TEST_F(DuelMatchTrace, NodesInTheWrongOrderShowAsANodeThatFoundNoTarget) {
    lay(R"("hand": ["Shatter"], )", R"("battlefield": ["Ox"], )");
    move("Play Shatter");
    EXPECT_LT(first("damage"), first("freeze"));
    EXPECT_TRUE(at(first("damage")).has_failed);
    EXPECT_EQ(at(first("freeze")).target, "Ox");

    // As the second node begins, it is the one that is lit, and the ox is not frozen yet.
    const Instant stepped = first("freeze");
    const std::vector<EffectLine> effects =
        trace->details(stepped, {Seat{0}, "chain", 0}).value().effects;
    const auto lit = std::ranges::find_if(effects, &EffectLine::is_running);
    ASSERT_NE(lit, effects.end());
    EXPECT_EQ(lit->name, "freeze");
    const CardPlace ox{Seat{1}, "battlefield", 0};
    EXPECT_EQ(trace->snapshot(stepped).find(ox)->state, CardState::plain);
    EXPECT_EQ(card(ox).state, CardState::frozen);
}

TEST_F(DuelMatchTrace, AWrongCheckIsLoggedWithItsReason) {
    lay(R"("hand": ["Scholar"], "battlefield": ["Ox"], )");
    move("Play Scholar");
    const LogEntry& check = at(first("check"));
    EXPECT_TRUE(check.has_failed);
    EXPECT_FALSE(check.is_minor);
    EXPECT_THAT(check.result, HasSubstr("no creature"));
}

TEST_F(DuelMatchTrace, ABuffThatLastsInTheWrongZoneSaysWhereItEnded) {
    lay(R"("hand": ["Drill", "Ox"], )");
    move("Play Drill");
    EXPECT_THAT(trace->details(now(), {Seat{0}, "hand", 0}).value().modifiers,
                ElementsAre(Field(&Modifier::expiry, "No time limit; lasts in: Hand")));
    move("Play Ox");
    EXPECT_EQ(
        at(first("buff_ended")).text,
        "Ox loses +2 attack from Drill in the zone Battlefield, because it lasts only in: Hand.");
}

TEST_F(DuelMatchTrace, ABreakpointOnAValueFindsWhoTouchedIt) {
    lay(R"("hand": ["Dart"], "battlefield": ["Ox", "Drummer"], )", R"("battlefield": ["Ox"], )");
    const CardPlace place{Seat{0}, "battlefield", 0};
    EXPECT_THAT(trace->details(now(), place).value().modifiers,
                ElementsAre(Field(&Modifier::source, HasSubstr("Drummer"))));
    move("Attack Ox with Ox");
    move("Play Dart at Ox");

    std::vector<std::string> touches;
    for (const Instant hit : hits_of({.card = card(place).key, .value = "health"}, trace->steps()))
        touches.push_back(at(hit).source + ": " + at(hit).result);
    EXPECT_THAT(touches, ElementsAre("Ox: Health 4 → 2", "Dart: Health 2 → 1"));
    EXPECT_EQ(at(last_hooks(card(place).key, now(), trace->steps()).at(0)).hook, "damaged");
    EXPECT_THAT(changes_between(trace->snapshot({0}), trace->snapshot(now()), wording.catalogue),
                testing::IsSupersetOf({"Ana · Ox: Health 4 → 1", "Ana · Hand: − Dart (1)"}));
}

TEST_F(DuelMatchTrace, SaysWhyACardCannotBePlayed) {
    lay(R"("hand": ["Dart"], )");
    EXPECT_THAT(trace->details(now(), {Seat{0}, "hand", 0}).value().hindrances,
                ElementsAre(HasSubstr("target")));
    EXPECT_THAT(trace->details(now(), {Seat{0}, "power", 0}).value().hindrances,
                ElementsAre(HasSubstr("it needs 9, and there is 5")));
}

}  // namespace
}  // namespace cardhall::test
