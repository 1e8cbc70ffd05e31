// The editor's graph and palette, in the window.

#include <gmock/gmock.h>

#include "engine/core/files.hpp"
#include "engine/games/duel/design/node_places.hpp"
#include "engine/games/duel/text/rules_text.hpp"
#include "tests/rig/rig.hpp"

namespace cardhall::test {
namespace {

struct InTheGraph : testing::Test {
    InTheGraph() {
        click({"menu.cards", "workshop.new", "pick.creature"});
        rig.type("Newt");
        click({"editor.tab.2"});
    }

    void click(std::initializer_list<std::string> landmarks) { rig.click_through(landmarks); }
    void enter(const std::string& text) {
        rig.type(text);
        rig.key(SDLK_RETURN);
        rig.await_screen();
    }
    void search(const std::string& text) {
        rig.key(SDLK_f, KMOD_CTRL);
        rig.await_screen();
        rig.key(SDLK_a, KMOD_CTRL);
        rig.type(text);
        rig.await_screen();
    }
    [[nodiscard]] std::string saved_rules() {
        click({"editing.save"});
        rig.await_screen();
        const duel::Pool& pool = *ui::own_cards(rig.client().app()).library->pool;
        const auto cards = pool.called("my_cards/newt");
        return cards.empty()
                   ? ""
                   : rules_text(pool, rig.client().app().drawing.catalogue, cards[0]).body;
    }
    [[nodiscard]] std::string stored_card() const {
        return read_file(rig.data().path() / "packs/my_cards/cards.json", mebibyte).value();
    }
    /// From the card's own node, which is never moved here.
    [[nodiscard]] ui::Point place_of(const std::string& node) {
        rig.await_screen();
        return rig.where(node) - rig.where("node.card");
    }
    void move_node(const std::string& node, ui::Point way) {
        rig.await_screen();
        rig.drag(rig.where(node), rig.where(node) + way);
        rig.await_screen();
    }

    Rig rig{{}};
};

TEST_F(InTheGraph, APaletteClickFillsTheFieldThatTheStatusLineNames) {
    click({"piece.when_it_dies", "piece.effect.damage", "palette.what", "piece.effect.heal",
           "piece.friendly_creatures"});
    // The heal is whole, and its selector is selected. The damage still needs its target.
    click({"node.trigger", "piece.enemy_creatures"});
    EXPECT_THAT(saved_rules(),
                testing::AllOf(testing::StartsWith("When this dies, deal 1 damage to"),
                               testing::ContainsRegex("damage to [a-z]+ enemy creature")));
}

TEST_F(InTheGraph, TheSearchKeepsTheKeyboardAndLetsUndoThrough) {
    click({"palette.search"});
    enter("when this dies");
    enter("no such node");
    EXPECT_EQ(rig.client().app().widget_state.typed_in(), "palette.search");
    search("mill");
    click({"piece.effect.mill"});
    rig.await_screen();
    enter("");
    rig.key(SDLK_z, KMOD_CTRL);
    EXPECT_FALSE(rig.shows("node.mill"));
    enter("draw");
    EXPECT_EQ(saved_rules(), "When this dies, draw a card.");
}

TEST_F(InTheGraph, TheSearchReadsHelpFieldsAndWordsInBothLanguages) {
    for (const char* hand : {"hand", "手牌"}) {
        search(hand);
        EXPECT_TRUE(rig.shows("piece.effect.return_to_hand")) << hand;
        EXPECT_TRUE(rig.shows("piece.your_hand")) << hand;
        search(std::string(hand) + " discard");
        EXPECT_TRUE(rig.shows("piece.effect.discard")) << hand;
        search(std::string(hand) + " which");
        EXPECT_TRUE(rig.shows("piece.cards.cards")) << hand;
        search(std::string(hand) + " heal restores");
        EXPECT_FALSE(rig.shows("piece.effect.heal")) << hand;
    }
}

TEST_F(InTheGraph, AnEffectAimsAtItsAbilitysTargetUntilItIsGivenAnother) {
    click({"piece.when_played_at", "piece.effect.damage"});
    EXPECT_EQ(saved_rules(), "When played, deal 1 damage to a character.");
    click({"piece.effect.heal", "palette.who", "piece.random_friendly_creature"});
    EXPECT_THAT(saved_rules(), testing::HasSubstr("health to a random friendly creature"));
}

TEST_F(InTheGraph, AnEffectThatCannotReachTheTargetAsksForOne) {
    click({"piece.when_played_at"});
    search("counter");
    enter("");
    EXPECT_TRUE(rig.shows("node.counter"));
    EXPECT_TRUE(rig.shows("editor.flaw"));
}

TEST_F(InTheGraph, ATargetThatComesLaterIsTakenByTheEffectsThatWait) {
    click({"piece.ability.play", "piece.effect.damage", "node.play.targets", "pick.creatures"});
    EXPECT_EQ(saved_rules(), "When played, deal 1 damage to a creature.");
}

TEST_F(InTheGraph, OnlyAFieldThatTakesSeveralHasAListThatStaysOpen) {
    click({"piece.when_played_at", "piece.effect.destroy", "node.cards.side"});
    rig.await_screen();
    EXPECT_FALSE(rig.shows("picker.done"));
    click({"pick.enemy", "node.cards.type", "pick.character", "pick.creature", "pick.relic",
           "picker.done"});
    EXPECT_THAT(saved_rules(), testing::HasSubstr("creature or relic"));
}

TEST_F(InTheGraph, AMovedNodeStaysThroughEditsUndoAndReopening) {
    click({"piece.when_it_dies", "piece.effect.damage", "node.damage.target", "pick.enemy_hero"});
    const ui::Point usual = place_of("node.damage");
    move_node("node.damage", {200, 250});
    const ui::Point put = place_of("node.damage");
    EXPECT_EQ(put, (usual + ui::Point{200, 250}));

    click({"palette.what", "piece.effect.heal", "node.heal.target", "pick.your_hero",
           "node.damage.menu", "pick.later"});
    move_node("node.trigger", {0, 60});
    EXPECT_EQ(place_of("node.damage"), put);
    click({"editing.undo"});
    EXPECT_EQ(place_of("node.damage"), put);

    ASSERT_NE(saved_rules(), "");
    const std::string json = stored_card();
    // A move alone needs no saving.
    move_node("node.damage", {40, 0});
    const auto reopen = [&] {
        click({"decks.back", "tile.my_cards/newt", "pick.edit", "editor.tab.2"});
    };
    reopen();
    EXPECT_EQ(place_of("node.damage"), (put + ui::Point{40, 0}));
    EXPECT_EQ(stored_card(), json);

    click({"graph.tidy"});
    EXPECT_EQ(place_of("node.damage").x, usual.x);
    EXPECT_THAT(duel::design::read_node_places(rig.data().path(), "my_cards/newt"),
                testing::IsEmpty());
    rig.data().write(
        "node_places.json",
        R"({"my_cards/newt": {"card": [1], "card/abilities.0.trigger": [9999999999, "x"]}})");
    reopen();
    EXPECT_EQ(place_of("node.damage").x, usual.x);
}

}  // namespace
}  // namespace cardhall::test
