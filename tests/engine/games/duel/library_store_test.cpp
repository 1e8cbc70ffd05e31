#include "engine/games/duel/store/library_store.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <future>

#include "engine/core/system.hpp"
#include "engine/games/duel/library/bans.hpp"
#include "engine/games/duel/packs/bundle.hpp"
#include "engine/games/duel/packs/portable_names.hpp"
#include "engine/games/duel/ruleset/ruleset.hpp"
#include "tests/support/games.hpp"
#include "tests/support/languages.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cardhall {
namespace {

std::string toad_card(std::string_view id, std::string_view more = "") {
    return fmt::format(
        R"({{"id":"{}","name":"Toad","type":"creature","cost":1,"attack":1,"health":1{}}})", id,
        more);
}

std::string toad_showing(std::string_view id, std::string_view image) {
    return toad_card(id, fmt::format(R"(,"art":{{"image":"{}"}})", image));
}

/// Its `own` library is from before any pack was put in its folder.
struct StoreMachine {
    test::ScratchFolder data;
    std::unique_ptr<duel::LibraryStore> store =
        test::store_with(test::built_in_library(), data.path());

    void restart() { store = test::store_with(test::built_in_library(), data.path()); }
    [[nodiscard]] Path entry(const Hash256& hash) const {
        return data.path() / "cache" / "packs" / hash.to_text();
    }

