#include "engine/games/duel/draft/building.hpp"
#include "engine/games/duel/draft/draft.hpp"
#include "tests/support/conformance.hpp"
#include "tests/support/games.hpp"

namespace cardhall::duel::draft {
namespace {

template <std::size_t Seats>
struct DraftTrait {
    using Game = Draft;
    static constexpr int games = 1;

    static std::shared_ptr<const Supply> rules() {
        Supply supply = Supply::of(test::built_in_library().pool, {}).value();
        supply.heroes.resize(3);  // each adds a deck to every list of legal moves
        return std::make_shared<const Supply>(std::move(supply));
    }
    static std::vector<Entry> entries(const Supply&, RandomStream&) {
        return std::vector<Entry>(Seats);
    }

    static std::string name_of_card(std::size_t seat, CardId card) {
        return std::to_string(seat) + " has " + std::to_string(index_of(card));
    }
    static test::Census opening_census(const Supply&, std::span<const Entry>) {
        return {{"seats", int{Seats}}};
    }
    static test::Census census(const Supply&, const State& state) {
        test::Census census{{"seats", static_cast<int>(state.seats.size())}};
        for (std::size_t i = 0; i < Seats; ++i) {
            for (const CardId card : state.seats[i].pool) ++census[name_of_card(i, card)];
        }
        return census;
    }
    static void count(const Supply&, const Event& event, test::Census& census) {
        if (event.kind != EventKind::picked && event.kind != EventKind::given) return;
        for (const CardId card : event.cards) ++census[name_of_card(index_of(*event.seat), card)];
    }

    /// Any other deck of the pool is legal too, though it is not listed, so these are all too
    /// small.
    static Action arbitrary_action(const Supply& supply, const State& state, RandomStream& random) {
        Action action{Draft::to_act(supply, state).value_or(Seat{})};
        if (random.below(4) == 0) action.seat = seat_at(Seats + random.below(2));
        if (random.below(2) == 0) action.card = random.pick(supply.cards);
        if (random.below(2) == 0) action.deck = {random.pick(supply.heroes), supply.basics};
        return action;
    }

    static State twin(const Supply& supply, State state, Viewer viewer, RandomStream& random) {
        for (std::size_t i = 0; i < Seats; ++i) {
            Drafter& drafter = state.seats[i];
            for (Booster& booster : drafter.unopened) booster = supply.boosters(1, random).front();
            if (viewer.seat == seat_at(i)) continue;
            for (CardId& card : drafter.pool) card = random.pick(supply.cards);
            if (!drafter.booster.empty()) drafter.booster.back() = random.pick(supply.cards);
            if (drafter.has_moved && state.stage == Stage::picking)
                drafter.pool.back() = random.pick(drafter.booster);
            for (CardId& card : drafter.deck) card = random.pick(supply.basics);
        }
        return state;
    }

    static bool reveals(const State&, const State&, std::span<const Event> events, Viewer viewer) {
        return std::ranges::any_of(events, [&](const Event& event) {
            return viewer.seat && Draft::shows_hidden(event, *viewer.seat);
        });
    }
};

}  // namespace
}  // namespace cardhall::duel::draft

namespace cardhall::test {

using DraftTraits = testing::Types<duel::draft::DraftTrait<3>, duel::draft::DraftTrait<2>>;
INSTANTIATE_TYPED_TEST_SUITE_P(Draft, Conformance, DraftTraits);

}  // namespace cardhall::test
