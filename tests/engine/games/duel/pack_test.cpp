#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "engine/core/system.hpp"
#include "engine/games/duel/cards/art_check.hpp"
#include "tests/engine/games/duel/fixtures.hpp"
#include "tests/support/languages.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cardhall::test {

using namespace duel;
using testing::ElementsAre;
using testing::HasSubstr;

namespace {

std::string creature_json(std::string_view id, std::string_view more = "") {
    return fmt::format(
        R"({{"id": "{}", "name": "A", "type": "creature", "cost": 1, "attack": 1, "health": 1{}{}}})",
        id, more.empty() ? "" : ", ", more);
}

std::string with_ability(std::string_view ability) {
    return creature_json("a", fmt::format(R"("abilities": [{}])", ability));
}

std::string with_effect(std::string_view effect) {
    return with_ability(fmt::format(R"({{"on": "played", "resolve": {}}})", effect));
}

std::string secret_json(std::string_view id, int cost) {
    return fmt::format(R"({{"id": "{}", "name": "S", "type": "secret", "cost": {},
        "abilities": [{{"on": "attacks", "of": {{}}, "resolve": {{"do": "draw"}}}}]}})",
                       id, cost);
}

/// A pack called "p", in which the card at index i starts on line i + 2.
CompiledPool compile_listed(const std::vector<std::string>& cards, const ArtCheck& check = {}) {
    const std::string json = fmt::format("{{\"cards\": [\n{}\n]}}", fmt::join(cards, ",\n"));
    return compile_pool(std::array{pack_from_text("p", json)}, check);
}

std::vector<std::string> ids_in(const CompiledPool& compiled) {
    std::vector<std::string> ids;
    for (const CardId card : compiled.pool->card_ids()) ids.push_back(compiled.pool->name_of(card));
    return ids;
}

std::string nested(std::string_view pattern, std::string core, std::size_t times) {
    for (; times > 0; --times) {
        core = std::string(pattern).replace(pattern.find('@'), 1, core);
    }
    return core;
}

/// Expects `card` to be set aside with this one problem, and its neighbour to load.
void expect_problem(const std::string& card, std::string_view place, std::string_view cause) {
    const CompiledPool compiled = compile_listed({creature_json("sound"), card});
    EXPECT_EQ(listed(compiled.problems),
              fmt::format("p.json: line 3: cards[1]{}: {}\n", place, cause));
    EXPECT_THAT(ids_in(compiled), ElementsAre("p/sound"));
}

void expect_refused(const std::string& card, std::string_view cause) {
    const CompiledPool compiled = compile_listed({card});
    EXPECT_THAT(listed(compiled.problems), HasSubstr(cause));
    EXPECT_THAT(ids_in(compiled), ElementsAre());
}

void expect_loaded(const std::string& card) {
    EXPECT_EQ(listed(compile_listed({card}).problems), "");
}

}  // namespace

TEST(PackProblems, ADuplicateIdNamesTheFirstUse) {
    expect_problem(creature_json("sound"), ".id",
                   R"(the id "sound" is already used at line 2 of p.json)");
}

TEST(PackProblems, AnUnknownNameComesWithTheNearest) {
    expect_problem(with_effect(R"({"do": "drwa"})"), ".abilities[0].resolve.do",
                   R"(unknown node "drwa"; the nearest is "draw")");
    expect_problem(with_ability(R"({"on": "destoyed", "resolve": {"do": "draw"}})"),
                   ".abilities[0].on", R"(unknown moment "destoyed"; the nearest is "destroyed")");
    expect_problem(creature_json("a", R"("keyword": "guard")"), ".keyword",
                   R"(unknown field "keyword"; the nearest is "keywords")");
    expect_problem(with_effect(R"({"do": "draw", "cuont": 2})"), ".abilities[0].resolve.cuont",
                   R"(unknown field "cuont"; the nearest is "count")");
    expect_problem(with_effect(R"({"do": "freeze", "target": "enemy_heor"})"),
                   ".abilities[0].resolve.target",
                   R"(unknown card "enemy_heor"; the nearest is "enemy_hero")");
}

