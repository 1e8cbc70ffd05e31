// Making cards and decks in the window.

#include <gmock/gmock.h>

#include "engine/core/json_layout.hpp"
#include "engine/core/system.hpp"
#include "engine/games/duel/decks/share_code.hpp"
#include "engine/games/duel/design/pack_files.hpp"
#include "engine/games/duel/design/presets.hpp"
#include "engine/games/duel/text/rules_text.hpp"
#include "engine/replays/file_start.hpp"
#include "tests/rig/editor_scenes.hpp"
#include "tests/rig/hands.hpp"
#include "tests/rig/sdl_events.hpp"
#include "tests/support/languages.hpp"
#include "tests/support/pictures.hpp"
#include "ui/games/duel/editor/editor_context.hpp"
#include "ui/platform/clipboard.hpp"

namespace cardhall::test {
namespace {

using testing::HasSubstr;

struct InTheEditors : testing::Test {
    [[nodiscard]] const duel::Library& library() const {
        return *ui::own_cards(rig.client().app()).library;
    }
    [[nodiscard]] const duel::Definition& card(std::string_view id) const {
        duel::CardId found{};
        EXPECT_TRUE(library().pool->find(id, found)) << id;
        return (*library().pool)[found];
    }
    [[nodiscard]] std::string rules_of(std::string_view id) const {
        return rules_text(*library().pool, rig.client().app().drawing.catalogue,
                          library().pool->called(id).at(0))
            .body;
    }
    [[nodiscard]] std::string stored(const Path& name) const {
        return read_file(rig.data().path() / name, mebibyte).value_or("");
    }
    [[nodiscard]] bool can_press(const std::string& landmark) const {
        return rig.shows(landmark) &&
               rig.client().app().widget_state.find(landmark)->use != ui::WidgetState::Use::look;
    }
    void click(std::initializer_list<std::string> landmarks) { rig.click_through(landmarks); }
    void drag(const std::string& from, ui::Point to) {
        rig.drag(rig.where(from), to);
        rig.await_screen();
    }
    void drop(const Path& name, std::string_view bytes) {
        rig.send(file_dropped(rig.data().write(name, bytes).string()));
        rig.await_screen();
    }
    void enter(const std::string& text) {
        rig.type(text);
        rig.key(SDLK_RETURN);
    }
    void close_window() {
        SDL_Event closing{};
        closing.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_CLOSE};
        rig.send(closing);
        rig.send({.type = SDL_QUIT});
        rig.await_screen();
    }
    void start_card(const std::string& kind, const std::string& name) {
        click({"menu.cards", "workshop.new", "pick." + kind});
        rig.type(name);
    }

