#include <map>

#include "engine/core/system.hpp"
#include "engine/games/duel/cards/art_check.hpp"
#include "tests/engine/games/duel/fixtures.hpp"
#include "tests/engine/games/duel/vocabulary.hpp"
#include "tests/support/games.hpp"

namespace cardhall::test {

using namespace duel;

class BuiltInSets : public testing::Test {
protected:
    [[nodiscard]] std::ptrdiff_t collectible(const auto& holds) const {
        return std::ranges::count_if(
            pool.cards, [&](const Definition& card) { return card.collectible && holds(card); });
    }

    const Pool& pool = *built_in_library().pool;
    const std::vector<Faction> factions = [&] {
        std::vector<Faction> all = pool.faction_ids();
        std::erase(all, Faction::neutral);
        return all;
    }();
};

TEST_F(BuiltInSets, LoadWithNoProblemAndEveryPicture) {
    EXPECT_EQ(listed(built_in_library().problems), "");
    const CompiledPool checked = compile_pool(read_installed_packs(assets_folder(), std::nullopt),
                                              load_art_check(assets_folder()).value());
    EXPECT_EQ(listed(checked.problems), "");
}

TEST_F(BuiltInSets, HaveThirtyCardsAFactionAndFortyNeutral) {
    for (const Faction faction : pool.faction_ids()) {
        EXPECT_GE(collectible([&](const Definition& card) { return card.faction == faction; }),
                  faction == Faction::neutral ? 40 : 30)
            << pool.name_of(faction);
    }
    for (const auto& [pack, least] : {std::pair{"core", 160}, {"tinkers", 130}})
        EXPECT_GE(
            collectible([pack = pack](const Definition& card) { return pack_of(card.id) == pack; }),
            least);
}

TEST_F(BuiltInSets, GiveEachFactionTwoHeroesInstantsAndLegalStarters) {
    EXPECT_EQ(factions.size(), 5U);
    EXPECT_EQ(built_in_library().starters.size(), 12U);
    for (const Faction faction : factions) {
        SCOPED_TRACE(pool.name_of(faction));
        const auto leads = [&](CardId hero) { return pool[hero].faction == faction; };
        EXPECT_EQ(std::ranges::count_if(pool.heroes, leads), 2);
        EXPECT_GE(collectible([&](const Definition& card) {
                      return card.faction == faction && card.type == CardType::instant;
                  }),
                  2);
        EXPECT_GE(std::ranges::count_if(built_in_library().starters,
                                        [&](const DeckFile& file) {
                                            return leads(file.deck.hero) &&
                                                   deck_problems(pool, file.deck).empty();
                                        }),
                  pool.name_of(faction) == "brass" ? 1 : 2);
    }
}

TEST_F(BuiltInSets, UseEveryNodeAndKeyword) {
    Vocabulary used;
    used.add(pool);
    EXPECT_EQ(missing_from(used.nodes), "");
    EXPECT_EQ(missing_from(used.keywords), "");
    EXPECT_EQ(missing_from(used.rules), "");
    EXPECT_EQ(missing_from(used.places), "");
    EXPECT_EQ(missing_from(used.payments), "");
}

TEST_F(BuiltInSets, HaveUnderAFifthOfCreaturesWithNoAbility) {
    const auto is_plain = [](const Definition& card) {
        return card.type == CardType::creature && card.abilities.empty() &&
               (card.keywords - built_in_keywords).empty();
    };
    EXPECT_LT(collectible(is_plain) * 5, collectible([](const Definition&) { return true; }));
}

TEST_F(BuiltInSets, GiveEachCardItsOwnNameInEachLanguage) {
    for (const CardId card : pool.card_ids()) {
        for (const std::string& name : pool[card].noun.name.texts()) {
            EXPECT_EQ(pool.called(name), std::vector{card}) << pool[card].id << ": " << name;
        }
    }
}

TEST_F(BuiltInSets, GiveEachCardItsOwnGlyph) {
    std::map<std::string, std::string> owners;
    for (const CardId id : pool.card_ids()) {
        const Definition& card = pool[id];
        const auto [first, is_new] = owners.try_emplace(card.art.glyph, card.id);
        EXPECT_TRUE(is_new) << card.id << " and " << first->second << " share " << card.art.glyph;
    }
}

}  // namespace cardhall::test
