// rough_matches [COUNT] [FIRST_SEED]: plays seeded matches over a bad network, 500 by default.

#include <fmt/format.h>

#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

#include "tests/lan/rough_match.hpp"
#include "tests/support/languages.hpp"

int main(int argc, char** argv) {
    using namespace cardhall;
    constexpr int at_once = 24;
    const std::uint64_t count = argc > 1 ? std::stoull(argv[1]) : 500;
    const std::uint64_t first = argc > 2 ? std::stoull(argv[2]) : 0;
    std::atomic<std::uint64_t> next = first;
    std::mutex mutex;
    test::RoughMatch total;
    std::size_t failures = 0;
    const auto play = [&] {
        for (std::uint64_t seed = next++; seed < first + count; seed = next++) {
            const Result<test::RoughMatch> match = test::play_rough_match(seed);
            const std::scoped_lock lock(mutex);
            if (!match) {
                fmt::print(stderr, "seed {}: {}\n", seed, in_english(match.error()));
                ++failures;
                continue;
            }
            total = {total.updates + match->updates, total.drops + match->drops,
                     total.restarts + match->restarts};
        }
    };
    std::vector<std::thread> threads(at_once);
    for (std::thread& thread : threads) thread = std::thread(play);
    for (std::thread& thread : threads) thread.join();
    fmt::print("{} of {} matches finished and agree: {} updates, {} drops, {} of them restarts\n",
               count - failures, count, total.updates, total.drops, total.restarts);
    return failures == 0 ? 0 : 1;
}