TEST(PackProblems, AWrongTypeSaysWhatWasExpectedAndFound) {
    expect_problem(with_effect(R"({"do": "draw", "count": "2"})"), ".abilities[0].resolve.count",
                   R"(expected a whole number, found "2")");
    expect_problem(with_effect(R"({"do": "draw", "count": 1.5})"), ".abilities[0].resolve.count",
                   "expected a whole number, found 1.5");
    expect_problem(creature_json("a", R"("token": 1)"), ".token",
                   "expected true or false, found 1");
}

TEST(PackProblems, ANumberOutOfRangeGivesTheRange) {
    expect_problem(with_effect(R"({"do": "armor", "amount": 10000})"),
                   ".abilities[0].resolve.amount",
                   "10000 is out of range: it must be from 0 to 9999");
    expect_refused(R"({"id": "a", "name": "A", "type": "instant", "cost": 0})", "from 1 to 99");
}

TEST(PackProblems, AMissingTokenComesWithTheNearestCard) {
    expect_problem(with_effect(R"({"do": "summon", "card": "suond"})"),
                   ".abilities[0].resolve.card", R"(unknown card "suond"; the nearest is "sound")");
    expect_refused(with_effect(R"({"do": "equip", "card": "a"})"), R"("a" is a creature)");
    expect_refused(with_effect(R"({"do": "summon", "card": "/"})"), "unknown card");
}

TEST(PackProblems, AMissingPictureIsReportedButTheCardLoads) {
    const CompiledPool compiled =
        compile_listed({creature_json("a"), creature_json("b", R"("art": {"glyph": "tortoisse"})"),
                        creature_json("c", R"("art": {"glyph": "bull", "backdrop": "forrest"})")},
                       load_art_check(assets_folder()).value());
    EXPECT_EQ(
        listed(compiled.problems),
        R"(p.json: line 2: cards[0]: the card has no picture: give "art" a "glyph" or an "image"
p.json: line 3: cards[1].art.glyph: unknown glyph "tortoisse"; the nearest is "tortoise"
p.json: line 4: cards[2].art.backdrop: unknown backdrop "forrest"; the nearest is "forest"
)");
    EXPECT_EQ(ids_in(compiled).size(), 3U);
}

TEST(PackProblems, OnePassFindsEveryFaultOfEveryCard) {
    const CompiledPool compiled =
        compile_listed({creature_json("a", R"("rarity": "rair", "keywords": ["gaurd", 3])"), "7",
                        R"({"id": "c", "name": "C", "type": "relic"})"});
    EXPECT_EQ(compiled.problems.size(), 5U) << listed(compiled.problems);
}

TEST(PackProblems, CardsThatCouldNeverWorkAreRefused) {
    expect_refused(with_effect(R"({"do": "freeze", "target": "target"})"), R"(needs "targets")");
    expect_refused(with_effect(R"({"do": "destroy", "target": {"type": "hero"}})"),
                   "no card of this type is ever in");
    expect_refused(
        with_effect(R"({"do": "may", "then": {"do": "remember", "amount": 1, "as": "x"}})"),
        "needs a node after it");
    expect_refused(R"({"id": "a", "name": "A", "type": "spell", "cost": 1})", R"("on": "played")");
}

TEST(PackProblems, NoNumberCanFollowFromCardsThatAPlayerCannotSee) {
    const auto armor = [](std::string_view amount) {
        return with_effect(fmt::format(R"({{"do": "armor", "amount": {}}})", amount));
    };
    expect_loaded(armor(R"({"count": {"zone": "hand", "side": "enemy"}})"));
    expect_loaded(armor(R"({"cost_of": {"zone": "hand", "side": "friendly"}})"));
    expect_refused(armor(R"({"count": {"zone": "hand", "type": "relic"}})"), "only your own");
    expect_refused(armor(R"({"cost_of": {"zone": "hand", "side": "enemy"}})"), "only your own");
    expect_refused(armor(R"({"cost_of": {"zone": "deck", "side": "friendly", "pick": "top"}})"),
                   "order of a deck");
    expect_refused(
        with_ability(
            R"({"aura": "self", "attack": {"attack_of": {"zone": "hand", "side": "friendly"}}})"),
        "an aura can count hidden cards");
}

