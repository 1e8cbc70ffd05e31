#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/games/duel/text/narration.hpp"
#include "tests/engine/games/duel/fixtures.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {

using namespace duel;

namespace {

using testing::ElementsAre;

/// The first question of a spell that seat 0 plays, as the seat that must answer reads it.
class AskedQuestion {
public:
    explicit AskedQuestion(std::string_view effect, std::string_view targets = "[]")
        : compiled_(
              compile_pool(std::array{pack_from_text("test", fmt::format(R"([
            {{"id": "hero", "name": "Hero", "type": "hero", "health": 30, "power": "power"}},
            {{"id": "power", "name": "Power", "type": "power", "cost": 9,
              "abilities": [{{"activate": {{}}, "resolve": {{"do": "draw"}}}}]}},
            {{"id": "imp", "name": {{"en": "Imp", "zh-CN": "小鬼"}}, "type": "creature", "cost": 9,
              "attack": 1, "health": 1}},
            {{"id": "bargain", "name": {{"en": "Bargain", "zh-CN": "交易"}}, "type": "spell", "cost": 0,
              "abilities": [{{"on": "played", "targets": {}, "resolve": {}}}]}}])",
                                                                         targets, effect))})) {
        EXPECT_EQ(listed(compiled_.problems), "");
        state_ = lay_out(pool(), R"([{"hero": "Hero", "mana": 4, "hand": ["Bargain"]},
            {"hero": "Hero", "hand": ["Imp", "Imp"], "battlefield": ["Imp"]}])");
        for (ActionKind kind = ActionKind::play; state_.flow.stage != Stage::choice;
             kind = ActionKind::pass) {
            const std::vector<Action> moves = moves_in(pool(), state_);
            const auto index = std::ranges::find(moves, kind, &Action::kind) - moves.begin();
            Duel::apply(pool(), state_, moves.at(static_cast<std::size_t>(index)), {});
        }
    }

    [[nodiscard]] std::string question(Language language) const {
        return choice_text(pool(), view(), catalogue_of(language));
    }

    /// As `--stdio` and the log have them.
    [[nodiscard]] std::vector<std::string> answers(Language language) const {
        std::vector<std::string> texts;
        for (const Action& action : moves_in(pool(), state_))
            texts.push_back(action_text(pool(), action, view(), {catalogue_of(language)}));
        return texts;
    }

private:
    [[nodiscard]] const Pool& pool() const { return *compiled_.pool; }
    [[nodiscard]] View view() const {
        return view_of(pool(), state_, Viewer::at(state_.flow.to_act));
    }

    CompiledPool compiled_;
    State state_;
};

struct OptionCase {
    std::string_view effect;
    std::string_view english;
    std::string_view chinese;
};

