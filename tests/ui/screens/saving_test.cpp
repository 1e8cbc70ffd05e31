// The window on a data folder that something else writes to as well.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/core/json_edit.hpp"
#include "engine/core/system.hpp"
#include "engine/games/duel/decks/saved_decks.hpp"
#include "engine/games/duel/design/card_import.hpp"
#include "engine/games/duel/design/deleted_cards.hpp"
#include "tests/rig/party.hpp"
#include "tests/support/at_once.hpp"
#include "tests/support/games.hpp"

namespace cardhall::test {
namespace {

struct BesideAnotherWriter : testing::Test {
    [[nodiscard]] const duel::Library& library() const {
        return *ui::own_cards(rig.client().app()).library;
    }
    [[nodiscard]] duel::CardId id_of(std::string_view name) const {
        return library().pool->called(name).at(0);
    }
    /// As "cost attack health".
    [[nodiscard]] std::string numbers_of(std::string_view name) const {
        const duel::Definition& card = (*library().pool)[id_of(name)];
        return fmt::format("{} {} {}", card.cost, card.attack, card.health);
    }
    void click(std::initializer_list<std::string> landmarks) { rig.click_through(landmarks); }
    void set(const std::string& field, const std::string& text) {
        click({field});
        rig.key(SDLK_a, KMOD_CTRL);
        rig.type(text);
    }
    void import_sheet(const std::string& sheet) const {
        ASSERT_TRUE(duel::design::carry_out(duel::design::plan_import(
            {rig.data().write("sheet.csv", sheet), "own"}, library(), assets_folder(), data)));
    }
    void edit_toad() { click({"menu.cards", "pack.own", "tile.own/toad0", "pick.edit"}); }
    /// Returns it as it was saved, with the builder open on it.
    duel::DeckFile edit_deck() {
        duel::DeckFile file{.name = Translated("Pond"),
                            .deck = {library().pool->heroes[0], {id_of("Brace")}}};
        EXPECT_TRUE(save_deck(*library().pool, file, data));
        ui::own_cards(rig.client().app()).reload();
        rig.frame();
        click({"menu.decks", "deck.0", "shelf.edit"});
        return file;
    }
    void add_elsewhere(const duel::DeckFile& seen, std::string_view name) const {
        duel::DeckFile file = seen;
        file.deck.cards.push_back(id_of(name));
        ASSERT_TRUE(save_deck(*library().pool, file, data, seen));
    }

