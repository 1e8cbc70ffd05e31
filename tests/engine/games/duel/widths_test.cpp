// The engine's room for more keywords and factions, and larger decks, than any pack has yet.

#include "engine/core/fields.hpp"
#include "engine/games/duel/bot/bot.hpp"
#include "engine/games/duel/cards/summary.hpp"
#include "tests/engine/games/duel/fixtures.hpp"
#include "tests/engine/games/duel/random_expressions.hpp"

namespace cardhall::test {

using namespace duel;

namespace {

/// A pack's fields that bring the keywords to 64 and the factions to 32.
std::string widest_world() {
    JsonObject keywords;
    for (std::size_t i = enum_count<Keyword>; i < max_keywords; ++i)
        keywords.raw("own" + std::to_string(i), R"({"name": "Own"})");
    JsonObject factions;
    for (std::size_t i = 1; i < max_factions; ++i)
        factions.raw("f" + std::to_string(i), R"({"name": "F", "colour": "#336699"})");
    return R"("keywords": )" + keywords.json() + R"(, "factions": )" + factions.json();
}

std::shared_ptr<const Pool> widest_pool(const std::string& cards) {
    const CompiledPool compiled =
        compile_pool(std::array{pack_from_text("x", '{' + widest_world() + R"(, "cards": [
        {"id": "hero", "name": "Hero", "type": "hero", "faction": "f31", "health": 30, "power": "power"},
        {"id": "power", "name": "Power", "type": "power", "cost": 2,
         "abilities": {"activate": {}, "resolve": {"do": "armor", "amount": 1}}},
        {"id": "plain", "name": "Plain", "type": "creature", "cost": 1, "attack": 1, "health": 1},)" +
                                                        cards + "]}")});
    EXPECT_EQ(listed(compiled.problems), "");
    EXPECT_EQ(compiled.pool->keywords.size(), max_keywords);
    EXPECT_EQ(compiled.pool->factions.size(), max_factions);
    return compiled.pool;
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
    const auto cards = widest_pool(R"(
        {"id": "bearer", "name": "Bearer", "type": "creature", "cost": 1, "attack": 1, "health": 3,
         "keywords": "own9"},
        {"id": "banner", "name": "Banner", "type": "relic", "cost": 1,
         "abilities": {"aura": {"side": "friendly", "type": "creature", "keyword": "own9"}, "attack": 2}},
        {"id": "gift", "name": "Gift", "type": "spell", "cost": 0, "abilities": {"on": "played",
         "targets": {"type": "creature"}, "resolve": {"do": "grant", "target": "target", "keywords": "own9"}}},
        {"id": "hush", "name": "Hush", "type": "spell", "cost": 0, "abilities": {"on": "played",
         "targets": {"type": "creature"}, "resolve": {"do": "silence", "target": "target"}}})");
    const Pool& pool = *cards;
    ASSERT_EQ(pool.keywords.back().id, "x/own9");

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
    EXPECT_EQ(to_json(state[Handle{21}].now.keywords, pool).text, R"(["x/own9"])");
}

TEST(Widths, GamesArePlayedWith64KeywordsAnd32Factions) {
    RandomStream random(RandomKey::from_seed(1, "widths"));
    std::string cards;
    for (std::size_t i = 0; i < 200; ++i) {
        JsonObject card;
        card.text("id", "c" + std::to_string(i)).text("name", "C").text("type", "creature");
        card.number("cost", i % 5).number("attack", 1 + i % 4).number("health", 1 + i % 3);
        card.text("faction",
                  "f" + std::to_string(i % 2 == 0 ? 31 : 1 + random.below(max_factions - 1)));
        card.text("keywords", "own" + std::to_string(8 + random.below(max_keywords - 8)));
        cards.append(i == 0 ? "" : ",").append(card.json());
    }
    const auto widest = widest_pool(cards);
    const Pool& pool = *widest;
    for (int game = 0; game < 4; ++game) {
        const std::array decks{random_deck(pool, random), random_deck(pool, random)};
        EXPECT_EQ(index_of(pool[decks[0].hero].faction), max_factions - 1);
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
