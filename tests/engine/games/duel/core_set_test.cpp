#include <map>

#include "engine/core/system.hpp"
#include "engine/games/duel/cards/art_check.hpp"
#include "tests/engine/games/duel/fixtures.hpp"
#include "tests/engine/games/duel/vocabulary.hpp"
#include "tests/support/games.hpp"

namespace cardhall::test {

using namespace duel;

class CoreSet : public testing::Test {
protected:
    [[nodiscard]] std::ptrdiff_t collectible(const auto& holds) const {
        return std::ranges::count_if(
            pool.cards, [&](const Definition& card) { return card.collectible && holds(card); });
    }

    const Pool& pool = *built_in_library().pool;
    const std::array<Faction, 4> factions{Faction::ember, Faction::tide, Faction::grove,
                                          Faction::shade};
};

TEST_F(CoreSet, LoadsWithNoProblemAndEveryPicture) {
    EXPECT_EQ(listed(built_in_library().problems), "");
    const CompiledPool checked = compile_pool(read_installed_packs(assets_folder(), std::nullopt),
                                              load_art_check(assets_folder()).value());
    EXPECT_EQ(listed(checked.problems), "");
}

TEST_F(CoreSet, HasThirtyCardsAFactionAndFortyNeutral) {
    for (const Faction faction : enum_values<Faction>) {
        EXPECT_GE(collectible([&](const Definition& card) { return card.faction == faction; }),
                  faction == Faction::neutral ? 40 : 30)
            << name_of(faction);
    }
    EXPECT_GE(collectible([](const Definition&) { return true; }), 160);
}

TEST_F(CoreSet, GivesEachFactionAHeroInstantsAndTwoLegalStarters) {
    EXPECT_EQ(pool.heroes.size(), factions.size());
    for (const Faction faction : factions) {
        SCOPED_TRACE(name_of(faction));
        const auto leads = [&](CardId hero) { return pool[hero].faction == faction; };
        EXPECT_EQ(std::ranges::count_if(pool.heroes, leads), 1);
        EXPECT_GE(collectible([&](const Definition& card) {
                      return card.faction == faction && card.type == CardType::instant;
                  }),
                  2);
        EXPECT_GE(std::ranges::count_if(built_in_library().starters,
                                        [&](const DeckFile& file) {
                                            return leads(file.deck.hero) &&
                                                   deck_problems(pool, file.deck).empty();
                                        }),
                  2);
    }
}

TEST_F(CoreSet, UsesEveryNodeAndKeyword) {
    Vocabulary used;
    used.add(pool);
    EXPECT_EQ(missing_from(used.nodes), "");
    EXPECT_EQ(missing_from(used.keywords), "");
}

TEST_F(CoreSet, HasUnderAFifthOfCreaturesWithNoAbility) {
    const auto is_plain = [](const Definition& card) {
        return card.type == CardType::creature && card.abilities.empty();
    };
    EXPECT_LT(collectible(is_plain) * 5, collectible([](const Definition&) { return true; }));
}

TEST_F(CoreSet, GivesEachCardItsOwnNameInEachLanguage) {
    for (const CardId card : pool.card_ids()) {
        for (const std::string& name : pool[card].noun.name.texts()) {
            EXPECT_EQ(pool.called(name), std::vector{card}) << pool[card].id << ": " << name;
        }
    }
}

TEST_F(CoreSet, GivesEachCardItsOwnGlyph) {
    std::map<std::string, std::string> owners;
    for (const Definition& card : pool.cards) {
        if (!card.id.starts_with("core/")) continue;
        const auto [first, is_new] = owners.try_emplace(card.art.glyph, card.id);
        EXPECT_TRUE(is_new) << card.id << " and " << first->second << " share " << card.art.glyph;
    }
}

}  // namespace cardhall::test
