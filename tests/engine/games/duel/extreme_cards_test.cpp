// No valid card can make a move cost more than its allowance. CARDHALL_EXTREME_PACKS=N tries N
// packs.

#include "tests/support/extreme_cards.hpp"

#include "engine/games/duel/bot/plan.hpp"
#include "engine/games/duel/rules/progress.hpp"
#include "engine/games/duel/state/instances.hpp"
#include "tests/engine/games/duel/fixtures.hpp"
#include "tests/engine/games/duel/twin.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {

using namespace duel;

namespace {

/// After a cut the dying still die, the rest of the chain leaves and the turn goes on.
constexpr Spending most_spent{2 * move_limit.work, move_limit.events + 200};
/// With the changes that the narrator adds.
constexpr std::size_t most_events_told = 2'200;
constexpr std::size_t most_bytes_told = 600'000;

State start_extreme_game(const Pool& pool, RandomStream& random, EventSink<Event> sink) {
    const Deck deck = read_deck(pool, parse_json(extreme_deck("x")).value(), "x.json").value().deck;
    EXPECT_FALSE(Duel::why_not_enter(pool, deck));
    return Duel::start(pool, std::array{deck, deck}, random.next_key(), sink);
}

/// Hears nothing; that there is one must change nothing.
class DeafTracer final : public Tracer {
    void go_on() override {}
    void overlook(const Trigger&) override {}
    void check(const Evaluator&, bool) override {}
    void queue(const Trigger&) override {}
    void lapse(const Trigger&) override {}
    void begin(const Trigger&) override {}
    void visit(const Run&) override {}
    void act(const Run&) override {}
    void shuffle(Seat) override {}
};

/// Makes a move aloud, in silence, and traced with its slots in another order.
void apply_in_every_way(const Pool& pool, State& state, const Action& move, RandomStream& random,
                        std::vector<Event>& events) {
    State silent = state;
    State traced = state;
    renumber_slots(pool, traced, random);

    const Spending spent = apply_and_count(pool, state, move, &events);
    EXPECT_LE(spent.work, most_spent.work);
    EXPECT_LE(spent.events, most_spent.events);
    EXPECT_LE(events.size(), most_events_told);
    EXPECT_LE(json_text(pool, events).size(), most_bytes_told);
    const Result<> sound = Duel::check(pool, state);
    EXPECT_TRUE(sound) << in_english(sound.error());

    EXPECT_TRUE(apply_and_count(pool, silent, move, nullptr) == spent);
    DeafTracer tracer;
    Referee referee(pool, traced, nullptr, &tracer);
    carry_out(referee, move);
    const View view = view_of(pool, state, Viewer::all_seeing());
    EXPECT_TRUE(is_same_view(pool, view, view_of(pool, silent, Viewer::all_seeing())));
    EXPECT_TRUE(is_same_view(pool, view, view_of(pool, traced, Viewer::all_seeing())));
}

int cuts_in(std::span<const Event> events) {
    int cuts = 0;
    for (const Event& event : events) {
        if (event.kind != EventKind::cut) continue;
        ++cuts;
        EXPECT_FALSE(event.cards.empty()) << "a cut names no card";
    }
    return cuts;
}

}  // namespace

TEST(ExtremeCards, KeepEachMoveWithinItsAllowanceWhoeverListens) {
    int cuts = 0;
    const std::uint64_t packs = test_setting("CARDHALL_EXTREME_PACKS", 4);
    for (std::uint64_t seed = 1; seed <= packs; ++seed) {
        const auto pool = core_with(extreme_pack(seed));
        RandomStream random(RandomKey::from_seed(seed, "extreme game"));
        std::vector<Event> events;
        State state = start_extreme_game(*pool, random, &events);
        Audience audience(*pool);
        for (int decision = 0; decision < 40 && Duel::to_act(*pool, state); ++decision) {
            audience.follow(events, state);
            ASSERT_FALSE(HasFailure()) << "pack " << seed << ", decision " << decision;
            events.clear();
            apply_in_every_way(*pool, state, random.pick(moves_in(*pool, state)), random, events);
            cuts += cuts_in(events);
        }
    }
    EXPECT_GT(cuts, 10);
}

TEST(ExtremeCards, AreMetByABotThatStopsWhenItsWorkIsDone) {
    const auto pool = core_with(extreme_pack(1));
    RandomStream random(RandomKey::from_seed(1, "extreme game"));
    State state = start_extreme_game(*pool, random, nullptr);
    while (state.flow.stage != Stage::main)
        Duel::apply(*pool, state, moves_in(*pool, state).front(), nullptr);

    constexpr std::int64_t most_work = 2'000'000;
    Lookahead lookahead(*pool, most_work);
    Effort effort({}, UINT32_MAX);
    const auto life = [&](const State& reached) { return life_of(reached, Seat{0}); };
    EXPECT_FALSE(plan_turn(lookahead, state, {3, 1, life, life}, 1, effort).empty());
    EXPECT_TRUE(lookahead.is_spent());
    // It makes the moves that it keeps once more.
    EXPECT_LT(lookahead.used(), 3);
}

TEST(OrdinaryCards, StayFarBelowTheAllowanceWhenAFullBoardDies) {
    const auto pool = test_pool(R"(
        {"id": "keg", "name": "Keg", "type": "creature", "cost": 1, "attack": 1, "health": 1,
         "abilities": [{"aura": {"type": "creature", "side": "friendly"}, "attack": 1},
                       {"on": "destroyed", "resolve": [
                           {"do": "summon", "card": "ox"}, {"do": "draw"},
                           {"do": "damage", "target": {"type": "character"}, "amount": 1}]}]},
        {"id": "ox", "name": "Test Ox", "type": "creature", "cost": 1, "attack": 1, "health": 20},
        {"id": "wipe", "name": "Wipe", "type": "spell", "cost": 0, "abilities": {
         "on": "played", "resolve": {"do": "destroy", "target": {"type": "creature"}}}})");
    State state = lay_out(*pool, R"([
        {"hand": ["Wipe"], "battlefield": [{"card": "Keg", "count": 7}]},
        {"battlefield": [{"card": "Keg", "count": 7}]}])");
    const std::vector<Action> moves = moves_in(*pool, state);
    std::vector<Event> events;
    const Spending spent = apply_and_count(
        *pool, state, *std::ranges::find(moves, ActionKind::play, &Action::kind), &events);
    EXPECT_EQ(std::ranges::count(events, EventKind::triggered, &Event::kind), 14);
    EXPECT_LT(spent.events, link_limit.events / 4);
    EXPECT_LT(spent.work, link_limit.work / 20);
}

}  // namespace cardhall::test
