// Which cards go on paper, and what they say there.

#include <gmock/gmock.h>

#include <algorithm>

#include "engine/core/system.hpp"
#include "engine/games/duel/library/library.hpp"
#include "engine/text/languages.hpp"
#include "ui/games/duel/print/paper.hpp"
#include "ui/games/duel/print/paper_faces.hpp"
#include "ui/games/duel/print/print_run.hpp"
#include "ui/gfx/text_layout.hpp"

namespace cardhall::test {
namespace {

namespace print = ui::print;

struct OnPaper : testing::Test {
    [[nodiscard]] duel::CardId id(std::string_view name) const { return pool.called(name).at(0); }

    /// All of the rules that show, which must be at 6 points or more and within their places.
    [[nodiscard]] std::string shown(const std::vector<print::CardText>& cards) const {
        std::string text;
        for (const print::CardText& card : cards) {
            const auto& [spans, place] = card.rules;
            const ui::TextLayout layout = lay_out(*fonts, spans, place.style, place.box.size());
            EXPECT_TRUE(layout.fits);
            EXPECT_GE(layout.font_size, 25);
            for (const ui::Span& span : spans) text += span.text;
        }
        return text;
    }

    const duel::Library library = duel::Library::load(assets_folder(), std::nullopt).value();
    const duel::Pool& pool = *library.pool;
    const Catalogue& english = catalogue_of(Language::english);
    const std::unique_ptr<ui::Fonts> fonts = ui::Fonts::load(assets_folder()).value();
};

TEST_F(OnPaper, ADeckHasItsHeroItsCopiesAndWhatTheyMake) {
    const duel::CardId tadpole = id("Pond Tadpole");
    const duel::DeckFile file{.deck = {id("core/oakhart"), {tadpole, tadpole}}};
    EXPECT_THAT(
        print::run_of_deck(library.pool, file).value().cards,
        testing::ElementsAre(id("core/oakhart"), id("core/sow"), tadpole, tadpole,
                             id("core/sprout"), id("core/reed_bullfrog"), id("core/spark")));
}

TEST_F(OnPaper, ADeckThatIsEmptyOrLacksACardIsRefused) {
    EXPECT_FALSE(print::run_of_deck(library.pool, {}));
    duel::DeckFile file = library.starters.front();
    file.missing["Wyrm of Nowhere"] = 1;
    const auto run = print::run_of_deck(library.pool, file);
    ASSERT_FALSE(run);
    EXPECT_THAT(english.say(run.error()), testing::HasSubstr("Wyrm of Nowhere"));
}

TEST_F(OnPaper, EveryBuiltInCardHasAllItsRulesOnOneCardAndItsKeywordsExplained) {
    print::PrintRun run = print::run_of_pack(library.pool, "core").value();
    std::ranges::copy(print::run_of_pack(library.pool, "tinkers").value().cards,
                      std::back_inserter(run.cards));
    EXPECT_THAT(run.cards, testing::UnorderedElementsAreArray(pool.card_ids()));
    for (const ListedLanguage& listed : languages()) {
        const Catalogue& catalogue = catalogue_of(listed.language);
        ui::FaceSpecs specs(pool, catalogue);
        for (const duel::CardId card : run.cards) {
            SCOPED_TRACE(pool[card].id);
            const ui::FaceSpec& spec = specs.spec(card);
            const auto texts = print::fit_text(
                *fonts, catalogue, spec,
                reminders_for(pool, catalogue, card, pool[card].keywords, pool[card].rules));
            ASSERT_EQ(texts.size(), 1U);
            std::string rules;
            for (const ui::Span& span : spec.rules) rules += span.text;
            EXPECT_EQ(shown(texts), rules);
            EXPECT_GE(texts[0].rules.place.style.size, 34) << "8 points";
            // Each reminder is a name and an explanation.
            EXPECT_GE(std::ssize(texts[0].reminders.spans),
                      2 * static_cast<int>(pool[card].keywords.size()));
        }
    }
}

TEST_F(OnPaper, LongerRulesTakeThePicturesRoomAndThenMoreCards) {
    for (const std::string sentence :
         {"Draw a card, then discard one. ", "抽一张牌，然后弃一张牌。"}) {
        std::vector<ui::Design> designs;
        std::size_t most_cards = 0;
        for (const int count : {1, 2, 4, 5, 6, 7, 12, 90}) {
            std::string rules;
            for (int i = 0; i < count; ++i) rules += sentence;
            const auto texts = print::fit_text(*fonts, english, {.rules = {{rules}}}, {});
            EXPECT_EQ(shown(texts), rules);
            designs.push_back(texts.front().design);
            most_cards = texts.size();
        }
        EXPECT_TRUE(std::ranges::is_sorted(designs));
        EXPECT_THAT(designs, testing::Contains(ui::Design::wordy_large_card));
        EXPECT_GT(most_cards, 2U);
    }
}

TEST_F(OnPaper, ACardHasAPlainBorderAllRoundThatNoGemReachesInto) {
    const auto glyphs = ui::Glyphs::load(assets_folder()).value();
    const ui::Image image =
        print::PaperFaces(pool, english, *fonts, *glyphs).paint(id("core/briar")).at(0);
    ASSERT_EQ(image.size(), print::card_pixels);
    constexpr int millimetre = 12;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const ui::Colour colour = ui::unpack(image.get(x, y));
            ASSERT_EQ(colour.alpha, 1);
            if (std::min({x, y, image.width - 1 - x, image.height - 1 - y}) >= millimetre) continue;
            ASSERT_LT(std::max({colour.red, colour.green, colour.blue}), 0.06F) << x << ',' << y;
        }
    }
}

}  // namespace
}  // namespace cardhall::test
