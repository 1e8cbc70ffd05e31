#include "engine/match/simulation.hpp"

#include <atomic>
#include <mutex>
#include <thread>

namespace cardhall {
namespace {

std::size_t bot_in(Seat seat, std::uint64_t seed, std::size_t seats) {
    return (index_of(seat) + seed % seats) % seats;
}

void add_game(SimulationReport& report, const PlayoutResult& game, std::uint64_t seed) {
    ++report.games;
    report.signature += game.signature;
    report.chains_cut += static_cast<std::uint64_t>(game.chains_cut);
    if (game.violation || game.chains_cut > 0) {
        report.first_bad_seed = std::min(seed, report.first_bad_seed.value_or(seed));
    }
    if (game.violation)
        ++report.violations;
    else if (game.outcome.winners.empty())
        ++report.draws;
    for (const Seat winner : game.outcome.winners) {
        ++report.wins[bot_in(winner, seed, report.wins.size())];
        if (winner == game.first_seat) ++report.first_seat_wins;
    }
}

}  // namespace

Playout playout_for(const Simulation& simulation, std::uint64_t seed) {
    Playout playout{.seed = seed, .check = simulation.check};
    RandomStream random(RandomKey::from_seed(seed, "entries"));
    for (std::size_t seat = 0; seat < simulation.bots.size(); ++seat) {
        const std::size_t bot = bot_in(seat_at(seat), seed, simulation.bots.size());
        playout.bots.push_back(simulation.bots[bot]);
        playout.entries.push_back(simulation.entry_for(bot, random));
    }
    return playout;
}

Result<SimulationReport> simulate(const Ruleset& ruleset, const Simulation& simulation) {
    Result<SimulationReport> report =
        SimulationReport{.wins = std::vector<std::uint64_t>(simulation.bots.size())};
    std::atomic<std::uint64_t> next = 0;
    std::mutex reporting;
    const auto work = [&] {
        for (std::uint64_t i = next++; i < simulation.games; i = next++) {
            const std::uint64_t seed = simulation.seed + i;
            const Result<PlayoutResult> game = ruleset.play_out(playout_for(simulation, seed));
            const std::lock_guard lock(reporting);
            if (!game) report = fail(game.error());
            if (!report) return;
            add_game(*report, *game, seed);
            if (simulation.on_progress) simulation.on_progress(report->games);
        }
    };
    std::vector<std::jthread> others;
    for (std::size_t i = 1; i < simulation.threads; ++i) others.emplace_back(work);
    work();
    others.clear();
    return report;
}

}  // namespace cardhall
