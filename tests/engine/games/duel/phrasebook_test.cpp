#include "engine/games/duel/text/phrasebook.hpp"

#include <gtest/gtest.h>

#include "tests/support/languages.hpp"

namespace cardhall::test {
namespace {

using duel::phrasing::Phrasebook;

TEST(Phrasebooks, GuessEnglishPluralsUnlessThePackGivesOne) {
    const Phrasebook english(catalogue_of(Language::english));
    for (const auto& [name, plural] : {std::pair{"Imp", "Imps"},
                                       {"Fox", "Foxes"},
                                       {"Witch", "Witches"},
                                       {"Fairy", "Fairies"},
                                       {"Monkey", "Monkeys"},
                                       {"y", "ys"}}) {
        EXPECT_EQ(english.plural(name, ""), plural);
        EXPECT_EQ(Phrasebook(catalogue_of(chinese)).plural(name, ""), name);
    }
    EXPECT_EQ(english.plural("Wolf", "Wolves"), "Wolves");
    EXPECT_EQ(Phrasebook(catalogue_of(chinese)).plural("狼", "Wolves"), "狼");
}

TEST(Phrasebooks, PutAnBeforeAnEnglishVowelSound) {
    const Phrasebook english(catalogue_of(Language::english));
    for (const char* noun : {"enemy", "Imp", "8/8 Giant", "80/1 Giant", "11/1 Giant", "18/1 Giant"})
        EXPECT_TRUE(english.takes_an(noun)) << noun;
    for (const char* noun : {"", "creature", "1/1 Imp", "110/1 Giant"})
        EXPECT_FALSE(english.takes_an(noun)) << noun;
}

TEST(Phrasebooks, TakeAnotherLanguagesGrammarFromItsCatalogue) {
    Catalogue catalogue(Language("pl"),
                        {{"text.grammar.capitals", "ż>Ż"},
                         {"text.grammar.plural_endings", "a>y"},
                         {"text.cards", "{digits} kart"},
                         {"text.cards.1", "kartę"},
                         {"text.cards.few", "{digits} karty"}},
                        {{"few", 2, 4, 10}});
    catalogue.fill_gaps_from(catalogue_of(Language::english));
    const Phrasebook polish(catalogue);
    EXPECT_EQ(polish.sentence("żaba"), "Żaba.");
    EXPECT_EQ(polish.plural("Ropucha", ""), "Ropuchy");
    EXPECT_EQ(polish.with_count("cards", "1"), "kartę");
    EXPECT_EQ(polish.with_count("cards", "3"), "3 karty");
    EXPECT_EQ(polish.with_count("cards", "5"), "5 kart");
    EXPECT_EQ(polish.with_count("cards", "2×N"), "2×N kart");
}

}  // namespace
}  // namespace cardhall::test