    [[nodiscard]] std::vector<Hash256> hashes() const {
        std::vector<Hash256> all;
        std::ranges::transform(store->installed(), std::back_inserter(all), &PackInfo::hash);
        return all;
    }
    [[nodiscard]] std::string pool_hash(const std::vector<Hash256>& packs) const {
        return store->library(packs).value()->pool->hash;
    }
};

TEST(LibraryStores, ABundleIsItsContentAndNothingElse) {
    const std::string card = toad_showing("toad", "art/../art/toad.png");
    const std::string png = test::Png().bytes();
    StoreMachine one;
    one.data.write("packs/marsh/marsh.json", "\xEF\xBB\xBF" + card + "\r\n");
    one.data.write("packs/marsh/art/toad.png", png);
    for (const char* other : {"art/private.png", "diary.txt", ".git/config.json", "broken.json"})
        one.data.write(Path("packs/marsh") / other, png);
    StoreMachine other;
    other.data.write("packs/marsh.json", card + "\n");
    other.data.write("packs/art/toad.png", png);

    const std::string expected =
        duel::write_bundle({"marsh", {{"art/toad.png", png}, {"marsh.json", card + "\n"}}});
    EXPECT_EQ(one.store->installed().at(test::built_in_packs),
              (PackInfo{"marsh", hash256_of(expected), expected.size(), 1}));
    EXPECT_EQ(one.store->installed(), other.store->installed());
    EXPECT_TRUE(one.store->installed().at(0).is_required);
    EXPECT_FALSE(std::filesystem::exists(one.data.path() / "cache"));
    EXPECT_EQ(one.store->bundle(hash256_of(expected)).value(), expected);
    EXPECT_EQ(duel::write_bundle({"m", {{"a", "bc"}}}),
              "cardhall_bundle 1\n" +
                  test::bytes_of({1, 0, 0, 0, 'm', 1, 0, 0, 0, 'a', 2, 0, 0, 0, 'b', 'c'}));
}

TEST(LibraryStores, AGuestCompilesWhatTheHostDoes) {
    StoreMachine host;
    host.data.write("packs/沼泽/a/b.json", toad_showing("toad", "蟾蜍.png"));
    host.data.write("packs/沼泽/a/蟾蜍.png", test::Png().bytes());
    host.data.write("packs/沼泽/a.json", toad_card("toad") + " // loses to the one in a/");
    host.data.write("packs/沼泽/faulty.json", toad_card("faulty", R"(,"form":"nobody")"));
    host.data.write("packs/aaa.json", R"({"tribes":{"beast":{"name":"Brute"}},"cards":[)" +
                                          toad_showing("lost", "lost.png") + "]}");
    host.data.write("packs/core/more.json", toad_card("more"));
    const duel::Library own = duel::Library::load(assets_folder(), host.data.path()).value();
    host.store = test::store_with(own, host.data.path());
    std::vector<Hash256> packs = host.hashes();
    ASSERT_EQ(packs.size(), test::built_in_packs + 3);
    EXPECT_EQ(host.store->library(packs).value().get(), &own);
    EXPECT_EQ(host.store->library({}).value().get(), &own);

    StoreMachine guest;
    guest.data.write("packs/aaa.json", toad_card("the_guests_own"));
    EXPECT_FALSE(guest.store->library(packs));
    for (const Hash256& hash : packs)
        EXPECT_EQ(guest.store->store(hash, host.store->bundle(hash).value()).value(),
                  host.store->find(hash));
    guest.restart();
    EXPECT_EQ(guest.store->find(packs.back()), host.store->find(packs.back()));
    std::swap(packs[0], packs[1]);
    const auto library = guest.store->library(packs).value();
    EXPECT_EQ(library->pool->hash, own.pool->hash);
    EXPECT_EQ(library->starters.size(), own.starters.size());
    EXPECT_EQ(guest.store->library(packs).value(), library);
    const duel::Pool& pool = *library->pool;
    EXPECT_EQ(read_file(pool[pool.called("沼泽/toad").at(0)].art.image, mebibyte).value(),
              test::Png().bytes());
}

TEST(LibraryStores, AMatchKeepsItsCardsWhenThePackIsEdited) {
    StoreMachine host;
    host.data.write("packs/marsh.json", toad_card("toad"));
    const std::vector<Hash256> packs = host.hashes();
    host.data.write("packs/marsh.json", toad_card("frog"));
    const std::string began_with = host.pool_hash(packs);
    EXPECT_NE(began_with, test::built_in_library().pool->hash);
    EXPECT_TRUE(std::filesystem::exists(host.entry(packs[0])));
    host.restart();
    EXPECT_NE(host.pool_hash(host.hashes()), began_with);
    EXPECT_EQ(host.pool_hash(packs), began_with);
}

TEST(LibraryStores, ALargePackThatWasEditedIsNotPassedOffAsTheOldOne) {
    StoreMachine host;
    host.data.write("packs/marsh.json", toad_showing("toad", "toad.png"));
    host.data.write("packs/toad.png", test::Png().bytes() + std::string(8 * mebibyte, ' '));
    const Hash256 hash = host.hashes().at(test::built_in_packs);
    host.data.write("packs/toad.png", test::Png().bytes());
    EXPECT_EQ(in_english(host.store->bundle(hash).error()),
              R"(the pack "marsh" has been changed since it was chosen)");
    EXPECT_FALSE(host.store->find(hash));
    EXPECT_TRUE(host.store->bundle(host.hashes().at(test::built_in_packs)));
}

TEST(LibraryStores, ADamagedEntryIsMissingUntilItIsStoredAgain) {
    const std::string bytes = duel::write_bundle({"marsh", {{"a.json", toad_card("toad")}}});
    const Hash256 hash = hash256_of(bytes);
    StoreMachine guest;
    for (const char* file : {"files/a.json", "index"}) {
        const auto store = [&] { return guest.store->store(hash, bytes).has_value(); };
        auto other_thread = std::async(std::launch::async, store);
        ASSERT_TRUE(store() && other_thread.get());
        ASSERT_EQ(guest.store->bundle(hash).value(), bytes);
        guest.data.write(guest.entry(hash) / file, toad_card("frog"));
        EXPECT_FALSE(guest.store->bundle(hash));
        EXPECT_FALSE(guest.store->find(hash));
    }
    EXPECT_EQ(
        std::distance(std::filesystem::directory_iterator(guest.entry(hash).parent_path()), {}), 1);
}

TEST(LibraryStores, PlaysInstalledPacksThoughTheCacheCannotBeWritten) {
    StoreMachine host;
    host.data.write("cache", "a file in the way");
    host.data.write("packs/marsh.json", toad_card("toad"));
    const std::vector<Hash256> packs = host.hashes();
    EXPECT_TRUE(host.store->library(packs));
    const std::string error = in_english(
        host.store->store(packs.back(), host.store->bundle(packs.back()).value()).error());
    EXPECT_THAT(error, testing::StartsWith("the pack could not be saved"));
    EXPECT_EQ(error.find('/'), std::string::npos);
}

TEST(LibraryStores, RefusesAnUnsoundBundleAndWritesNothing) {
    StoreMachine guest;
    const auto refusal = [&](const std::string& bytes) {
        const Result<PackInfo> stored = guest.store->store(hash256_of(bytes), bytes);
        return stored ? "stored" : in_english(stored.error());
    };
    const std::string card = toad_showing("toad", "z.png");
    for (const std::string name : {"", "..", "../a.json", "/a.json", "a//b.json", "a/./b.json",
                                   "a\\b.json", "c:a.json", "a\n.json", ".a.json", "a/.git/b.json",
                                   "a./b.json", "a /b.json", "NUL.json", "\xff.json"}) {
        EXPECT_THAT(refusal(duel::write_bundle({"marsh", {{name, card}}})),
                    testing::HasSubstr("every system"))
            << name;
        EXPECT_THAT(refusal(duel::write_bundle({name, {{"a.json", card}}})),
                    testing::HasSubstr("every system"))
            << name;
    }
    std::string too_many = "[0";
    for (std::size_t i = 0; i < duel::max_pack_cards; ++i) too_many += ",0";
    const std::vector<std::pair<std::vector<duel::BundledFile>, std::string>> cases{
        {{{"É.json", card}, {"é.json", card}}, "clashes"},
        {{{"A.json", card}, {"a.json/b.json", card}}, "clashes"},
        {{{"b.json", card}, {"a.json", card}}, "out of order"},
        {{{std::string(200, 'a') + ".json", card}}, "more than 200 bytes"},
        {{{"a.json", "{"}}, "a.json: line 1: not valid JSON"},
        {{{"a.json", std::string(100, '[')}}, "nested deeper"},
        {{{"a.json", "{}"}}, "no cards"},
        {{{"a.json", too_many + "]"}}, "more than 20000 cards"},
        {{{"a.json", std::string(4'000'001, ',')}}, "JSON values"},
        {{{"a.json", std::string(duel::max_pack_bytes + 1, ' ')}}, "32 MiB"},
        {{{"a.json", card}, {"run.sh", test::Png().bytes()}}, "no card names"},
        {{{"a.json", card}, {"z.png", "GIF89a"}}, "a GIF"},
        {{{"a.json", card}, {"z.png", test::Png{.width = 4097}.bytes()}}, "4096 x 4096"}};
    for (const auto& [files, cause] : cases)
        EXPECT_THAT(refusal(duel::write_bundle({"marsh", files})), testing::HasSubstr(cause));

    const std::string sound = duel::write_bundle({"marsh", {{"a.json", card}}});
    for (std::size_t length = 0; length < sound.size(); ++length)
        EXPECT_NE(refusal(sound.substr(0, length)), "stored");
    EXPECT_THAT(refusal("cardhall_bundle 2\n"), testing::HasSubstr("newer Cardhall"));
    EXPECT_FALSE(guest.store->store(hash256_of("another"), sound));
    EXPECT_TRUE(std::filesystem::is_empty(guest.data.path()));
}

TEST(LibraryStores, APackHasABoundedNumberOfFilesAndFolders) {
    duel::PortableNames names;
    for (std::size_t i = 0; i < duel::max_shared_names / 2; ++i)
        ASSERT_TRUE(names.add(std::to_string(i) + "/a"));
    EXPECT_FALSE(names.add("b"));
}

TEST(LibraryStores, APackOfThousandsOfSlipsGetsOnlyAFewHints) {
    std::string cards = "[" + toad_card("toad");
    for (int i = 0; i < 2000; ++i)
        cards.append(",").append(toad_card(std::to_string(i), R"(,"form":"nobody")"));
    const duel::Pack pack = duel::unbundle({"marsh", {{"a.json", cards + "]"}}}, "marsh");
    const std::vector<Error> problems = duel::compile_pool({&pack, 1}).problems;
    ASSERT_EQ(problems.size(), 2000U);
    EXPECT_THAT(in_english(problems.front()), testing::HasSubstr("the nearest is"));
    EXPECT_THAT(in_english(problems.back()), testing::EndsWith(R"(line 1: unknown card "nobody")"));
}

TEST(LibraryStores, OnlyAGameWithDecksLooksAtTheCards) {
    const test::ScratchFolder data;
    Games games = test::games_with(test::built_in_library(), data.path());
    const CardChoice missing{{hash256_of("missing")}};
    EXPECT_EQ(games.ruleset({.game = "rummy", .cards = missing}).value()->game(), "rummy");
    EXPECT_FALSE(games.ruleset({.game = "duel", .cards = missing}));
    EXPECT_FALSE(games.ruleset({.game = "chess"}));
    EXPECT_FALSE(games.ruleset({.game = "duel", .options = {R"({"a":1})"}}));
}

TEST(Bans, RefuseADeckByTheNameOfItsCardOrHero) {
    const test::ScratchFolder data;
    Games games = test::games_with(test::built_in_library(), data.path());
    const duel::Pool& pool = *test::built_in_library().pool;
    const duel::Deck& deck = test::built_in_library().starters[0].deck;
    const std::array entries{duel::entry_for(pool, deck), duel::entry_for(pool, deck)};
    for (const duel::CardId card : {deck.hero, deck.cards.back()}) {
        const std::vector<std::string> banned{"no/such_card", "", pool[card].id};
        const auto ruleset = games.ruleset({.game = "duel", .cards = {.banned = banned}}).value();
        EXPECT_EQ(ruleset->why_not_enter(entries[0]),
                  (Message{"deck.banned", {{"card", pool[card].name(Language::english)}}}));
        EXPECT_FALSE(ruleset->start(entries, {}));
        const Language chinese = test::both_languages[1];
        EXPECT_EQ(duel::why_not_allowed(pool, deck, banned, chinese)->values.at("card"),
                  pool[card].name(chinese));
    }
}

TEST(Bans, LeaveALegalStarterWheneverThereCanBeOne) {
    const duel::Pool& pool = *test::built_in_library().pool;
    RandomStream random(RandomKey::from_seed(1, "bans"));
    for (std::size_t percent = 0; percent <= 100; ++percent) {
        std::vector<std::string> banned;
        std::array<int, duel::max_factions> copies{};
        std::vector<duel::Faction> heroes;
        for (const duel::CardId id : pool.card_ids()) {
            const duel::Definition& card = pool[id];
            if (random.below(100) < percent)
                banned.push_back(card.id);
            else if (card.type == duel::CardType::hero)
                heroes.push_back(card.faction);
            else if (card.collectible)
                copies[index_of(card.faction)] += card.copies_allowed();
        }
        const bool is_possible = std::ranges::any_of(heroes, [&](duel::Faction faction) {
            return copies[index_of(faction)] + copies[index_of(duel::Faction::neutral)] >= 30;
        });
        duel::Library library = test::built_in_library();
        if (percent % 3 == 1) library.starters.clear();
        const auto ruleset = duel::make_ruleset(library, banned);
        EXPECT_EQ(!ruleset->why_not_enter(ruleset->starter_entry(random)), is_possible) << percent;
    }
    const duel::DeckFile& starter = test::built_in_library().starters[0];
    EXPECT_EQ(duel::allowed_deck(pool, {&starter, 1}, {}, random), starter.deck);
}

}  // namespace
}  // namespace cardhall
