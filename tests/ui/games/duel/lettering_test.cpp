#include <gmock/gmock.h>

#include <set>
#include "engine/core/unicode.hpp"
#include "tests/rig/rig.hpp"
#include "tests/rig/text_checks.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {
namespace {

class Lettering : public testing::TestWithParam<Language> {
protected:
    Rig rig{{.language = GetParam()}};
    const ui::AppContext& app = rig.client().app();
    const ui::Fonts& fonts = app.drawing.canvas.fonts();

    std::set<char32_t> checked;

    void expect_glyphs_for(const std::string& text) {
        for (const char32_t character : decode_utf8(text)) {
            if (!checked.insert(character).second) continue;
            for (const ui::Font font : {ui::Font::title, ui::Font::rules, ui::Font::rules_bold,
                                        ui::Font::menu, ui::Font::menu_bold})
                EXPECT_TRUE(character == U'\n' || has_glyph(fonts, font, character))
                    << encode_utf8({&character, 1}) << " in " << text;
        }
    }
};

TEST_P(Lettering, EveryCardsTextFitsItsBoxAtEverySizeWithNoMissingGlyph) {
    const duel::Pool& pool = *ui::own_cards(app).library->pool;
    ui::DuelFaces faces(pool, app.drawing);
    for (std::size_t index = 1; index < pool.cards.size(); ++index) {
        const auto card = static_cast<duel::CardId>(index);
        const auto in_hand = [](std::size_t count) {
            return ui::layout::in_row(duel::Zone::hand, ui::layout::Edge::near, 0, count).size;
        };
        for (const ui::Size size :
             {in_hand(10), in_hand(7), in_hand(1), ui::layout::in_dialog(0, 10).size,
              ui::layout::chain_card, ui::zoomed_card_size}) {
            const ui::FaceSpec& spec = faces.spec(card);
            EXPECT_TRUE(text_fits(fonts, spec, size)) << spec.name << " at " << size.width;
        }
        const ui::FaceSpec& spec = faces.spec(card);
        expect_glyphs_for(spec.name + spec.type_line);
        for (const ui::Span& span : spec.rules) expect_glyphs_for(span.text);
    }
}

TEST_P(Lettering, NoSentenceOrDeckLacksAGlyph) {
    for (const auto& [key, pattern] : app.drawing.catalogue.patterns()) expect_glyphs_for(pattern);
    for (const duel::DeckFile& deck : ui::own_cards(app).decks)
        expect_glyphs_for(deck.name.in(GetParam()) + deck.about.in(GetParam()));
    expect_glyphs_for("◀▶×−…·♣♦♥♠");
}

INSTANTIATE_TEST_SUITE_P(Languages, Lettering, testing::ValuesIn(test::both_languages));

}  // namespace
}  // namespace cardhall::test
