// Plays one of Duel's bots against another, or against an opponent of tests/support/sparring.hpp.
//
//     build/duel_match PLAYER PLAYER GAMES THINK_MS [SEED]
//
// A player is a level, `peeking`, `clairvoyant` or `thumb`. Each deal of two starter decks is
// played twice, with the players swapped.

#include <fmt/format.h>

#include <atomic>
#include <cmath>
#include <mutex>
#include <thread>

#include "engine/bots/paired_gap.hpp"
#include "engine/games/duel/library/library.hpp"
#include "tests/support/games.hpp"
#include "tests/support/sparring.hpp"

namespace cardhall::test {
namespace {

Sparrer sparrer_named(std::string_view name, const duel::Pool& pool, const SearchBudget& budget) {
    if (name == "peeking") return peeking(pool, Peeking::cards, budget);
    if (name == "clairvoyant") return peeking(pool, Peeking::cards_and_order, budget);
    if (name == "thumb") return rule_of_thumb(pool);
    const std::optional<BotLevel> level = enum_named<BotLevel>(name);
    return level ? honest(pool, *level, budget) : nullptr;
}

/// The first player's mean points, by deal.
PairedGap play_deals(const duel::Library& library, const Sparrer& one, const Sparrer& another,
                     std::uint64_t first_seed, std::uint64_t deals) {
    PairedGap points;
    std::mutex mutex;
    std::atomic<std::uint64_t> next = first_seed;
    const auto play = [&] {
        for (std::uint64_t seed = 0; (seed = next++) < first_seed + deals;) {
            RandomStream random(RandomKey::from_seed(seed, "decks"));
            const std::array decks{library.starters[seed % library.starters.size()].deck,
                                   random.pick(library.starters).deck};
            const double both = spar(*library.pool, decks, one, another, seed) + 1 -
                                spar(*library.pool, decks, another, one, seed);
            const std::scoped_lock lock(mutex);
            points.add(both / 2);
        }
    };
    std::vector<std::jthread> threads(std::thread::hardware_concurrency());
    for (std::jthread& thread : threads) thread = std::jthread(play);
    threads.clear();
    return points;
}

}  // namespace
}  // namespace cardhall::test

int main(int argc, char** argv) {
    using namespace cardhall;
    const auto number = [&](int place) {
        return place < argc ? std::strtoul(argv[place], nullptr, 10) : 0;
    };
    const duel::Library& library = test::built_in_library();
    const SearchBudget budget{.time = std::chrono::milliseconds(number(4))};
    const auto player = [&](int place) {
        return argc >= 5 ? test::sparrer_named(argv[place], *library.pool, budget) : nullptr;
    };
    if (!player(1) || !player(2)) {
        fmt::print(stderr, "usage: duel_match PLAYER PLAYER GAMES THINK_MS [SEED]\n");
        return 2;
    }
    const PairedGap points =
        test::play_deals(library, player(1), player(2), number(5), number(3) / 2);
    fmt::print("{} wins {:.1f}% of {} games against {}, with a standard error of {:.1f}\n", argv[1],
               100 * points.mean(), 2 * points.worlds(), argv[2], 100 * points.error(0));
    return 0;
}