    Rig rig{{.cards = pack_of_toads(3)}};
    Path data = rig.data().path();
};

TEST_F(BesideAnotherWriter, TheEditorsSaveKeepsAnImportAndSoDoesItsUndo) {
    edit_toad();
    set("form.cost", "7");
    import_sheet("id,attack,health\ntoad0,8,9");
    click({"editing.save"});
    EXPECT_EQ(numbers_of("own/toad0"), "7 8 9");
    click({"editing.undo", "editing.save"});
    EXPECT_EQ(numbers_of("own/toad0"), "1 8 9");
}

TEST_F(BesideAnotherWriter, AnAbilityThatWasImportedMeanwhileJoinsTheGraph) {
    edit_toad();
    set("form.cost", "7");
    click({"editor.tab.2"});
    import_sheet(
        "id;abilities\ntoad0;"
        R"("{""on"": ""played"", ""resolve"": {""do"": ""draw"", ""count"": 2}}")");
    click({"editing.save", "node.draw", "editing.undo", "editing.save"});
    EXPECT_EQ(numbers_of("own/toad0"), "1 1 1");
    EXPECT_THAT((*library().pool)[id_of("own/toad0")].source.text, testing::HasSubstr("draw"));
}

TEST_F(BesideAnotherWriter, TheEditorAsksAboutAFieldThatBothChangedAndAgainIfThatChanges) {
    edit_toad();
    set("form.cost", "7");
    import_sheet("id,cost,attack,health\ntoad0,5,8,9");
    click({"editing.save"});
    import_sheet("id,cost\ntoad0,6");
    click({"conflict.mine", "conflict.theirs"});
    EXPECT_EQ(numbers_of("own/toad0"), "6 8 9");

    set("form.cost", "7");
    import_sheet("id,cost\ntoad0,2");
    click({"editing.save", "conflict.both"});
    EXPECT_EQ(numbers_of("own/toad0"), "2 8 9");
    EXPECT_EQ(numbers_of("Toad 0 II"), "7 8 9");
}

TEST_F(BesideAnotherWriter, TheEditorAsksBeforeItSavesADeletedCard) {
    edit_toad();
    rig.data().write("packs/own/cards.json", "[]");
    click({"editing.save", "conflict.save_again"});
    EXPECT_THAT(library().pool->called("own/toad0"), testing::SizeIs(1));
    EXPECT_THAT(library().pool->called("own/toad1"), testing::IsEmpty());
}

TEST_F(BesideAnotherWriter, TheSheetAsksAboutANumberThatBothChanged) {
    click({"menu.cards", "pack.own", "tile.own/toad0", "picker.outside", "workshop.sheet",
           "sheet.cost.more"});
    import_sheet("id,cost,attack,health\ntoad0,9,4,4\ntoad1,1,5,5");
    click({"editing.save", "conflict.theirs"});
    EXPECT_EQ(numbers_of("own/toad0"), "9 4 4");
    EXPECT_EQ(numbers_of("own/toad1"), "2 5 5");
    click({"sheet.cost.more", "editing.save"});
    EXPECT_EQ(numbers_of("own/toad0"), "10 4 4");
}

TEST_F(BesideAnotherWriter, ALockThatIsKeptLeavesTheWorkInTheEditor) {
    edit_toad();
    set("form.cost", "7");
    std::optional<FolderLock> lock = try_lock_folder(data / "packs");
    click({"editing.save"});
    lock.reset();
    click({"conflict.again"});
    EXPECT_THAT(numbers_of("own/toad0"), testing::StartsWith("7 "));
}

TEST_F(BesideAnotherWriter, TheBuilderKeepsTheOtherWindowsCards) {
    const duel::DeckFile seen = edit_deck();
    click({"tile.core/alley_mouse"});
    add_elsewhere(seen, "Quarry Ox");
    click({"builder.save", "line.core/quarry_ox", "editing.undo"});
    EXPECT_THAT(
        library().saved.at(0).deck.cards,
        testing::UnorderedElementsAre(id_of("Brace"), id_of("Alley Mouse"), id_of("Quarry Ox")));
    click({"editing.undo", "builder.save"});
    EXPECT_THAT(library().saved.at(0).deck.cards,
                testing::UnorderedElementsAre(id_of("Brace"), id_of("Quarry Ox")));
}

TEST_F(BesideAnotherWriter, TheBuilderKeepsBothVersionsOfALineThatBothChanged) {
    const duel::DeckFile seen = edit_deck();
    click({"line.core/brace", "tile.core/alley_mouse"});
    add_elsewhere(seen, "Brace");
    click({"builder.save", "conflict.both"});
    EXPECT_THAT(library().find_deck("Pond")->deck.cards,
                testing::ElementsAre(id_of("Brace"), id_of("Brace")));
    EXPECT_THAT(library().find_deck("Pond 2")->deck.cards,
                testing::ElementsAre(id_of("Alley Mouse")));
}

TEST_F(BesideAnotherWriter, RenamingADeckKeepsCardsThatCameWhileItsNameWasTyped) {
    const duel::DeckFile seen = edit_deck();
    click({"decks.back", "shelf.rename"});
    add_elsewhere(seen, "Quarry Ox");
    rig.type("Lake");
    rig.key(SDLK_RETURN);
    rig.await_screen();
    EXPECT_THAT(library().find_deck("Lake").value().deck.cards, testing::SizeIs(2));
}

TEST_F(BesideAnotherWriter, ADeletedCardIsBroughtBackToItsDeck) {
    rig.data().write("decks/a.json", R"({"name": "Bog", "hero": "", "cards": {"own/toad1": 2}})");
    click({"menu.cards", "pack.own"});
    EXPECT_FALSE(rig.shows("workshop.deleted"));
    click({"tile.own/toad1", "pick.delete", "workshop.delete", "decks.back"});
    EXPECT_TRUE(library().saved.at(0).lacks_cards());
    click({"menu.cards", "workshop.deleted", "pick.own/toad1", "tile.own/toad1"});
    EXPECT_FALSE(library().saved.at(0).lacks_cards());
    EXPECT_THAT(duel::design::decks_using(library(), "own/toad1"),
                testing::ElementsAre(Translated{{"Bog"}}));
    EXPECT_THAT(duel::design::decks_using(library(), "own/toad0"), testing::IsEmpty());
}

struct SharedSettings : testing::Test {
    /// In a window that has been open since `file` was made.
    static void change(ui::SettingsFile& file, const std::function<void(ui::Settings&)>& how) {
        ui::Settings after = file.stored();
        how(after);
        file.note_change(ui::Settings(file.stored()), after, ui::Time(0));
        while (!file.is_idle()) file.tick(ui::Time(1000));
    }
    [[nodiscard]] ui::Settings on_disk() const {
        return ui::SettingsFile(data.path(), shipped_games()).stored();
    }

