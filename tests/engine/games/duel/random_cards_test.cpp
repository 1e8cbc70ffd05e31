// Plays packs of random cards. CARDHALL_PACKS=N tries N packs, and CARDHALL_FIRST_PACK=S starts at
// seed S. A failure prints the seed, and the cards that took part in the last move.

#include "engine/games/duel/rules/run.hpp"
#include "engine/games/duel/text/rules_text.hpp"
#include "tests/engine/games/duel/fixtures.hpp"
#include "tests/engine/games/duel/random_pack.hpp"
#include "tests/engine/games/duel/twin.hpp"
#include "tests/engine/games/duel/vocabulary.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {

using namespace duel;

namespace {

constexpr int most_decisions_watched = 250;
/// Beyond this a game of random moves is taken to be stuck.
constexpr int most_decisions_played = 500'000;

/// Calls `test(pool, random)` for each pack, until one fails.
void for_each_random_pack(const auto& test) {
    const std::uint64_t first = test_setting("CARDHALL_FIRST_PACK", 1);
    const std::uint64_t end = first + test_setting("CARDHALL_PACKS", 40);
    for (std::uint64_t seed = first; seed < end && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE("CARDHALL_FIRST_PACK=" + std::to_string(seed));
        RandomStream random(RandomKey::from_seed(seed, "cards"));
        const CompiledPool compiled =
            compile_pool(std::array{pack_from_text("random", random_pack(random))});
        ASSERT_EQ(listed(compiled.problems), "");
        test(*compiled.pool, random);
    }
}

/// Makes copies of pools whose nodes note that they ran.
class NodeWatch {
public:
    NodeWatch() {
        for (const NodeType& type : node_types()) {
            types_.push_back({type, type.run, &ran});
            types_.back().run = [](Run& run) {
                const auto& watched = static_cast<const Watched&>(*run.node.type);
                watched.ran->insert(watched.name);
                watched.real(run);
            };
        }
    }

    [[nodiscard]] Pool watching(Pool pool) const {
        for (Node& node : std::span(pool.nodes).subspan(1)) {
            const auto watched = std::ranges::find(types_, node.type->name, &NodeType::name);
            if (watched != types_.end()) node.type = &*watched;
        }
        return pool;
    }

    std::set<std::string_view> ran;

private:
    struct Watched : NodeType {
        void (*real)(Run&);
        std::set<std::string_view>* ran;
    };
    std::vector<Watched> types_;
};

testing::AssertionResult holds_together(const Pool& pool, const State& state) {
    const Result<> sound = Duel::check(pool, state);
    return sound ? testing::AssertionSuccess()
                 : testing::AssertionFailure() << in_english(sound.error());
}

std::string cards_at_work(const Pool& pool, std::span<const Event> events) {
    std::set<CardId> cards;
    for (const Event& event : events) cards.insert(event.by);
    cards.erase(CardId::none);
    std::string text;
    for (const CardId card : cards) text += pool[card].source.text + '\n';
    return text;
}

/// `other` is a state that `seat` cannot tell from `state`.
void expect_indistinguishable(const Pool& pool, const State& state, State other, Seat seat,
                              RandomStream& random) {
    ASSERT_TRUE(holds_together(pool, other));
    ASSERT_TRUE(is_same_view(pool, view_of(pool, state, Viewer::at(seat)),
                             view_of(pool, other, Viewer::at(seat))));
    const std::vector<Action> moves = moves_in(pool, other);
    if (seat == state.flow.to_act) ASSERT_TRUE(moves == moves_in(pool, state));
    Duel::apply(pool, other, random.pick(moves), nullptr);
    ASSERT_TRUE(holds_together(pool, other));
}

void expect_secrets_kept(const Pool& pool, const State& state, RandomStream& random) {
    const Seat seat = random.pick(both_seats);
    const Viewer viewer = Viewer::at(seat);
    {
        SCOPED_TRACE("a twin");
        expect_indistinguishable(pool, state, twin_of(pool, state, viewer, random), seat, random);
    }
    SCOPED_TRACE("a sample");
    expect_indistinguishable(pool, state, sample(pool, view_of(pool, state, viewer), random), seat,
                             random);
}

State start_random_game(const Pool& pool, RandomStream& random, EventSink<Event> sink) {
    const std::array decks{random_deck(pool, random), random_deck(pool, random)};
    return Duel::start(pool, decks, random.next_key(), sink);
}

/// `played` is `pool`, or a copy that plays alike.
void play_one_game(const Pool& pool, const Pool& played, RandomStream& random) {
    std::vector<Event> events;
    State state = start_random_game(pool, random, &events);
    Audience audience(pool);
    for (int decision = 0; decision < most_decisions_watched; ++decision) {
        EXPECT_TRUE(holds_together(pool, state));
        audience.follow(events, state);
        audience.expect_worded(events, state);
        const bool is_over = !Duel::to_act(pool, state);
        if (!is_over && !testing::Test::HasFailure()) expect_secrets_kept(pool, state, random);
        ASSERT_FALSE(testing::Test::HasFailure()) << "decision " << decision << '\n'
                                                  << cards_at_work(pool, events);
        if (is_over) return;
        events.clear();
        Duel::apply(played, state, random.pick(moves_in(pool, state)), &events);
    }
    for (int decision = 0; Duel::to_act(pool, state); ++decision) {
        ASSERT_LT(decision, most_decisions_played);
        Duel::apply(played, state, random.pick(moves_in(pool, state)), nullptr);
        ASSERT_TRUE(holds_together(pool, state));
    }
}

}  // namespace