    const Snap no_snap = [](Rig&, std::string_view) {};
    Party party;
    Rig rig{party.for_rig({.cards = pack_of_toads(3)})};
};

TEST_F(InTheEditors, ANewUserMakesACardTriesItAndPlaysItAgainstAGuestWhoNeverHadThePack) {
    make_the_wisp(rig, no_snap);
    try_the_wisp(rig, no_snap);
    // Of two dummies with 2 health and an ogre with 7, one is hit. Five cards were in the hand.
    const auto& board = rig.model().view().board;
    int enemy_health = 0;
    for (const duel::CardView& one : board[Seat{1}].battlefield) enemy_health += one.health;
    EXPECT_EQ(enemy_health, 9);
    const bool has_killed = board[Seat{1}].battlefield.size() == 3;
    EXPECT_EQ(board[Seat{0}].hand.size(), has_killed ? 4U : 3U);
    EXPECT_FALSE(std::filesystem::exists(rig.data().path() / "journals"));

    put_the_wisp_in_a_deck(rig, no_snap);
    EXPECT_EQ(
        rules_of(wisp_id),
        "When this dies, deal 2 damage to a random enemy creature. If that kills it, draw a card.");
    EXPECT_THAT(stored("packs/my_cards/cards.json"), HasSubstr(R"(
      "id": "vengeful_wisp", "name": {"en": "Vengeful Wisp", "zh-CN": "复仇幽光"},)"));
    ASSERT_EQ(library().saved.size(), 1U);
    EXPECT_EQ(
        std::ranges::count(library().saved[0].deck.cards, library().pool->called(wisp_id).at(0)),
        2);

    const Attendee& guest = play_the_wisp(rig, party, no_snap);
    EXPECT_THAT(guest.games->packs().installed(), testing::SizeIs(built_in_packs));
    party.await(rig, [&] {
        return std::ranges::any_of(guest.events, [](const RawJson& event) {
            return event.text.find(wisp_id) != std::string::npos;
        });
    });
}

TEST_F(InTheEditors, LinksAreDraggedAndUndone) {
    start_card("spell", "Gust");
    click({"editor.tab.2", "palette.what"});
    drag("piece.effect.heal", {700, 400});
    EXPECT_TRUE(rig.shows("node.heal"));
    // It is loose, so the ability still lacks its effect.
    click({"editing.save"});
    EXPECT_EQ(stored("packs/my_cards/cards.json"), "");
    drag("node.play.resolve.socket", rig.where("node.heal"));
    click({"node.heal.target", "pick.your_hero", "node.heal.amount"});
    enter("12");
    drag("piece.effect.damage", rig.where("node.play.resolve"));
    click({"node.damage.target", "pick.enemy_hero", "node.damage.menu", "pick.earlier",
           "editing.save"});
    EXPECT_EQ(rules_of("my_cards/gust"),
              "Deal 1 damage to the enemy hero. Restore 12 health to your hero.");

    drag("node.damage.socket", {900, 550});
    click({"editing.save"});
    EXPECT_EQ(rules_of("my_cards/gust"), "Restore 12 health to your hero.");
    rig.key(SDLK_z, KMOD_CTRL);
    click({"node.heal"});
    rig.key(SDLK_DELETE);
    rig.key(SDLK_z, KMOD_CTRL);
    rig.key(SDLK_y, KMOD_CTRL);
    rig.key(SDLK_s, KMOD_CTRL);
    EXPECT_EQ(rules_of("my_cards/gust"), "Deal 1 damage to the enemy hero.");
}

TEST_F(InTheEditors, TheGraphPansAndZooms) {
    start_card("spell", "Gust");
    click({"editor.tab.2"});
    const ui::Rect before = rig.client().app().widget_state.find("node.play")->rect;
    rig.drag({800, 400}, {900, 450});
    rig.await_screen();
    EXPECT_EQ(rig.where("node.play"), (before.centre() + ui::Point{100, 50}));
    click({"graph.out", "graph.out"});
    EXPECT_NEAR(rig.client().app().widget_state.find("node.play")->rect.width, before.width * 0.8F,
                1);
    click({"graph.fit"});
    EXPECT_EQ(rig.client().app().widget_state.find("node.play")->rect, before);
}

TEST_F(InTheEditors, EveryPieceOfThePaletteHasAWordInEachLanguage) {
    for (const Language language : both_languages) {
        const Catalogue& catalogue = catalogue_of(language);
        for (const ui::editor::Piece& piece : ui::editor::pieces(catalogue))
            EXPECT_THAT(piece.label + piece.help, testing::Not(HasSubstr("design."))) << piece.id;
    }
    const Catalogue& chinese = catalogue_of(test::chinese);
    const auto is_chinese = [](const std::string& text) {
        return !text.empty() && (text.front() & 0x80) != 0;
    };
    for (const duel::design::Shape& shape : duel::design::shapes()) {
        EXPECT_TRUE(is_chinese(ui::editor::shape_label(chinese, shape))) << shape.name;
        for (const duel::design::Field& field : shape.fields) {
            EXPECT_TRUE(is_chinese(ui::editor::field_label(chinese, shape, field.name)))
                << field.name;
            for (const std::string_view word : field.words)
                EXPECT_TRUE(is_chinese(ui::editor::word_label(chinese, field.name, word)))
                    << field.name << ' ' << word;
        }
    }
}

TEST_F(InTheEditors, AHeroGetsAPowerThatIsMadeFromItsForm) {
    start_card("hero", "Old Heron");
    click({"form.power", "pick.new"});
    rig.type("Peck");
    click({"editor.tab.2", "palette.what", "piece.effect.damage", "node.damage.target",
           "pick.enemy_hero", "editing.save", "decks.back", "editing.save"});
    EXPECT_EQ((*library().pool)[card("my_cards/old_heron").power].id, "my_cards/peck");
}

TEST_F(InTheEditors, ANewTribeAndPackAndAPictureOfOnesOwnAreSavedWithTheCard) {
    start_card("creature", "Newt");
    click({"form.tribe"});
    enter("Marsh Folk");
    drop("me.png", Png().bytes());
    click({"editor.tab.0", "form.keyword.venom", "form.pack"});
    enter("The Marsh");
    click({"editing.save"});
    const duel::Definition& newt = card("the_marsh/newt");
    EXPECT_EQ((*library().pool)[newt.tribes[0]].noun.name.in(Language::english), "Marsh Folk");
    EXPECT_EQ(newt.keywords, duel::Keywords{duel::Keyword::venom});
    EXPECT_THAT(newt.art.image, HasSubstr("the_marsh"));
    EXPECT_EQ(read_file(newt.art.image, mebibyte).value_or(""), Png().bytes());
}

TEST_F(InTheEditors, ACopyOfACoreCardStillNamesTheCoreTokens) {
    click({"menu.cards", "collection.search"});
    rig.type("pond tadpole");
    click({"tile.core/pond_tadpole", "pick.copy", "editing.save"});
    EXPECT_EQ(rules_of("my_cards/pond_tadpole_ii"), rules_of("core/pond_tadpole"));
}

TEST_F(InTheEditors, ClosingWithUnsavedWorkAsks) {
    start_card("creature", "Newt");
    click({"editor.try"});
    close_window();
    EXPECT_FALSE(rig.client().wants_to_quit());
    click({"editing.stay", "decks.back", "editing.discard", "workshop.new", "pick.relic"});
    rig.type("Urn");
    close_window();
    click({"editing.save"});
    EXPECT_TRUE(rig.client().wants_to_quit());
    EXPECT_THAT(stored("packs/my_cards/cards.json"),
                testing::AllOf(HasSubstr("Urn"), testing::Not(HasSubstr("Newt"))));
}

TEST_F(InTheEditors, ClosingTheWindowAsksAboutEachCardThatIsOpen) {
    start_card("creature", "Newt");
    click({"form.form", "pick.new"});
    rig.type("Eft");
    close_window();
    click({"editing.discard"});
    EXPECT_FALSE(rig.client().wants_to_quit());
    click({"editing.save"});
    EXPECT_TRUE(rig.client().wants_to_quit());
    EXPECT_THAT(stored("packs/my_cards/cards.json"), HasSubstr("Newt"));
}

TEST_F(InTheEditors, TheSheetChangesManyCardsAtOnce) {
    click({"menu.cards", "pack.own", "tile.own/toad0", "picker.outside", "workshop.sheet",
           "sheet.tick.own/toad1", "sheet.cost.more", "sheet.2.health"});
    rig.key(SDLK_a, KMOD_CTRL);
    rig.type("17");
    click({"editing.save"});
    EXPECT_EQ(card("own/toad0").cost, 2);
    EXPECT_EQ(card("own/toad1").cost, 1);
    EXPECT_EQ(card("own/toad2").cost, 2);
    EXPECT_EQ(card("own/toad2").health, 17);
}

TEST_F(InTheEditors, APackIsExportedTurnedOffAndInstalledByADrop) {
    click({"menu.cards", "pack.own", "workshop.export", "pick.pack", "control.close",
           "pack.own.switch"});
    EXPECT_THAT(library().pool->called("own/toad0"), testing::IsEmpty());
    click({"decks.back"});
    drop("from a friend", stored("exports/own.cardpack"));
    click({"workshop.replace", "tile.own/toad0"});
    EXPECT_NE(stored("replaced/own/cards.json"), "");
}

TEST_F(InTheEditors, AnEditOnDiskIsPickedUpAndABrokenOneIsShown) {
    click({"menu.cards", "pack.own"});
    rig.data().write("packs/own/cards.json", pack_of_toads(4));
    party.await(rig, "tile.own/toad3");
    rig.data().write("packs/own/cards.json", "[{");
    click({"pack.own.problems", "control.close", "tile.own/toad3"});
    EXPECT_EQ(library().find_pack("own")->standing, duel::PackStanding::held_back);
}

TEST_F(InTheEditors, AWrongSheetChangesNothingAndOneFromWindowsAsksForItsEncoding) {
    drop("newts.csv", "name,type,cost,attack,health\nNewt,creature,1,1,1\nEft,creature,one,1,1\n");
    click({"control.close"});
    EXPECT_EQ(library().find_pack("newts"), nullptr);
    drop("newts.csv", "name;type;cost;attack;health\r\nTriton Cr\xEAt\xE9;creature;1;1;1\r\n");
    click({"pick.windows-1252", "workshop.import.confirm"});
    EXPECT_THAT(library().pool->called("Triton Crêté"), testing::SizeIs(1));
    drop("newts.csv", "name;type;cost;attack;health\r\n\xAF\xF3\xB3w;creature;1;1;1\r\n");
    click({"pick.windows-1250", "workshop.import.confirm"});
    EXPECT_THAT(library().pool->called("Żółw"), testing::SizeIs(1));
    // GBK, with the headings and the type in Chinese.
    drop("newts.csv",
         "\xC3\xFB\xB3\xC6,\xC0\xE0\xD0\xCD,\xB7\xD1\xD3\xC3,\xB9\xA5\xBB\xF7,\xC9\xFA\xC3\xFC\r\n"
         "\xC0\xCF\xC5\xA3,\xC9\xFA\xCE\xEF,1,1,1\r\n");
    click({"workshop.other_encoding", "pick.gbk", "workshop.import.confirm"});
    EXPECT_THAT(library().pool->called("老牛"), testing::SizeIs(1));
}

TEST_F(InTheEditors, ADeckListAsksForItsEncodingOnlyIfThatIsNotCertain) {
    drop("a.txt", "\xAF\xF3\xB3w\r\n2 Brace");
    click({"pick.windows-1250", "builder.save"});
    EXPECT_TRUE(library().find_deck("Żółw"));
    drop("b.txt",
         "# \xD5\xE2\xCA\xC7\xCE\xD2\xB5\xC4\xB5\xDA\xD2\xBB\xB8\xB1"
         "\xCC\xD7\xC5\xC6\xA3\xAC\xC3\xFB\xB3\xC6\xBF\xC9\xD2\xD4\xB8\xC4\r\n2 "
         "\xCA\xB0\xF2\xBA\xC8\xCB");
    click({"line.core/oyster_picker"});
}

TEST_F(InTheEditors, ACardThatAnotherNamesIsNotDeleted) {
    rig.data().write("packs/own/more.json",
                     R"([{"id": "call", "name": "Call", "type": "spell", "cost": 1,
        "abilities": [{"on": "played", "resolve": {"do": "summon", "card": "toad0"}}]}])");
    click({"menu.cards", "pack.own", "tile.own/call", "picker.outside", "tile.own/toad0",
           "pick.delete", "control.close", "tile.own/toad1", "pick.delete", "workshop.delete"});
    EXPECT_THAT(library().pool->called("own/toad0"), testing::SizeIs(1));
    EXPECT_THAT(library().pool->called("own/toad1"), testing::IsEmpty());
}

