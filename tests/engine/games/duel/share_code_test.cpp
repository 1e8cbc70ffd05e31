// Share codes, alone and among other text.

#include <gmock/gmock.h>

#include "engine/games/duel/decks/share_code.hpp"
#include "tests/engine/games/duel/deck_lists.hpp"

namespace cardhall::test {

using namespace duel;
using testing::HasSubstr;

TEST_F(DeckLists, AShareCodeSurvivesChatAndMail) {
    const DeckFile file = list_of("Beasts\nHero: Ysolde\n2 Quarry Ox\n1 Xorn").file;
    const std::string code = write_share_code(*pool, file, Language::english);
    for (const std::string& text :
         {code, "\n  " + code + " \r\n", code.substr(0, 20) + "\r\n" + code.substr(20),
          "Try this: `" + code + "`.", "### Beasts\n# 2x (4) Quarry Ox\n" + code + "\n# Have fun",
          "2 Quarry Ox\nXorn\n" + code}) {
        EXPECT_EQ(cards_of(text), "ox:2 xorn:1") << text;
        EXPECT_EQ(hero_of(text), "own/ysolde") << text;
        EXPECT_FALSE(list_of(text).lines.empty()) << text;
    }
    for (const std::string other : {"1 Quarry Ox\n", "Hero: Oakhart\n"})
        EXPECT_THAT(cards_of(other + code), HasSubstr("another deck than the list"));
}

TEST_F(DeckLists, AChangedOrCutShareCodeIsRefused) {
    const std::string code =
        write_share_code(*pool, list_of("2 Quarry Ox\n1 Xorn").file, Language::english);
    for (std::size_t at = code.find('.') + 1; at < code.size(); ++at) {
        std::string changed = code;
        changed[at] = changed[at] == 'A' ? 'B' : 'A';
        EXPECT_THAT(refusal_of(changed), HasSubstr("damaged or cut short")) << changed;
        EXPECT_THAT(refusal_of(code.substr(0, at)), HasSubstr("damaged or cut short")) << at;
    }
    EXPECT_THAT(refusal_of("DUEL2" + code.substr(5)), HasSubstr("newer Cardhall"));
}

TEST_F(DeckLists, AnOddlyNamedMissingCardStaysSoInACode) {
    DeckFile file{.missing = {{"", 2}, {"odd /#0a1b2c", 1}}};
    for (std::size_t length = 500; length < 540; ++length)
        file.missing[std::string(length, 'a')] = 1;
    EXPECT_EQ(
        read_share_code(*pool, write_share_code(*pool, file, Language::english)).value().missing,
        file.missing);
}

TEST_F(DeckLists, ACodeFromTheFirstVersionStillReads) {
    EXPECT_EQ(cards_of("DUEL1.QmVhc3RzAEBvZGQAAQHz_yhAb3duAAABF9W4AgE2jYtkiKo"), "ox:2 xorn:1");
}

}  // namespace cardhall::test
