#include "engine/games/duel/text/rules_text.hpp"

#include <gmock/gmock.h>

#include "engine/core/system.hpp"
#include "engine/games/duel/cards/pack.hpp"
#include "tests/engine/games/duel/worded_card.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {

using namespace duel;

namespace {

using testing::IsEmpty;

void expect_finished(const std::string& text, std::string_view about) {
    EXPECT_FALSE(text.empty()) << about;
    for (const std::string_view stray : {"{", "}", "text.", "  ", " .", " ,", ",,", "，。", "，，"})
        EXPECT_EQ(text.find(stray), std::string::npos) << text << "\n" << about;
}

constexpr std::array small_cases{
    TextCase{"StatFilter", on_creature,
             R"({"on": "played", "targets": [{"side": "enemy", "type": "creature",
             "attack": {"at_most": 3}}], "resolve": {"do": "exile", "target": "target"}})",
             "When played, exile an enemy creature with 3 or less attack.",
             "打出时，放逐一个攻击力不高于3的敌方生物。"},
    TextCase{"SeveralTraits", on_spell,
             R"({"on": "played", "resolve": {"do": "destroy", "target": {"type": "creature",
             "keyword": "guard", "health": {"at_least": 5}}}})",
             "Destroy all creatures with Guard and 5 or more health.",
             "消灭所有具有守护且生命值不低于5的生物。"},
    TextCase{"HandSize", on_spell,
             R"({"on": "played", "check": {"value": {"count": {"zone": "hand",
             "side": "friendly"}}, "at_most": 3}, "resolve": {"do": "draw"}})",
             "If you have 3 or fewer cards in hand, draw a card.",
             "如果你的手牌不多于3张，则抽一张牌。"},
    TextCase{"OneCardInEnemyPile", on_spell,
             R"({"on": "played", "check": {"any": {"zone": "graveyard", "side": "enemy",
             "type": "creature"}}, "resolve": {"do": "draw"}})",
             "If there is a creature in your opponent's graveyard, draw a card.",
             "如果对手墓地中有生物牌，则抽一张牌。"},
    TextCase{"Absence", on_spell,
             R"({"on": "played", "check": {"none": {"side": "friendly", "type": "creature"}},
             "resolve": {"do": "draw"}})",
             "If you control no creatures, draw a card.", "如果你没有控制生物，则抽一张牌。"},
    TextCase{"NegatedCount", on_spell,
             R"({"on": "played", "check": {"unless": {"value": {"count": {"side": "enemy",
             "type": "creature"}}, "at_least": 3}}, "resolve": {"do": "draw"}})",
             "If your opponent controls 2 or fewer creatures, draw a card.",
             "如果对手控制的生物不多于2个，则抽一张牌。"},
    TextCase{"CheckCoversEveryStep", on_spell,
             R"({"on": "played", "check": {"value": {"mana_of": "you"}, "at_least": 1},
             "resolve": [{"do": "draw"}, {"do": "armor", "amount": 2}]})",
             "If you have unspent mana, draw a card and gain 2 armor.",
             "如果你有剩余法力，则抽一张牌，并获得2点护甲。"},
    TextCase{"CardBeingPlayed", on_spell,
             R"({"on": "played", "targets": [{"link": "card", "side": "enemy"}],
             "resolve": {"do": "return_to_hand", "target": "target"}})",
             "Return a card that your opponent is playing to its owner's hand.",
             "将对手正在打出的一张牌移回拥有者的手牌。"},
    TextCase{"FriendlyCardMayBeStolen", on_spell,
             R"({"on": "played", "targets": [{"side": "friendly", "type": "creature"}],
             "resolve": {"do": "return_to_hand", "target": "target"}})",
             "Return a friendly creature to its owner's hand.", "将一个友方生物移回拥有者的手牌。"},
    TextCase{"ForEachInPile", on_creature,
             R"({"aura": "self", "attack": {"count": {"zone": "graveyard", "side": "friendly",
             "type": "creature"}}})",
             "This has +1 attack for each creature in your graveyard.",
             "你墓地中每有一张生物牌，本生物拥有+1攻击力。"},
    TextCase{"Loop", on_spell,
             R"({"on": "played", "resolve": {"do": "for_each", "target": {"side": "enemy",
             "type": "creature"}, "resolve": [{"do": "summon", "card": "imp"}, {"do": "freeze",
             "target": "each"}]}})",
             "For each enemy creature, summon a 1/1 Imp with Haste and freeze that creature.",
             "每有一个敌方生物，召唤一个1/1并具有疾行的小鬼，并冻结该生物。"},
    TextCase{"PronounAsObject", on_spell,
             R"({"on": "played", "targets": [{"side": "friendly", "type": "creature"}],
             "resolve": [{"do": "heal", "target": "target", "amount": 2}, {"do": "freeze",
             "target": "target"}]})",
             "Restore 2 health to a friendly creature and freeze it.",
             "为一个友方生物恢复2点生命值，并冻结它。"},
    TextCase{"SameCardsTwice", on_spell,
             R"({"on": "played", "resolve": [{"do": "damage", "target": {"side": "enemy",
             "type": "creature"}, "amount": 1}, {"do": "freeze", "target": {"side": "enemy",
             "type": "creature"}}]})",
             "Deal 1 damage to all enemy creatures and freeze them.",
             "对所有敌方生物造成1点伤害，并冻结它们。"},
    TextCase{"RandomFromPile", on_spell,
             R"({"on": "played", "resolve": {"do": "resurrect", "target": {"zone": "graveyard",
             "side": "friendly", "type": "creature", "pick": "random", "count": 2}}})",
             "Resurrect two random creatures from your graveyard.",
             "随机复活你墓地中的两张生物牌。"},
    TextCase{"BestOfSeveral", on_spell,
             R"({"on": "played", "resolve": {"do": "silence", "target": {"side": "enemy",
             "type": "creature", "pick": "highest_cost", "count": 2}}})",
             "Silence the two costliest enemy creatures.", "沉默费用最高的两个敌方生物。"},
    TextCase{"OpponentChooses", on_spell,
             R"({"on": "played", "resolve": {"do": "discard", "target": {"zone": "hand",
             "side": "friendly", "pick": "chosen", "chosen_by": "opponent"}}})",
             "Discard a card of your opponent's choice.", "弃掉由对手选择的一张牌。"},
    TextCase{"EitherAmount", on_spell,
             R"({"on": "played", "targets": [{"side": "enemy", "type": "creature"}],
             "resolve": {"do": "damage", "target": "target",
             "amount": {"when": {"any": {"is": "target", "frozen": true}}, "then": 6,
             "else": 3}}})",
             "Deal 3 damage to an enemy creature, or 6 if it is frozen.",
             "对一个敌方生物造成3点伤害；如果它已被冻结，则改为6点。"},
    TextCase{"Dealer", on_spell,
             R"({"on": "played", "targets": [{"side": "friendly", "type": "creature"},
             {"side": "enemy", "type": "creature"}], "resolve": {"do": "damage",
             "target": "second_target", "amount": {"attack_of": "target"}, "dealer": "target"}})",
             "A friendly creature deals damage equal to its attack to an enemy creature.",
             "一个友方生物对一个敌方生物造成等同于自身攻击力的伤害。"},
    TextCase{"Remembered", on_spell,
             R"({"on": "played", "resolve": [{"do": "remember",
             "amount": {"count": {"zone": "hand", "side": "friendly"}}, "as": "n"},
             {"do": "discard", "target": {"zone": "hand", "side": "friendly"}}, {"do": "draw",
             "count": {"remembered": "n"}}]})",
             "Let N be your hand size. Discard your hand. Draw N cards.",
             "将你的手牌数记为N。弃掉你的所有手牌。抽N张牌。"},
    TextCase{"Unknown", on_spell,
             R"({"on": "played", "targets": [{"side": "friendly", "type": "creature"}],
             "resolve": {"do": "buff", "target": "target", "attack": {"armor_of": "you"}}})",
             "Give a friendly creature +X attack, where X is your armor.",
             "使一个友方生物获得+X攻击力（X为你的护甲）。"},
    TextCase{"GiftWithAbility", on_spell,
             R"({"on": "played", "targets": [{"side": "friendly", "type": "creature"}],
             "resolve": [{"do": "buff", "target": "target", "attack": 1, "health": 1},
             {"do": "grant", "target": "target", "ability": {"on": "destroyed",
             "resolve": {"do": "draw"}}}]})",
             "Give a friendly creature +1/+1 and “When this dies, draw a card.”",
             "使一个友方生物获得+1/+1和“当本生物死亡时，抽一张牌。”"},
    TextCase{"Duration", on_spell,
             R"({"on": "played", "resolve": {"do": "buff", "target": {"side": "friendly",
             "type": "creature"}, "attack": 2, "duration": "this_turn"}})",
             "Give all friendly creatures +2 attack this turn.",
             "使所有友方生物在本回合内获得+2攻击力。"},
    TextCase{"Odds", on_spell,
             R"({"on": "played", "resolve": {"do": "random", "options": [{"weight": 3,
             "resolve": {"do": "draw"}}, {"do": "armor", "amount": 5}]}})",
             "Do one at random: draw a card (3 in 4); or gain 5 armor (1 in 4).",
             "随机执行一项：抽一张牌（几率3/4）；或获得5点护甲（几率1/4）。"},
    TextCase{"Delay", on_spell,
             R"({"on": "played", "targets": [{"side": "enemy", "type": "creature"}],
             "resolve": [{"do": "freeze", "target": "target"}, {"do": "delay",
             "ability": {"on": "phase_entered", "phase": "start", "resolve": {"do": "destroy",
             "target": "it"}}}]})",
             "Freeze an enemy creature. At the start of your next turn, destroy it.",
             "冻结一个敌方生物。在你的下个回合开始时，消灭它。"},
    TextCase{"EventAmount", on_creature,
             R"({"on": "damaged", "resolve": {"do": "damage", "target": "enemy_hero",
             "amount": "event_amount"}})",
             "Whenever this takes damage, deal that much damage to the enemy hero.",
             "每当本生物受到伤害时，对敌方英雄造成等量的伤害。"},
    TextCase{"Priority", on_creature,
             R"({"on": "linked", "of": {"side": "enemy", "type": "spell"}, "priority": -1,
             "resolve": {"do": "draw"}})",
             "Whenever your opponent casts a spell, draw a card. This acts before other abilities.",
             "每当对手施放一张法术牌时，抽一张牌。此效果优先结算。"},
    TextCase{"LessDamage", on_creature,
             R"({"before": "damaged", "of": "your_hero", "check": {"value": "event_amount",
             "at_least": 4}, "amount": {"sum": ["event_amount", -2]}})",
             "If your hero would take 4 or more damage, reduce that damage by 2.",
             "如果你的英雄将受到不低于4点的伤害，则该伤害减少2点。"},
    TextCase{"Activated", on_creature,
             R"({"activate": {"cost": 1, "extra_cost": {"sacrifice": {"type": "creature",
             "other": true}}}, "resolve": {"do": "destroy", "target": {"side": "enemy",
             "type": "weapon"}}})",
             "Use (1 mana, sacrifice another creature): destroy the enemy weapon.",
             "启动（1点法力，牺牲另一个生物）：摧毁敌方武器。"},
};