TEST_F(InTheEditors, ADeckIsCopiedRenamedDeletedAndBroughtBack) {
    click({"menu.decks", "deck.2", "shelf.copy", "shelf.rename"});
    enter("冬 %s {deck}");
    click({"shelf.delete"});
    EXPECT_THAT(library().saved, testing::IsEmpty());
    click({"editing.undo"});
    ASSERT_THAT(library().saved, testing::SizeIs(1));
    EXPECT_EQ(library().saved[0].name.in(Language::english), "冬 %s {deck}");
    EXPECT_THAT(library().saved[0].deck.cards,
                testing::UnorderedElementsAreArray(library().starters[2].deck.cards));
    EXPECT_EQ(ui::own_cards(rig.client().app()).decks.back().id, rig.settings().deck);
}

TEST_F(InTheEditors, APastedListKeepsItsUnknownLinesAndCanBeSavedUnfinished) {
    ui::copy_to_clipboard("Wetlands\r\n2x toad 0\r\nKiln Cricket x2\r\n1 Wyrm of Nowhere\r\n");
    click({"menu.decks", "shelf.paste", "control.close", "line.own/toad0", "builder.save"});
    ASSERT_THAT(library().saved, testing::SizeIs(1));
    const duel::DeckFile saved = library().saved[0];
    EXPECT_EQ(saved.name.in(Language::english), "Wetlands");
    EXPECT_EQ(saved.deck.cards.size(), 3U);
    EXPECT_THAT(saved.missing, testing::ElementsAre(testing::Pair("Wyrm of Nowhere", 1)));
    EXPECT_EQ(ui::own_cards(rig.client().app()).decks.size(), library().starters.size());

    click({"shelf.edit", "builder.fill"});
    EXPECT_FALSE(can_press("builder.gauntlet"));
    click({"missing.Wyrm of Nowhere", "builder.fill", "builder.share", "pick.code"});
    EXPECT_TRUE(can_press("builder.gauntlet"));
    EXPECT_EQ(duel::read_share_code(*library().pool, ui::clipboard_text())->deck.cards.size(), 30U);
}

