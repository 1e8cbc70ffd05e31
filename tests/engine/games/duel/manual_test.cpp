// The pages under docs/ that describe cards and events stay true to the engine.

#include <gmock/gmock.h>

#include "engine/core/system.hpp"
#include "engine/games/duel/cards/art_check.hpp"
#include "engine/games/duel/design/card_import.hpp"
#include "engine/games/duel/text/node_reference.hpp"
#include "tests/engine/games/duel/fixtures.hpp"
#include "tests/support/games.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cardhall::test {

using namespace duel;

namespace {

std::string manual_page(std::string_view name) {
    return read_file(Path(CARDHALL_TESTS_DIR) / ".." / "docs" / name, mebibyte).value();
}

std::vector<std::string> examples_in(const std::string& page, const std::string& language) {
    const std::string opening = "```" + language + '\n';
    std::vector<std::string> examples;
    for (std::size_t at = page.find(opening); at != std::string::npos;
         at = page.find(opening, at)) {
        at += opening.size();
        examples.push_back(page.substr(at, page.find("```", at) - at));
    }
    return examples;
}

/// The names of `E`, from number `first` on, that the page does not have in code type.
template <NamedEnum E>
std::string unmentioned(const std::string& page, std::size_t first = 0) {
    std::string names;
    for (const std::string_view name : std::span(enum_names<E>).subspan(first)) {
        if (page.find('`' + std::string(name) + '`') == std::string::npos)
            names.append(name).append(" ");
    }
    return names;
}

}  // namespace

TEST(Manual, TheNodeReferenceIsThatOfTheNodeTable) {
    EXPECT_TRUE(is_same_text(manual_page("nodes.md"), node_reference() + '\n'))
        << "\nrun: cardhall-cli cards nodes > docs/nodes.md";
}

TEST(Manual, TheExamplePackAndDeckLoadAndPlay) {
    const std::vector<std::string> examples =
        examples_in(manual_page("cards.md") + manual_page("decks.md"), "json");
    ASSERT_EQ(examples.size(), 2U);
    const ScratchFolder data;
    data.write("packs/marsh/cards.json", examples[0]);
    data.write("decks/marsh.json", examples[1]);
    const CompiledPool checked = compile_pool(read_installed_packs(assets_folder(), data.path()),
                                              load_art_check(assets_folder()).value());
    EXPECT_EQ(listed(checked.problems), "");

    const Library library = Library::load(assets_folder(), data.path()).value();
    const Pool& pool = *library.pool;
    EXPECT_FALSE(Duel::why_not_enter(pool, library.find_deck("Marsh Song").value().deck));

    State state = lay_out(pool, R"([
        {"mana": 2, "hand": ["Marsh Chorus"], "battlefield": ["Toad Mother", "Toadlet", "Toadlet"]},
        {"battlefield": ["Toad Mother"]}])");
    const std::vector<Action> moves = moves_in(pool, state);
    Duel::apply(pool, state, *std::ranges::find(moves, ActionKind::play, &Action::kind), nullptr);
    std::vector<std::string> left;
    for (const Slot card : state[Seat{1}].row(Zone::battlefield))
        left.push_back(pool[state[card].id].id);
    EXPECT_THAT(left, testing::ElementsAre("marsh/toadlet", "marsh/toadlet"));
}

TEST(Manual, TheExampleListIsLegalAndTheExampleSheetImports) {
    const Pool& pool = *built_in_library().pool;
    const DeckFile file =
        read_deck_list(pool, examples_in(manual_page("decks.md"), "text").at(0)).value().file;
    EXPECT_EQ(listed(file.unknown_cards), "");
    EXPECT_FALSE(Duel::why_not_enter(pool, file.deck));

    const ScratchFolder data;
    const Path sheet = data.write("pond.csv", examples_in(manual_page("packs.md"), "csv").at(0));
    const design::Import plan =
        design::plan_import({sheet}, built_in_library(), assets_folder(), data.path());
    EXPECT_EQ(listed(plan.problems), "");
    EXPECT_EQ(plan.edit.cards.size(), 3U);
}

TEST(Manual, TheCardGuideHasEveryWordOfTheVocabulary) {
    const std::string page = manual_page("cards.md");
    EXPECT_EQ(unmentioned<CardType>(page) + unmentioned<Keyword>(page) + unmentioned<Moment>(page) +
                  unmentioned<Anchor>(page) + unmentioned<Pick>(page) + unmentioned<Cause>(page) +
                  unmentioned<AmountKind>(page, index_of(AmountKind::event_amount)) +
                  unmentioned<ConditionKind>(page) + unmentioned<Duration>(page) +
                  unmentioned<BuffMode>(page),
              "");
}

TEST(Manual, TheStdioProtocolHasEveryKindAndField) {
    const std::string page = manual_page("writing-a-bot.md");
    EXPECT_EQ(unmentioned<EventKind>(page) + unmentioned<ActionKind>(page), "");
    const auto expect_field = [&](std::string_view key, auto) {
        EXPECT_NE(page.find('`' + std::string(key) + '`'), std::string::npos) << key;
    };
    Action::fields(expect_field);
    Event::fields(expect_field);
    View::fields(expect_field);
    SideView::fields(expect_field);
    CardView::fields(expect_field);
}

}  // namespace cardhall::test