TEST(Questions, AnOpponentReadsEachOptionFromTheirOwnSide) {
    constexpr std::array options{
        OptionCase{R"({"do": "damage", "target": "enemy_hero", "amount": 6})",
                   "Deal 6 damage to your hero.", "对你的英雄造成6点伤害。"},
        OptionCase{R"({"do": "armor", "amount": {"mana_of": "opponent"}})",
                   "Your opponent gains X armor, where X is your unspent mana.",
                   "对手获得X点护甲（X为你的剩余法力）。"},
        OptionCase{R"({"do": "draw", "who": "opponent"})", "Draw a card.", "抽一张牌。"},
        OptionCase{R"({"do": "destroy", "target": {"side": "enemy", "type": "creature",
                       "pick": "chosen"}})",
                   "Destroy a friendly creature of your opponent's choice.",
                   "消灭由对手选择的一个友方生物。"},
        OptionCase{R"({"do": "buff", "target": {"side": "friendly", "type": "creature"},
                       "attack": 1, "duration": "until_your_next_turn"})",
                   "Give all enemy creatures +1 attack until your opponent's next turn.",
                   "使所有敌方生物在对手的下个回合开始前获得+1攻击力。"},
        OptionCase{R"({"do": "grant", "target": {"side": "enemy", "type": "creature"}, "ability":
                       {"on": "destroyed", "resolve": {"do": "armor", "amount": 2}}})",
                   "Give all friendly creatures “When this dies, gain 2 armor.”",
                   "使所有友方生物获得“当本生物死亡时，获得2点护甲。”"},
        OptionCase{R"({"do": "delay", "ability": {"on": "phase_entered", "phase": "start",
                       "resolve": {"do": "summon", "card": "imp"}}})",
                   "At the start of your opponent's next turn, summon a 1/1 Imp for your opponent.",
                   "在对手的下个回合开始时，为对手召唤一个1/1的小鬼。"},
        OptionCase{
            R"({"do": "copy", "target": {"side": "enemy", "zone": "hand", "pick": "random"}})",
            "Add a copy of a random card in your hand to your opponent's hand.",
            "随机将你手牌中的一张牌的复制加入对手的手牌。"},
        OptionCase{R"({"do": "discover", "from": {"type": "creature"}})",
                   "Your opponent discovers a creature.", "对手探寻一张生物牌。"},
        OptionCase{R"({"do": "resurrect", "target": {"side": "enemy", "type": "creature"}})",
                   "Resurrect all creatures from your graveyard on your opponent's side.",
                   "为对手复活你墓地中的所有生物牌。"},
        OptionCase{R"({"do": "look", "who": "opponent"})",
                   "Your opponent looks at the top card of your deck.", "对手查看你牌库顶的牌。"},
        OptionCase{R"({"do": "may", "then": {"do": "draw"}})",
                   "If your opponent wishes, your opponent draws a card.",
                   "如果对手愿意，对手抽一张牌。"},
        OptionCase{
            R"({"do": "if", "check": {"turn": "you"}, "then": {"do": "take_control",
                       "target": {"side": "enemy", "type": "creature"}}})",
            "If it is your opponent's turn, your opponent takes control of all friendly creatures.",
            "如果当前是对手的回合，则对手获得所有友方生物的控制权。"}};
    for (const OptionCase& option : options) {
        const AskedQuestion asked(fmt::format(
            R"({{"do": "choose_one", "who": "opponent", "options": [{}, {{"do": "draw"}}]}})",
            option.effect));
        EXPECT_THAT(asked.answers(Language::english),
                    ElementsAre(option.english, "Your opponent draws a card."));
        EXPECT_THAT(asked.answers(test::chinese), ElementsAre(option.chinese, "对手抽一张牌。"));
    }
}

TEST(Questions, TheCasterReadsTheOptionsAsPrinted) {
    const AskedQuestion asked(R"({"do": "choose_one", "options": [{"do": "armor", "amount": 1},
        {"do": "damage", "target": "enemy_hero", "amount": 6}]})");
    EXPECT_THAT(asked.answers(Language::english),
                ElementsAre("Gain 1 armor.", "Deal 6 damage to the enemy hero."));
}

TEST(Questions, AnOpponentIsAskedForTheirOwnCards) {
    const AskedQuestion asked(R"({"do": "shuffle_into_deck", "target": {"side": "enemy",
        "zone": "hand", "pick": "chosen", "chosen_by": "opponent"}})");
    EXPECT_EQ(asked.question(Language::english),
              "Bargain: Shuffle a card from your hand into your deck.");
    EXPECT_EQ(asked.question(test::chinese), "交易：将你手牌中的一张牌洗入牌库。");
}

TEST(Questions, NameTheCardsAndNumbersThatTheEffectHasSettled) {
    const AskedQuestion asked(R"([{"do": "remember", "amount": {"mana_of": "you"}, "as": "n"},
        {"do": "mana", "amount": -3}, {"do": "freeze", "target": "target"},
        {"do": "choose_one", "who": "opponent", "options": [{"do": "destroy", "target": "it"},
         {"do": "damage", "target": "target", "amount": {"remembered": "n"}}]}])",
                              R"([{"type": "creature"}])");
    EXPECT_THAT(asked.answers(Language::english),
                ElementsAre("Destroy your Imp.", "Deal 4 damage to your Imp."));
    EXPECT_THAT(asked.answers(test::chinese),
                ElementsAre("消灭你的小鬼。", "对你的小鬼造成4点伤害。"));
}

TEST(Questions, SayWhatDecliningDoes) {
    const AskedQuestion asked(R"({"do": "may", "then": {"do": "draw"},
        "else": {"do": "damage", "target": "your_hero", "amount": 2}})");
    EXPECT_EQ(asked.question(Language::english),
              "Bargain: You may draw a card; if you don't, deal 2 damage to your hero.");
    EXPECT_THAT(asked.answers(Language::english),
                ElementsAre("Draw a card.", "Decline. Deal 2 damage to your hero."));
    EXPECT_THAT(asked.answers(test::chinese),
                ElementsAre("抽一张牌。", "拒绝。对你的英雄造成2点伤害。"));
}

}  // namespace
}  // namespace cardhall::test