TEST_F(InTheEditors, SuggestedChangesAreOfferedForALegalDeck) {
    click(
        {"menu.practice", "shelf.new", "hero." + (*library().pool)[library().pool->heroes[0]].id});
    EXPECT_FALSE(can_press("suggest.title"));
    click({"builder.fill", "suggest.title"});
    rig.await_screen();
    EXPECT_TRUE(can_press("suggest.again"));
    click({"control.close"});
    EXPECT_TRUE(can_press("builder.gauntlet"));
}

TEST_F(InTheEditors, TheBuilderFiltersAndRefusesAThirdCopy) {
    click({"menu.practice", "shelf.new", "hero." + (*library().pool)[library().pool->heroes[0]].id,
           "collection.pack", "pick.pack.own"});
    EXPECT_FALSE(rig.shows("tile.core/alley_mouse"));
    click({"tile.own/toad0", "tile.own/toad0", "tile.own/toad0", "tile.own/toad1"});
    drag("line.own/toad1", {400, 400});
    click({"collection.cost", "pick.2"});
    EXPECT_FALSE(rig.shows("tile.own/toad0"));
    click({"decks.back", "editing.save", "decks.start.practice"});
    EXPECT_THAT(library().saved.at(0).deck.cards,
                testing::ElementsAre(library().pool->called("Toad 0")[0],
                                     library().pool->called("Toad 0")[0]));
}

