#include "engine/games/duel/bot/race.hpp"

#include <numeric>

#include "engine/bots/paired_gap.hpp"

namespace cardhall::duel {
namespace {

PairedGap gap_between(const Contender& one, const Contender& another) {
    PairedGap gap;
    const std::size_t worlds = std::min(one.results.size(), another.results.size());
    if (worlds == 0) gap.add(one.guess - another.guess);
    for (std::size_t i = 0; i < worlds; ++i) gap.add(one.results[i] - another.results[i]);
    return gap;
}

}  // namespace

double Contender::mean() const {
    if (results.empty()) return guess;
    return std::accumulate(results.begin(), results.end(), 0.0) /
           static_cast<double>(results.size());
}

bool Race::enter(std::span<const Action> moves, double guess) {
    const auto is_same = [&](const Contender& one) { return std::ranges::equal(one.moves, moves); };
    if (std::ranges::any_of(contenders, is_same)) return false;
    contenders.push_back({{moves.begin(), moves.end()}, guess});
    return true;
}

const Contender& Race::leader() const {
    return *std::ranges::max_element(
        contenders, {}, [](const Contender& one) { return one.is_running ? one.mean() : -1; });
}

void Race::drop_losers(double errors, double gain) {
    const Contender& best = leader();
    const double chance = std::clamp(best.mean(), 0.0, 1.0);
    const double surprise = 0.002 + 0.1 * chance * (1 - chance);
    for (Contender& contender : contenders) {
        if (!contender.is_running || &contender == &best) continue;
        const PairedGap gap = gap_between(contender, best);
        contender.is_running = gap.mean() + errors * gap.error(surprise) > gain;
    }
}

std::size_t Race::running() const {
    return static_cast<std::size_t>(std::ranges::count(contenders, true, &Contender::is_running));
}

bool Race::agrees() const {
    const Action& move = leader().moves.front();
    return std::ranges::all_of(contenders, [&](const Contender& one) {
        return !one.is_running || one.moves.front() == move;
    });
}

std::vector<std::pair<double, const Contender*>> Race::standings() const {
    const Contender& best = leader();
    std::vector<std::pair<double, const Contender*>> all{{0, &best}};
    for (const Contender& contender : contenders) {
        if (&contender != &best)
            all.emplace_back(std::max(0.0, gap_between(best, contender).mean()), &contender);
    }
    std::ranges::stable_sort(all, {}, [](const auto& entry) { return entry.first; });
    return all;
}

Race Race::finalists(double reach, std::size_t most) const {
    const double best = leader().mean();
    Race final;
    std::vector<const Contender*> entered;
    for (const auto& [behind, contender] : standings()) {
        // Two orders of the same moves do exactly as well.
        const auto is_twin = [&, one = contender](const Contender* earlier) {
            const PairedGap gap = gap_between(*one, *earlier);
            return std::abs(gap.mean()) + gap.error(0) < 1e-4;
        };
        const bool takes_last_room = entered.size() + 1 == most && final.agrees() &&
                                     contender->moves[0] == entered[0]->moves[0];
        if (behind > reach || entered.size() == most) break;
        if (takes_last_room || std::ranges::any_of(entered, is_twin)) continue;
        final.enter(contender->moves, best - behind);
        entered.push_back(contender);
    }
    return final;
}

std::vector<Candidate> Race::candidates(std::span<const Action> actions) const {
    const double best = leader().mean();
    std::vector<Candidate> all;
    for (const auto& [behind, contender] : standings()) {
        const auto action = static_cast<std::size_t>(
            std::ranges::find(actions, contender->moves.front()) - actions.begin());
        if (std::ranges::count(all, action, &Candidate::action) == 0)
            all.push_back({action, std::clamp(best - behind, 0.0, 1.0),
                           static_cast<std::uint32_t>(contender->results.size())});
    }
    return all;
}

}  // namespace cardhall::duel
