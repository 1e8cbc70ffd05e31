// Rates the game's own cards for drafts, and measures the bots' drafts. docs/draft.md has the
// figures.
//
//     build/draft_bench rate GAMES > assets/draft_ratings.json
//     build/draft_bench decks DRAFTS

#include <fmt/format.h>

#include <thread>

#include "engine/bots/paired_gap.hpp"
#include "engine/core/system.hpp"
#include "engine/games/duel/draft/bot_draft.hpp"
#include "engine/games/duel/draft/building.hpp"
#include "engine/games/duel/draft/rating_store.hpp"
#include "engine/games/duel/ruleset/ruleset.hpp"
#include "tests/support/games.hpp"

namespace cardhall::test {
namespace {

using duel::draft::SeatView;
using duel::draft::Supply;

/// With no rated card to compare them with, it sets the mean card and the mean hero at 0.
void rate_cards(const Supply& supply, std::size_t games) {
    auto ratings = simulated_ratings(supply, {}, {games, std::thread::hardware_concurrency()});
    for (const std::vector<duel::CardId>* cards : {&supply.cards, &supply.heroes}) {
        int sum = 0;
        for (const duel::CardId card : *cards) sum += ratings[card];
        for (const duel::CardId card : *cards)
            ratings.set(card, ratings[card] - sum / static_cast<int>(cards->size()));
    }
    fmt::print("{}", ratings_text(*supply.pool, ratings, unrated_cards(supply, {})));
}

/// The first deck's points, under `normal`.
double play(const Ruleset& ruleset, const Supply& supply, const SeatView& one,
            const SeatView& other, std::uint64_t seed) {
    const Outcome outcome = ruleset
                                .play_out({.bots = {BotLevel::normal, BotLevel::normal},
                                           .entries = {entry_for(*supply.pool, one.deck),
                                                       entry_for(*supply.pool, other.deck)},
                                           .seed = seed})
                                .value()
                                .outcome;
    return outcome.winners.empty() ? 0.5 : outcome.winners[0] == Seat{0} ? 1 : 0;
}

/// Each deck plays four others of its draft. Then the draft is held again with one bot that picks
/// at random, whose deck plays all the rest.
void measure_decks(const Supply& supply, std::uint64_t drafts) {
    const SharedRuleset ruleset = duel::make_ruleset({.pool = supply.pool});
    duel::draft::Ratings ratings;
    read_ratings(*supply.pool, duel::draft::built_in_ratings_path(assets_folder()), ratings);
    std::map<std::string, PairedGap> points;
    std::size_t illegal = 0;
    const auto count = [&](const SeatView& seat, double won) {
        duel::Factions factions{supply[seat.deck.hero].faction};
        for (const duel::CardId card : seat.deck.cards) factions.add(supply[card].faction);
        factions.remove(duel::Faction::neutral);
        for (const duel::Faction faction : factions)
            points["with " + supply.pool->name_of(faction)].add(won);
        points["with a hero of " + supply.pool->name_of(supply[seat.deck.hero].faction)].add(won);
    };
    for (std::uint64_t seed = 0; seed < drafts; ++seed) {
        std::vector bots(duel::draft::Draft::most_seats, BotLevel::normal);
        const std::vector<SeatView> seats = bot_draft(supply, ratings, bots, seed).seats;
        bots.front() = BotLevel::random;
        const std::vector<SeatView> mixed = bot_draft(supply, ratings, bots, seed).seats;
        for (std::size_t i = 0; i < seats.size(); ++i) {
            illegal += why_not_build(supply, seats[i].pool, seats[i].deck) ? 1U : 0U;
            for (const std::size_t step : {1U, 3U}) {
                const SeatView& other = seats[(i + step) % seats.size()];
                const double won =
                    play(*ruleset, supply, seats[i], other, 100 * seed + 10 * step + i);
                count(seats[i], won);
                count(other, 1 - won);
            }
            if (i > 0)
                points["against random picks"].add(
                    play(*ruleset, supply, mixed[i], mixed[0], 100 * seed + i));
        }
    }
    fmt::print("{} decks are illegal\n", illegal);
    for (const auto& [name, won] : points)
        fmt::print("{}: {:.1f}% of {} games\n", name, 100 * won.mean(), won.worlds());
}

}  // namespace
}  // namespace cardhall::test

int main(int argc, char** argv) {
    using namespace cardhall;
    const std::string_view task = argc == 3 ? argv[1] : "";
    const std::size_t count = std::strtoul(argv[argc - 1], nullptr, 10);
    const auto supply = duel::draft::Supply::of(test::built_in_library().pool, {}).value();
    if (task == "rate") {
        test::rate_cards(supply, count);
    } else if (task == "decks") {
        test::measure_decks(supply, count);
    } else {
        fmt::print(stderr, "usage: draft_bench rate GAMES | decks DRAFTS\n");
        return 2;
    }
    return 0;
}
