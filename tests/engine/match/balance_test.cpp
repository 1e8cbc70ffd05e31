#include "engine/match/balance.hpp"

#include <gmock/gmock.h>

#include "engine/core/fields.hpp"
#include "engine/core/hash.hpp"
#include "engine/core/system.hpp"
#include "engine/games/duel/ruleset/ruleset.hpp"
#include "engine/games/duel/view/duel.hpp"

namespace cardhall::test {
namespace {

TEST(Balance, IntervalsAreWilsons) {
    // With none of n, the upper end is z² / (n + z²). With half of them, the reach is
    // z / (2 sqrt(n + z²)).
    EXPECT_NEAR((Frequency{20, 0}.interval().low), 0, 1e-9);
    EXPECT_NEAR((Frequency{20, 0}.interval().high), 0.16113, 1e-5);
    EXPECT_NEAR((Frequency{20, 20}.interval().low), 1 - 0.16113, 1e-5);
    EXPECT_NEAR((Frequency{100, 50}.interval().low), 0.5 - 0.09617, 1e-5);
    EXPECT_NEAR((Frequency{100, 50}.interval().high), 0.5 + 0.09617, 1e-5);
    EXPECT_EQ(Frequency{}.interval().high, 1);
}

TEST(Balance, AQuantileIsALengthThatSomeGameHad) {
    const Lengths lengths{{{9, 1}, {14, 2}, {20, 1}, {60, 1}}};
    EXPECT_EQ(lengths.quantile(0), 9);
    EXPECT_EQ(lengths.quantile(0.5), 14);
    EXPECT_EQ(lengths.quantile(0.75), 20);
    EXPECT_EQ(lengths.quantile(1), 60);
    EXPECT_EQ(Lengths{}.quantile(0.5), 0);
}

TEST(Balance, LeavesMirrorsOutOfTheDecksAndCountsACardOnceASeat) {
    using Decks = std::vector<std::string>;
    const PlayoutResult won{.outcome = {{Seat{1}}}, .drawn = {{"ox"}, {"ox", "elk", "elk"}}};
    Balance balance;
    balance.add(won, Decks{"red", "blue"});
    balance.add(won, Decks{"red", "red"});
    balance.add({.has_response = true, .drawn = {{}, {}}}, Decks{"blue", "red"});
    EXPECT_EQ(balance.decks(), (Frequencies{{"blue", {2, 1}}, {"red", {2, 0}}}));
    EXPECT_EQ(balance.cards, (Frequencies{{"elk", {2, 2}}, {"ox", {4, 2}}}));
    EXPECT_EQ(balance.responses, (Frequency{3, 1}));
}

/// What a playout should report, worked out from the board that its events lead to.
PlayoutResult retold(const duel::Pool& pool, const Playout& playout,
                     std::span<const RawJson> actions) {
    using duel::EventKind;
    std::vector<duel::Event> events;
    const auto decks = all_from_json<duel::Deck>(playout.entries, pool).value();
    duel::State state =
        duel::Duel::start(pool, decks, RandomKey::from_seed(playout.seed, "match"), &events);
    for (const RawJson& action : actions)
        duel::Duel::apply(pool, state, from_json<duel::Action>(action, pool).value(), &events);

    PlayoutResult result{.drawn = {{}, {}}};
    const auto note = [&](const duel::CardView& card) {
        if (card.id != pool.second_seat_bonus)
            result.drawn[index_of(card.owner)].push_back(pool[card.id].id);
    };
    duel::Board board;
    for (const duel::Event& event : events) {
        result.signature = hash_after(result.signature, to_json(event, pool).text);
        if (event.kind == EventKind::linked && !board.chain.empty()) result.has_response = true;
        if (event.kind == EventKind::turn && ++result.turns == 1) {
            for (const duel::SideView& side : board.sides) std::ranges::for_each(side.hand, note);
        }
        if (event.kind == EventKind::moved && result.turns > 0 && event.from == duel::Zone::deck &&
            event.card->zone == duel::Zone::hand)
            note(*event.card);
        board.advance(event);
    }
    return result;
}

TEST(Balance, ADuelReportsItsTurnsItsResponsesAndTheCardsThatWereKeptOrDrawn) {
    const duel::Library library = duel::Library::load(assets_folder(), std::nullopt).value();
    const auto ruleset = duel::make_ruleset(library);
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        RandomStream random(RandomKey::from_seed(seed, "decks"));
        const Playout playout{
            .bots = {BotLevel::random, seed % 2 == 0 ? BotLevel::random : BotLevel::easy},
            .entries = {ruleset->starter_entry(random), ruleset->starter_entry(random)},
            .seed = seed,
            .keeps_actions = true};
        const PlayoutResult game = ruleset->play_out(playout).value();
        const PlayoutResult expected = retold(*library.pool, playout, game.actions);
        EXPECT_EQ(game.signature, expected.signature);
        EXPECT_EQ(game.turns, expected.turns);
        EXPECT_EQ(game.has_response, expected.has_response);
        for (std::size_t seat = 0; seat < 2; ++seat)
            EXPECT_THAT(game.drawn[seat], testing::UnorderedElementsAreArray(expected.drawn[seat]));
    }
}

}  // namespace
}  // namespace cardhall::test
