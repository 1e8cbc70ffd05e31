// A language that only the tests' assets have: one entry in the list, and a small catalogue.

#include <gmock/gmock.h>

#include "engine/games/duel/design/sheet_cells.hpp"
#include "engine/games/duel/text/rules_text.hpp"
#include "engine/module/options.hpp"
#include "tests/rig/rig.hpp"
#include "tests/support/games.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {
namespace {

constexpr Language polish{"pl"};

TEST(AThirdLanguage, IsPickedInTheSettingsAndKept) {
    const ScratchFolder kept;
    {
        Rig rig({.settings_folder = kept.path()});
        rig.click_through({"settings.title", "settings.language.3", "control.done"});
        EXPECT_EQ(rig.client().app().say("menu.practice"), "Trening");
        EXPECT_EQ(rig.client().app().say("menu.quit"), "Quit") << "what it lacks is in English";
    }
    const Rig again({.settings_folder = kept.path()});
    EXPECT_EQ(again.client().app().drawing.catalogue.language(), polish);
    EXPECT_EQ(language_for("pl_PL.UTF-8"), polish);
}

TEST(AThirdLanguage, CountsByItsOwnRules) {
    const std::map<int, std::string> expected{{0, "0 kart"},   {1, "1 karta"},  {2, "2 karty"},
                                              {5, "5 kart"},   {12, "12 kart"}, {21, "21 kart"},
                                              {22, "22 karty"}};
    for (const auto& [count, text] : expected)
        EXPECT_EQ(catalogue_of(polish).count("table.hand", count), text);
}

TEST(AThirdLanguage, NamesAndWordsACardInADuel) {
    const auto rig = Rig::at(R"("seats": [{"mana": 1, "hand": ["Ropucha"]}, {}])",
                             Rig::Options{.language = polish, .cards = R"([
        {"id": "toad", "name": {"en": "Toad", "pl": "Ropucha"}, "type": "creature", "cost": 1,
         "attack": 1, "health": 1, "keywords": "guard"}])"});
    const duel::Pool& pool = rig->model().pool;
    const duel::CardId toad = pool.called("own/toad").at(0);
    EXPECT_EQ(pool[toad].name(polish), "Ropucha");
    EXPECT_THAT(rules_text(pool, catalogue_of(polish), toad).keywords, testing::HasSubstr("Straż"));
    EXPECT_EQ(duel::design::column_called("name_pl")->language, polish);
}

TEST(AThirdLanguage, WordsErrors) {
    const Error error = checked_options(shipped_games().front(), {R"({"a":1})"}).error();
    EXPECT_EQ(catalogue_of(polish).say(on_line(3, error)),
              "wiersz 3: duel nie ma opcji a, tylko format");
}

}  // namespace
}  // namespace cardhall::test
