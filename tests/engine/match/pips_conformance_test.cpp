#include "tests/support/conformance.hpp"
#include "tests/support/pips.hpp"

namespace cardhall::test {

struct PipsTrait {
    using Game = Pips;
    static constexpr int games = 20;

    static std::shared_ptr<const Pips::Rules> rules() {
        return std::make_shared<const Pips::Rules>(Pips::Rules{.calls = 2});
    }

    static std::vector<Pips::Entry> entries(const Pips::Rules&, RandomStream& random) {
        return {{0}, {1}, {static_cast<int>(random.below(4))}};
    }

    static Census opening_census(const Pips::Rules&, std::span<const Pips::Entry>) { return {}; }

    static Census census(const Pips::Rules&, const Pips::State& state) {
        std::size_t cards = state.stock.size();
        for (const Pips::Side& side : state.sides) cards += side.hand.size();
        return {{"unplayed", static_cast<int>(cards)},
                {"played", static_cast<int>(state.played.size())}};
    }

    static void count(const Pips::Rules&, const Pips::Event& event, Census& census) {
        if (event.news == PipNews::opened) census["unplayed"] += event.number;
        if (event.news == PipNews::played) {
            --census["unplayed"];
            ++census["played"];
        }
    }

    static Pips::Action arbitrary_action(const Pips::Rules&, const Pips::State&,
                                         RandomStream& random) {
        Pips::Action action{.verb = random.pick(enum_values<PipVerb>)};
        if (random.below(2) == 0) action.card = static_cast<PipCard>(random.below(30));
        if (random.below(2) == 0) action.from = seat_at(random.below(8));
        if (random.below(4) == 0) action.call = static_cast<int>(random.below(5)) - 1;
        return action;
    }

    static Pips::State twin(const Pips::Rules&, Pips::State state, Viewer viewer,
                            RandomStream& random) {
        std::vector<PipCard*> unseen;
        for (PipCard& card : state.stock) unseen.push_back(&card);
        for (std::size_t i = 0; i < state.sides.size(); ++i) {
            if (viewer.seat == seat_at(i)) continue;
            for (PipCard& card : state.sides[i].hand) unseen.push_back(&card);
        }
        for (PipCard* card : unseen) std::swap(*card, *random.pick(unseen));
        state.random = RandomStream(random.next_key());
        return state;
    }

    static bool reveals(const Pips::State&, const Pips::State&, std::span<const Pips::Event> events,
                        Viewer viewer) {
        return std::ranges::any_of(events, [&](const Pips::Event& event) {
            const bool takes_part =
                viewer.seat && (event.seat == viewer.seat || event.from == viewer.seat);
            return takes_part && (event.news == PipNews::drew || event.news == PipNews::snatched);
        });
    }
};

INSTANTIATE_TYPED_TEST_SUITE_P(Pips, Conformance, PipsTrait);

}  // namespace cardhall::test