    ScratchFolder data;
};

TEST_F(SharedSettings, TwelveWindowsKeepEveryLesson) {
    at_once([&](int number) {
        ui::SettingsFile file(data.path(), shipped_games());
        ui::Settings after = file.stored();
        after.finished_lessons.push_back(std::to_string(number));
        file.note_change(ui::Settings(file.stored()), after, ui::Time(0));
    });
    EXPECT_THAT(on_disk().finished_lessons, testing::SizeIs(many_writers));
}

TEST_F(SharedSettings, EachWindowSavesOnlyItsOwnChangesThroughALink) {
    std::filesystem::create_symlink("synced/mine.json", data.path() / "settings.json");
    ui::SettingsFile one(data.path(), shipped_games());
    ui::SettingsFile other(data.path(), shipped_games());
    change(one, [](ui::Settings& it) {
        it = {.volume = 20, .deck = "a", .game_options = {{"rummy", {R"({"ace_high":true})"}}}};
    });
    change(other, [](ui::Settings& it) { it = {.name = "Bo", .deck = "b"}; });
    change(one, [](ui::Settings& it) { it.four_colours = true; });
    EXPECT_FALSE(one.has_conflicts() || other.has_conflicts());
    EXPECT_EQ(on_disk(), (ui::Settings{.name = "Bo",
                                       .volume = 20,
                                       .deck = "b",
                                       .game = "duel",
                                       .game_options = {{"rummy", {R"({"ace_high":true})"}}},
                                       .four_colours = true}));
    EXPECT_TRUE(std::filesystem::is_symlink(data.path() / "settings.json"));
}

TEST_F(SharedSettings, AFileThatIsDamagedOrNewerByTheTimeOfASaveIsNotLost) {
    ui::SettingsFile file(data.path(), shipped_games());
    data.write("settings.json", "{oops");
    change(file, [](ui::Settings& it) { it.volume = 20; });
    EXPECT_EQ(read_file(data.path() / "settings.damaged.json", mebibyte).value(), "{oops");
    EXPECT_EQ(on_disk().volume, 20);
    const std::string newer = R"({"cardhall_settings": 2})";
    data.write("settings.json", newer);
    change(file, [](ui::Settings& it) { it.volume = 30; });
    EXPECT_EQ(file.take_problem().value().key, "settings.newer");
    EXPECT_EQ(read_file(data.path() / "settings.json", mebibyte).value(), newer);
}

TEST_F(SharedSettings, ASettingThatBothWindowsChangedIsAskedAbout) {
    for (const auto& [answer, volume] : {std::pair{"conflict.mine", 60}, {"conflict.theirs", 20}}) {
        data.write("settings.json", "{}");
        {
            Rig rig({.settings_folder = data.path()});
            data.write("settings.json", R"({"volume": 20})");
            rig.click_through({"settings.title", "settings.volume.less", "control.done"});
            while (!rig.shows(answer)) rig.frame();
            EXPECT_EQ(on_disk().volume, 20);
            rig.click(answer);
            EXPECT_EQ(rig.settings().volume, volume);
        }
        EXPECT_EQ(on_disk().volume, volume);
    }
}

}  // namespace
}  // namespace cardhall::test
