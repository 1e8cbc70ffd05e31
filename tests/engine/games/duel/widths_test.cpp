// The engine's room for more keywords and factions, and larger decks, than any pack has yet.

#include "engine/core/fields.hpp"
#include "engine/games/duel/bot/bot.hpp"
#include "engine/games/duel/cards/summary.hpp"
#include "tests/engine/games/duel/fixtures.hpp"

namespace cardhall::test {

using namespace duel;

namespace {

CardId id_of(const Pool& pool, std::string_view name) {
    return pool.called(name).at(0);
}

void add_keywords(Pool& pool) {
    while (pool.keywords.size() < max_keywords)
        pool.keywords.push_back("own" + std::to_string(pool.keywords.size()));
}

/// Plays to the end between bots, checking every state, and what each viewer is told.
void play_checked(const Pool& pool, const std::array<Deck, 2>& decks, RandomStream& random) {
    std::vector<Event> events;
    State state = Duel::start(pool, decks, random.next_key(), &events);
    Audience audience(pool);
    while (Duel::to_act(pool, state) && !testing::Test::HasFailure()) {
        ASSERT_TRUE(Duel::check(pool, state));
        audience.follow(events, state);
        const View view = view_of(pool, state, Viewer::at(state.flow.to_act));
        ASSERT_TRUE(from_json<View>(to_json(view, pool), pool) == view);
        ASSERT_TRUE(
            is_same_view(pool, view, view_of(pool, sample(pool, view, random), view.viewer)));
        const std::vector<Action> moves = moves_in(pool, state);
        const BotLevel level = random.pick(enum_values<BotLevel>);
        events.clear();
        Duel::apply(pool, state,
                    moves[think_as(level, pool, view, moves, random, {.share = 0.002}).pick],
                    &events);
    }
}

}  // namespace

TEST(Widths, TheLastOf64KeywordsIsPrintedGrantedFilteredOnAndSilenced) {
    Pool pool = *test_pool(R"(
        {"id": "bearer", "name": "Bearer", "type": "creature", "cost": 1, "attack": 1, "health": 3},
        {"id": "banner", "name": "Banner", "type": "relic", "cost": 1,
         "abilities": {"aura": {"side": "friendly", "type": "creature", "keyword": "venom"}, "attack": 2}},
        {"id": "gift", "name": "Gift", "type": "spell", "cost": 0, "abilities": {"on": "played",
         "targets": {"type": "creature"}, "resolve": {"do": "grant", "target": "target", "keywords": "venom"}}},
        {"id": "hush", "name": "Hush", "type": "spell", "cost": 0, "abilities": {"on": "played",
         "targets": {"type": "creature"}, "resolve": {"do": "silence", "target": "target"}}})");
    add_keywords(pool);
    constexpr Keyword last{max_keywords - 1};
    pool.cards[index_of(id_of(pool, "Bearer"))].keywords = {last};
    pool.nodes[index_of(pool[pool[id_of(pool, "Gift")].play].resolve)].keywords = {last};
    Ability& aura = pool.abilities[index_of(pool[id_of(pool, "Banner")].abilities.at(0))];
    Selector bearers = *aura.of;
    bearers.keyword = last;
    aura.of = summarised(bearers);
    summarise(aura);

    State state =
        lay_out(pool, R"([{"hand": [{"card": "Gift", "handle": 30}, {"card": "Hush", "handle": 31}],
        "battlefield": [{"card": "Bearer", "handle": 20}, {"card": "Plain", "handle": 21}, "Banner"]}, {}])");
    const auto attacks = [&] {
        return std::pair<int, int>(state[Handle{20}].now.attack, state[Handle{21}].now.attack);
    };
    EXPECT_EQ(attacks(), std::pair(3, 1));
    Duel::apply(pool, state,
                {.kind = ActionKind::play, .card = Handle{30}, .targets = {Handle{21}}}, nullptr);
    EXPECT_EQ(attacks(), std::pair(3, 3));
    Duel::apply(pool, state,
                {.kind = ActionKind::play, .card = Handle{31}, .targets = {Handle{20}}}, nullptr);
    EXPECT_EQ(attacks(), std::pair(1, 3));
    EXPECT_EQ(to_json(state[Handle{21}].now.keywords, pool).text, R"(["own63"])");
}

TEST(Widths, GamesArePlayedWith64KeywordsAnd32Factions) {
    Pool pool = *core_with("[]");
    add_keywords(pool);
    RandomStream random(RandomKey::from_seed(1, "widths"));
    for (Definition& card : std::span(pool.cards).subspan(1)) {
        if (card.type == CardType::creature)
            card.keywords.add(static_cast<Keyword>(random.below(max_keywords)));
        // Secrets keep to their factions, and those become the last four.
        if (card.faction != Faction::neutral) {
            card.faction = static_cast<Faction>(max_factions - index_of(card.faction));
        } else if (card.collectible && random.below(2) == 0) {
            card.faction = static_cast<Faction>(1 + random.below(max_factions - 1));
        }
    }
    pool.list_choices();
    for (int game = 0; game < 4; ++game) {
        const std::array decks{random_deck(pool, random), random_deck(pool, random)};
        EXPECT_GE(index_of(pool[decks[0].hero].faction), max_factions - 4);
        EXPECT_TRUE(deck_problems(pool, decks[0]).empty());
        play_checked(pool, decks, random);
    }
}

TEST(Widths, GamesArePlayedWithDecksOf60) {
    const auto pool = core_with("[]");
    RandomStream random(RandomKey::from_seed(1, "large decks"));
    for (int game = 0; game < 4; ++game) {
        std::array decks{random_deck(*pool, random), random_deck(*pool, random)};
        for (Deck& deck : decks) {
            while (deck.cards.size() < max_deck) deck.cards.push_back(random.pick(deck.cards));
        }
        play_checked(*pool, decks, random);
    }
    EXPECT_GE(max_deck, 60U);
}

}  // namespace cardhall::test