TEST_F(InTheEditors, ADeckIsEditedWithoutLeavingTheRoomAndWaitsBehindAMatch) {
    Attendee& host = party.host({"Bo", "The Den"});
    const auto in_room = [&](std::initializer_list<std::string> landmarks) {
        for (const std::string& landmark : landmarks) party.click(rig, landmark);
    };
    party.open_table(host, {"duel"});
    in_room({"menu.join", "join.room." + party.address(), "table.1.sit", "tables.deck",
             "shelf.edit", "line.core/brace", "tile.core/alley_mouse"});
    // The room lacks that pack.
    EXPECT_FALSE(rig.shows("tile.own/toad0"));
    in_room({"builder.save", "deck.12", "room.use_deck", "tables.ready"});
    EXPECT_EQ(rig.settings().deck, "saved/" + library().saved.at(0).id);

    in_room({"tables.deck", "shelf.edit", "line.core/alley_mouse"});
    host.ask(request::Ready{});
    in_room({"match.menu", "seats.see_room", "builder.save"});
    EXPECT_EQ(library().saved.at(0).deck.cards.size(), 29U);
    in_room({"tables.return"});
    EXPECT_NE(rig.client().table(), nullptr);
}

TEST_F(InTheEditors, AHostsEditToAPackReachesTheRoom) {
    party.click(rig, "menu.host");
    party.click(rig, "host.open");
    party.await(rig, "tables.open");
    const Attendee& guest = party.join("Bo");
    rig.await_screen();
    rig.data().write("packs/own/cards.json", pack_of_toads(5));
    party.await(rig, [&] {
        return std::ranges::count(guest.room.view->settings.packs, 5U, &PackInfo::cards) == 1;
    });
    EXPECT_THAT(guest.room.view->settings.packs, testing::SizeIs(built_in_packs + 1));

    click({"room.tab.2", "packs.make", "pack.own", "tile.own/toad0", "pick.delete",
           "workshop.delete", "decks.back"});
    party.await(rig, [&] {
        return std::ranges::count(guest.room.view->settings.packs, 4U, &PackInfo::cards) == 1;
    });
    click({"room.tab.3", "about.address.0"});
    EXPECT_EQ(ui::clipboard_text(), party.address());
}

