// The faults of cards, sheets and deck lists reach a player in their own language.

#include <gmock/gmock.h>

#include "engine/games/duel/design/card_sheet.hpp"
#include "tests/engine/games/duel/deck_lists.hpp"
#include "tests/support/languages.hpp"
#include "tests/support/pattern.hpp"

namespace cardhall::test {

using namespace duel;
using testing::ElementsAre;

namespace {

std::vector<std::string> worded_in_chinese(std::span<const Error> errors) {
    std::vector<std::string> texts;
    texts.reserve(errors.size());
    for (const Error& error : errors) texts.push_back(catalogue_of(chinese).say(error));
    return texts;
}

}  // namespace

TEST(ErrorWording, ACardsFaultsAreInChineseButForTheWordsOfItsFile) {
    const CompiledPool compiled = compile_pool(std::array{pack_from_text("x", R"([
        {"id": "a", "name": "甲", "type": "spell", "cost": 1},
        {"id": "b", "name": "乙", "type": "creature", "cost": 1, "attack": 1, "health": 1, "form": "a"},
        {"id": "c", "name": "丙", "type": "spell", "cost": 1,
         "abilities": {"on": "played", "resolve": {"do": "destroy", "target": "each"}}}])")});
    EXPECT_THAT(
        worded_in_chinese(compiled.problems),
        ElementsAre(R"(x.json：第2行：[0]：法术需要一个带有 "on": "played" 的异能)",
                    "x.json：第3行：[1].form：“a”是法术，不能用在这里",
                    "x.json：第5行：[2].abilities.resolve.target：“each”须写在“for_each”之内"));
}

TEST(ErrorWording, ASheetsProblemsRemarksAndLossesAreInChinese) {
    const design::CardSheet sheet = design::read_card_sheet(
        {"我的卡牌\n标识,名称,费用\na,??,1\nb,乙,一"}, {}, *built_in_library().pool);
    EXPECT_THAT(worded_in_chinese(sheet.remarks), ElementsAre("第1行：“我的卡牌”被当作标题"));
    EXPECT_THAT(worded_in_chinese(sheet.losses),
                ElementsAre("第3行：name_zh：表格软件丢失了字符，存成了“??”，因此已将其略去；"
                            "请把表格存为“CSV UTF-8”"));
    ASSERT_EQ(sheet.problems.size(), 1U);
    EXPECT_EQ(sheet.problems[0].row, 4U);
    EXPECT_EQ(catalogue_of(chinese).say(sheet.problems[0].cause),
              "cost：“一”不是整数；请直接用数字书写");
}

TEST_F(DeckLists, FaultsAreWordedInChinese) {
    const DeckList list =
        read_deck_list(*pool, "2 采石场公牛\n冰川虾 x2\n99 盛夏之王", "甲").value();
    EXPECT_THAT(worded_in_chinese(list.file.unknown_cards),
                ElementsAre("甲：第2行：“冰川虾 x2”：未知的卡牌；最接近的是“冰川蟹”",
                            "甲：第3行：“99 盛夏之王”：张数超过了套牌的容量"));
    for (const char* refused : {" ", "{\\rtf1}", "2 冰川蟹\nDUEL1.AAAA"}) {
        EXPECT_THAT(catalogue_of(chinese).say(read_deck_list(*pool, refused).error()),
                    testing::Not(has_pattern("[A-Za-z]")));
    }
}

}  // namespace cardhall::test