TEST(RandomCards, UseTheWholeVocabulary) {
    Vocabulary used;
    for_each_random_pack([&](const Pool& pool, RandomStream&) { used.add(pool); });
    EXPECT_EQ(missing_from(used.nodes), "");
    EXPECT_EQ(missing_from(used.moments), "");
    EXPECT_EQ(missing_from(used.anchors), "");
    EXPECT_EQ(missing_from(used.picks), "");
    EXPECT_EQ(missing_from(used.amounts), "");
    EXPECT_EQ(missing_from(used.conditions), "");
    EXPECT_EQ(missing_from(used.keywords), "");
    EXPECT_EQ(missing_from(used.rules), "");
    EXPECT_EQ(missing_from(used.places), "");
    EXPECT_EQ(missing_from(used.payments), "");
}

TEST(RandomCards, HaveRulesTextInEachLanguage) {
    for_each_random_pack([](const Pool& pool, RandomStream&) {
        // A prompt words one node, away from its ability.
        for (std::size_t node = 1; node < pool.nodes.size(); ++node) {
            for (const Language language : test::both_languages) {
                const std::string text =
                    node_text(pool, catalogue_of(language), static_cast<NodeId>(node));
                ASSERT_TRUE(text.empty() || is_worded(text)) << text;
            }
        }
        for (const CardId card : pool.card_ids()) {
            for (const Language language : test::both_languages) {
                if (pool[card].abilities.empty()) continue;
                ASSERT_TRUE(is_worded(rules_text(pool, catalogue_of(language), card).body))
                    << pool[card].source.text;
            }
        }
    });
}

/// The games of the next test, with only the checks that are quick enough for thousands of packs.
TEST(RandomCards, GiveSampledWorldsTheViewsThatTheyCameFrom) {
    for_each_random_pack([](const Pool& pool, RandomStream& random) {
        State state = start_random_game(pool, random, nullptr);
        for (int decision = 0; decision < most_decisions_watched && Duel::to_act(pool, state);
             ++decision) {
            EXPECT_TRUE(holds_together(pool, state));
            expect_secrets_kept(pool, state, random);
            ASSERT_FALSE(HasFailure()) << "decision " << decision;
            Duel::apply(pool, state, random.pick(moves_in(pool, state)), nullptr);
        }
    });
}

TEST(RandomCards, PlayToTheEndWithEveryInvariantAndSecretKept) {
    NodeWatch watch;
    for_each_random_pack([&](const Pool& pool, RandomStream& random) {
        play_one_game(pool, watch.watching(pool), random);
    });
    if (!HasFailure()) EXPECT_EQ(missing_from(watch.ran), "");
}

}  // namespace cardhall::test
