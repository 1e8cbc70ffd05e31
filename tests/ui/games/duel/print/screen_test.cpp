// Printing from the window.

#include <gmock/gmock.h>

#include <filesystem>

#include "tests/rig/hands.hpp"
#include "tests/rig/party.hpp"
#include "tests/rig/rig.hpp"
#include "ui/platform/clipboard.hpp"

namespace cardhall::test {
namespace {

using testing::HasSubstr;

struct PrintingInTheWindow : testing::TestWithParam<Device> {
    [[nodiscard]] Path exports() const { return rig.data().path() / "exports"; }
    [[nodiscard]] std::string exported(const Path& name) const {
        return read_file(exports() / name, 16 * mebibyte).value_or("");
    }

    Party party;
    Rig rig{party.for_rig({.cards = pack_of_toads(2)})};
};

TEST_P(PrintingInTheWindow, APackBecomesAPdfBesideAFileOfItsName) {
    rig.data().write("exports/own.pdf", "mine");
    Hand hand(rig, GetParam());
    for (const std::string landmark : {"menu.cards", "pack.own", "print.open", "print.paper.1",
                                       "print.start", "editing.copy_path"}) {
        party.await(rig, landmark);
        hand.click(landmark);
    }
    EXPECT_EQ(ui::clipboard_text(), (exports() / "own_2.pdf").string());
    EXPECT_THAT(exported("own_2.pdf"), HasSubstr("/MediaBox [0 0 612.000 792.000]"));
    EXPECT_EQ(exported("own.pdf"), "mine");
}

INSTANTIATE_TEST_SUITE_P(With, PrintingInTheWindow, testing::ValuesIn(enum_values<Device>),
                         [](const auto& one) { return std::string(name_of(one.param)); });

TEST_F(PrintingInTheWindow, AnUnsavedDeckBecomesPicturesInAnotherLanguage) {
    ui::copy_to_clipboard("Wetlands\n2x toad 0\n");
    rig.click_through({"menu.decks", "shelf.paste", "builder.share", "pick.print", "print.format.1",
                       "print.language.1", "print.start"});
    party.await(rig, "editing.copy_path");
    const std::vector<Path> files = files_in(exports(), "png");
    ASSERT_THAT(files, testing::SizeIs(testing::Ge(3U)));
    const Path bonus = files.back().filename();
    EXPECT_THAT(bonus.string(), testing::Not(HasSubstr("spark")));
    rig.click_through({"control.close", "decks.back"});
    EXPECT_TRUE(rig.shows("line.own/toad0")) << "the deck is still being built";
}

TEST_F(PrintingInTheWindow, CancellingLeavesNothing) {
    rig.click_through({"menu.cards", "pack.core", "print.open"});
    rig.click("print.start");
    party.click(rig, "room.cancel");
    rig.await_screen();
    EXPECT_FALSE(rig.shows("control.close"));
    EXPECT_TRUE(std::filesystem::is_empty(exports()));
}

TEST_F(PrintingInTheWindow, WhatCannotBeDoneIsSaid) {
    rig.data().write("exports", "a file in the folder's place");
    rig.click_through({"menu.cards", "pack.own", "print.open", "print.start"});
    party.await(rig, "control.close");
    EXPECT_FALSE(rig.shows("editing.copy_path"));
    rig.click_through({"control.close", "decks.back", "pack.own.switch", "print.open"});
    EXPECT_TRUE(rig.shows("control.close")) << "the pack is off";
    EXPECT_FALSE(rig.shows("print.start"));
}

}  // namespace
}  // namespace cardhall::test