TEST(Packs, ABadCardTakesThoseThatNeedItAndNoOthers) {
    const CompiledPool compiled =
        compile_listed({creature_json("a", R"("form": "b")"), creature_json("b", R"("form": "c")"),
                        creature_json("c", R"("rarity": "rair")"),
                        creature_json("d", R"("form": "e")"), creature_json("e")});
    EXPECT_THAT(ids_in(compiled), ElementsAre("p/d", "p/e"));
    EXPECT_EQ(listed(compiled.problems),
              R"(p.json: line 4: cards[2].rarity: unknown rarity "rair"; the nearest is "rare"
p.json: line 3: cards[1].form: this needs p/c, which has a problem of its own
p.json: line 2: cards[0].form: this needs p/b, which has a problem of its own
)");
    const Pool& pool = *compiled.pool;
    EXPECT_EQ(pool[pool[pool.called("p/d").at(0)].form].id, "p/e");
}

TEST(Packs, EachScopesItsIdsAndCanNameAnothersCards) {
    const CompiledPool compiled =
        compile_pool(std::array{pack_from_text("p", creature_json("a", R"("form": "q/a")")),
                                pack_from_text("q", creature_json("a"))});
    EXPECT_EQ(listed(compiled.problems), "");
    EXPECT_THAT(ids_in(compiled), ElementsAre("p/a", "q/a"));
}

TEST(Packs, TheFirstLoadedSetsThePriceOfSecrets) {
    const CompiledPool compiled = compile_pool(std::array{
        pack_from_text("core", secret_json("s", 2)), pack_from_text("added", secret_json("s", 3))});
    EXPECT_THAT(ids_in(compiled), ElementsAre("core/s"));
    EXPECT_THAT(listed(compiled.problems),
                testing::AllOf(testing::StartsWith("added.json"), HasSubstr("core/s costs 2")));
}

TEST(Packs, AFileThatCannotBeReadOrIsNewerLeavesTheOthers) {
    const ScratchFolder folder;
    const Path cut = folder.write("p/cut.json", "{\n\"cards\": [");
    const Path newer = folder.write(
        "p/newer.json", fmt::format(R"({{"cardhall_pack": {}, "later": 1, "cards": [{}]}})",
                                    pack_version + 1, creature_json("new")));
    folder.write("p/more/sound.JSON", "\xEF\xBB\xBF// a comment\r\n" + creature_json("sound"));
    folder.write("p/notes.txt", "not a card");
    const CompiledPool compiled = compile_pool(std::vector{read_pack(folder.path() / "p")});
    EXPECT_THAT(ids_in(compiled), ElementsAre("p/sound"));
    ASSERT_EQ(compiled.problems.size(), 2U) << listed(compiled.problems);
    EXPECT_THAT(in_english(compiled.problems[0]), testing::StartsWith(cut.string() + ": line 2"));
    EXPECT_EQ(
        in_english(compiled.problems[1]),
        newer.string() + ": line 1: cardhall_pack: this file was written for a newer Cardhall");
}

TEST(Packs, TheHashFollowsTheCardsAndNotTheirOrderOrSpacing) {
    const std::string hash = compile_listed({creature_json("a"), creature_json("b")}).pool->hash;
    EXPECT_EQ(compile_listed({creature_json("b"), "  " + creature_json("a")}).pool->hash, hash);
    EXPECT_NE(
        compile_listed({creature_json("a"), creature_json("b", R"("token": true)")}).pool->hash,
        hash);
}