TEST_F(InTheEditors, TheKeyboardAloneMakesACard) {
    Hand hand(rig, Device::keyboard);
    for (const char* landmark : {"menu.cards", "workshop.new", "pick.spell"}) hand.click(landmark);
    for (int frame = 0; frame < 3; ++frame) rig.frame();
    EXPECT_EQ(rig.client().focus().stop()->id, "form.name.en") << "the ring is not where one types";
    enter("Gust");
    for (const char* landmark : {"editor.tab.2", "palette.what", "piece.effect.damage",
                                 "piece.random_enemy", "editing.save"})
        hand.click(landmark);
    EXPECT_EQ(rules_of("my_cards/gust"), "Deal 1 damage to a random enemy.");
}

TEST(DroppedFiles, AreToldApartByWhatTheyHold) {
    const ScratchFolder folder;
    const std::vector<std::tuple<std::string, std::string, std::optional<duel::FileKind>>> samples{
        {"a.txt", R"({"cardhall_journal": 2})", std::nullopt},
        {"a.jsonl", "", std::nullopt},
        {"a.json", R"({"cards": [{"id": "x"}], "seats": []})", std::nullopt},
        {"b.json", R"({"hero": "core/x", "cards": {}})", duel::FileKind::deck},
        {"c.json", R"([{"id": "x", "type": "hero"}])", duel::FileKind::cards},
        {"a.csv", "My cards\r\nNAME;Type;Cost;Abilities\r\nx;spell;1;\"{\"\"id\"\":1}\"",
         duel::FileKind::cards},
        {"b.csv", "Qty,Name,Type,Cost\n2,Brace,Instant,1", duel::FileKind::deck},
        {"list", "2 Brace", duel::FileKind::deck},
        {"photo.dat", Png().bytes(), duel::FileKind::picture},
        {"x.cardpack", "", duel::FileKind::pack}};
    for (const auto& [name, bytes, kind] : samples) {
        const Path file = folder.write(name, bytes);
        EXPECT_EQ(duel::kind_of_file(file), kind) << name;
        EXPECT_EQ(looks_like_journal(file), name == "a.txt" || name == "a.jsonl") << name;
    }
}

}  // namespace
}  // namespace cardhall::test
