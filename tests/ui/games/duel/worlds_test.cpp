// Making and choosing factions, keywords and formats in the window.
#include <gmock/gmock.h>

#include "engine/games/duel/text/names.hpp"
#include "engine/games/duel/text/rules_text.hpp"
#include "tests/rig/editor_scenes.hpp"
#include "ui/games/duel/art/notes.hpp"
#include "ui/games/duel/collection/own_cards.hpp"

namespace cardhall::test {
namespace {

struct InAWorld : testing::Test {
    [[nodiscard]] const ui::OwnCards& own() const { return ui::own_cards(rig.client().app()); }
    [[nodiscard]] const duel::Pool& pool() const { return *own().library->pool; }
    void click(std::initializer_list<std::string> landmarks) { rig.click_through(landmarks); }
    void make(const std::string& part, const std::string& name) {
        click({"world.open", "pick.new." + part});
        rig.type(name);
    }
    void make_small_format() {
        click({"menu.cards"});
        make("format", "Small");
        for (int press = 0; press < 2; ++press)
            click({"world.deck_size.less", "world.health.less"});
        click({"builder.save", "decks.back"});
    }

    Party party;
    Rig rig{party.for_rig({})};
};

TEST_F(InAWorld, AFactionAndAKeywordAreMadeAndPutOnACard) {
    click({"menu.cards"});
    make("keyword", "Parting Shot");
    click({"form.number.1", "editor.tab.2", "piece.when_it_dies", "piece.effect.damage",
           "node.damage.target", "pick.enemy_hero", "node.damage.amount", "pick.keyword_number",
           "editing.save", "decks.back", "workshop.new", "pick.creature"});
    rig.type("Kite");
    click({"form.faction", "pick.new"});
    rig.type("Gale");
    click({"world.swatch.6", "builder.save", "form.keywords"});
    rig.type("parting shot 3");
    click({"pick.parting_shot 3"});
    rig.key(SDLK_ESCAPE);
    click({"editing.save"});

    const duel::Definition& kite = pool()[pool().called("my_cards/kite").at(0)];
    EXPECT_EQ(pool()[kite.faction].id, "gale");
    EXPECT_EQ(pool()[kite.faction].colour, 0x148c9cU);
    ASSERT_EQ(kite.keywords.size(), 1);
    EXPECT_EQ(keyword_reminder(pool(), catalogue_of(Language::english), *kite.keywords.begin()),
              "When this dies, deal 3 damage to the enemy hero.");

    click({"decks.back", "world.open", "pick.faction.gale", "world.swatch.0", "builder.save"});
    EXPECT_EQ(pool().factions.back().colour, 0xb02c3cU);
}

TEST_F(InAWorld, ThePaletteAimsAtTheEnemyHeroByName) {
    click({"menu.cards"});
    make("keyword", "Parting Shot");
    click({"editor.tab.2", "piece.when_it_dies", "piece.effect.damage"});
    rig.key(SDLK_f, KMOD_CTRL);
    rig.type("enemy hero");
    rig.key(SDLK_RETURN);
    click({"editing.save"});
    const auto made =
        std::ranges::find(pool().keywords, "my_cards/parting_shot", &duel::KeywordDefinition::id);
    const duel::CardView card{
        .id = pool().called("Quarry Ox").at(0),
        .keywords = {static_cast<duel::Keyword>(made - pool().keywords.begin())}};
    const std::vector<ui::Note> notes =
        ui::notes_on_words(pool(), catalogue_of(Language::english), card);
    ASSERT_EQ(notes.size(), 1U);
    EXPECT_EQ(notes[0].heading, "Parting Shot");
    EXPECT_EQ(notes[0].text, "When this dies, deal 1 damage to the enemy hero.");
}

TEST_F(InAWorld, PracticeIsPlayedInAFormat) {
    make_small_format();
    click({"menu.practice", "decks.format.more"});
    rig.await_screen();
    EXPECT_EQ(own().in_format->pool->format.id, "my_cards/small");
    EXPECT_EQ(
        format_differences(pool(), catalogue_of(Language::english), own().in_format->pool->format),
        "decks of 28 cards; heroes with 28 health");
    click({"decks.start.practice"});
    rig.settle();
    for (const duel::SideView& side : rig.model().view().board.sides) {
        EXPECT_EQ(side.hero.at(0).health, 28);
        EXPECT_EQ(side.deck + side.hand.size(), 28U);
    }
}

TEST_F(InAWorld, ADeckIsBuiltForAFormatAndOfferedOnlyThere) {
    make_small_format();
    click({"menu.decks", "shelf.new", "hero.core/brannoch", "builder.format",
           "pick.format.my_cards/small", "builder.fill", "builder.save"});
    ASSERT_EQ(own().library->saved.size(), 1U);
    const duel::DeckFile saved = own().library->saved.front();
    EXPECT_EQ(saved.format, "my_cards/small");
    EXPECT_EQ(saved.deck.cards.size(), 28U);
    EXPECT_TRUE(own().deck_called("saved/" + saved.id));
    click({"decks.back", "menu.practice", "decks.format.less"});
    rig.await_screen();
    EXPECT_FALSE(own().deck_called("saved/" + saved.id));
}

TEST_F(InAWorld, ATableHasAFormatThatItsGuestNeverHad) {
    make_small_format();
    for (const char* landmark : {"menu.host", "host.open", "tables.open",
                                 "options.duel.format.more", "plan.open.confirm", "tables.ready"})
        party.click(rig, landmark);
    Attendee& guest = party.join("Bo");
    party.await(rig, [&] { return !guest.room.view->tables.empty(); });
    party.seat(guest, guest.room.view->tables.front().id);
    party.await(rig, [&] { return !guest.packs.empty() && guest.packs.back().is_over; });
    guest.ask(request::Ready{});
    party.await(rig, [&] {
        return rig.client().table() != nullptr && !rig.model().view().board[Seat{1}].hero.empty();
    });
    for (const duel::SideView& side : rig.model().view().board.sides)
        EXPECT_EQ(side.hero.at(0).health, 28);
}

}  // namespace
}  // namespace cardhall::test