TEST(PackLimits, Nesting) {
    const std::string draw = R"({"do": "draw"})";
    const auto effects = [&](std::size_t depth) {
        return with_effect(nested(R"({"do": "may", "then": @})", draw, depth - 1));
    };
    expect_loaded(effects(max_effect_depth));
    expect_refused(effects(max_effect_depth + 1), "nested deeper than 12");

    const std::string_view loop = R"({"do": "for_each", "target": {}, "resolve": @})";
    expect_loaded(with_effect(nested(loop, draw, 2)));
    expect_refused(with_effect(nested(loop, draw, 3)), "nested more than 2 deep");

    const auto selectors = [](std::size_t depth) {
        return with_effect(R"({"do": "armor", "amount": )" +
                           nested(R"({"count": {"cost": {"at_most": @}}})", "1", depth) + '}');
    };
    expect_loaded(selectors(3));
    expect_refused(selectors(4), "selectors are nested deeper than 3");
}

TEST(PackLimits, Lists) {
    const auto times = [](std::size_t count, std::string_view item) {
        return fmt::format("{}", fmt::join(std::vector(count, item), ", "));
    };
    const std::string_view draw = R"({"do": "draw"})";
    expect_loaded(with_effect('[' + times(32, draw) + ']'));
    expect_refused(with_effect('[' + times(33, draw) + ']'), "from 1 to 32");
    const std::string_view aura = R"({"aura": "self", "attack": 1})";
    expect_loaded(with_ability(times(8, aura)));
    expect_refused(with_ability(times(9, aura)), "at most 8 abilities");
    expect_refused(with_effect(R"({"do": "random", "options": [)" + times(7, draw) + "]}"),
                   "from 2 to 6");
    expect_refused(
        with_ability(R"({"on": "played", "targets": [{}, {}, {}], "resolve": {"do": "draw"}})"),
        "at most 2 targets");
}

TEST(PackLimits, FaultsPastTheListedOnesStillSetTheirCardsAside) {
    std::vector<std::string> cards(3000, "{}");
    cards.push_back(creature_json("bad", R"("keywords": ["gard"])"));
    cards.push_back(creature_json("good"));
    const CompiledPool compiled = compile_listed(cards);
    ASSERT_EQ(compiled.problems.size(), 5001U);
    EXPECT_THAT(in_english(compiled.problems.back()), HasSubstr("there are more faults"));
    EXPECT_THAT(ids_in(compiled), ElementsAre("p/good"));
}

TEST(PackLimits, ReadingStopsWhenTheFilesListFarTooManyCards) {
    const ScratchFolder folder;
    std::string list = "[{}";
    for (std::size_t i = 0; i < max_pack_cards; ++i) list += ",{}";
    for (const char* name : {"a.json", "b.json", "c.json"}) folder.write(name, list + ']');
    const Pack pack = read_pack(folder.path());
    EXPECT_TRUE(pack.files.empty());
    EXPECT_EQ(listed(pack.problems),
              folder.path().string() + ": a pack holds at most 20000 cards\n");
}

TEST(PackLimits, CardsAndBytes) {
    std::vector<std::string> cards;
    while (cards.size() < max_pack_cards)
        cards.push_back(creature_json(std::to_string(cards.size())));
    EXPECT_EQ(ids_in(compile_listed(cards)).size(), max_pack_cards);
    cards.push_back(creature_json("more"));
    const CompiledPool too_many = compile_listed(cards);
    EXPECT_THAT(listed(too_many.problems), HasSubstr("more than 20000 cards"));
    EXPECT_THAT(ids_in(too_many), ElementsAre());

    const ScratchFolder folder;
    folder.write("p/small.json", creature_json("a"));
    std::filesystem::resize_file(folder.write("p/large.json", ""), max_pack_bytes);
    const Pack too_large = read_pack(folder.path() / "p");
    EXPECT_THAT(listed(too_large.problems), HasSubstr("at most 32 MiB"));
    EXPECT_TRUE(too_large.files.empty());
}

}  // namespace cardhall::test