TEST_P(RulesTextOf, ReadsAsWritten) {
    const WordedCard card(GetParam().type, GetParam().abilities);
    EXPECT_EQ(card.text(Language::english), GetParam().english);
    EXPECT_EQ(card.text(test::chinese), GetParam().chinese);
}

INSTANTIATE_TEST_SUITE_P(Small, RulesTextOf, testing::ValuesIn(small_cases), name_of_text_case);

TEST(DuelRulesText, ANameThatLooksLikeAPlaceholderStaysText) {
    const WordedCard card(on_creature,
                          R"({"on": "entered", "of": {"card": "imp"}, "resolve": {"do": "draw"}})",
                          "{effect}");
    EXPECT_EQ(card.text(Language::english), "Whenever a {effect} enters play, draw a card.");
}

TEST(DuelRulesText, AGrantedAbilityIsNotSaidToBeOnTheCardThatGaveIt) {
    const WordedCard card(R"("type": "relic")", R"({"on": "played", "resolve": {"do": "grant",
        "target": {"type": "creature"}, "ability": {"on": "attacks", "resolve": {"do": "draw"}}}})");
    const Pool& pool = card.pool();
    const AbilityId granted = pool[pool[card.card().abilities[0]].resolve].ability;
    EXPECT_EQ(ability_text(pool, catalogue_of(test::chinese), granted),
              "每当本牌攻击时，抽一张牌。");
}

TEST(DuelRulesText, TheCoreSetIsWrittenInBothLanguages) {
    const std::vector packs{read_pack(assets_folder() / "packs" / "core")};
    const CompiledPool compiled = compile_pool(packs);
    ASSERT_THAT(compiled.problems, IsEmpty());
    const Pool& pool = *compiled.pool;
    ASSERT_GE(pool.card_ids().size(), 160U);
    for (const Language language : test::both_languages) {
        const Catalogue& catalogue = catalogue_of(language);
        for (const CardId id : pool.card_ids()) {
            const Definition& card = pool[id];
            expect_finished(card.noun.name.only_in(language), card.id);
            const RulesText text = rules_text(pool, catalogue, id);
            if (!card.keywords.empty()) expect_finished(text.keywords, card.id);
            if (!card.abilities.empty() || !card.extra_cost.empty())
                expect_finished(text.body, card.id);
            for (const AbilityId ability : card.abilities)
                expect_finished(ability_text(pool, catalogue, ability), card.id);
        }
    }
}

}  // namespace
}  // namespace cardhall::test
