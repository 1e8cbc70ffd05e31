#include "engine/bots/shortlist.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cardhall {
namespace {

constexpr std::uint32_t worlds_between_cuts = 16;
/// Fewer may all happen to agree, and fewer give no estimate worth showing.
constexpr std::uint32_t fewest_worlds = 48;
/// A move that can be no better than the leader by this much is not worth more search.
constexpr double negligible_gain = 0.001;

}  // namespace

Shortlist::Shortlist(std::span<const ShortlistedMove> shortlisted, double trust) : trust_(trust) {
    for (const ShortlistedMove& move : shortlisted) {
        running_.push_back(records_.size());
        records_.push_back({.move = move, .spreads = std::vector<double>(shortlisted.size())});
    }
}

bool Shortlist::is_open() const {
    const auto action_of = [&](std::size_t i) { return records_[i].move.action; };
    return worlds_ < fewest_worlds || std::ranges::any_of(running_, [&](std::size_t i) {
               return action_of(i) != action_of(running_.front());
           });
}

void Shortlist::close_world(const Effort& effort) {
    ++worlds_;
    for (const std::size_t i : running_) {
        Record& record = records_[i];
        record.sum += record.latest;
        record.trials = worlds_;
        for (const std::size_t other : running_) {
            const double difference = record.latest - records_[other].latest;
            record.spreads[other] += difference * difference;
        }
    }
    if (worlds_ < fewest_worlds || worlds_ % worlds_between_cuts != 0) return;
    rank();
    const std::size_t leader = running_.front();
    // In standard errors. The less effort is left, the less can go to outsiders.
    const double doubt = 3 - 2 * effort.used();
    std::erase_if(running_, [&](std::size_t i) {
        // One upset is added to those seen, or a rare one would never be waited for.
        const double variance = (records_[i].spreads[leader] + 0.02) / worlds_;
        const double error = std::sqrt(variance / (worlds_ + trust_));
        return i != leader && records_[i].gap + negligible_gain > doubt * error;
    });
}

void Shortlist::rank() {
    const auto standing = [&](std::size_t i) {
        return (records_[i].sum - trust_ * records_[i].move.handicap) / (worlds_ + trust_);
    };
    std::ranges::stable_sort(running_, std::greater(), standing);
    for (const std::size_t i : running_) records_[i].gap = standing(running_.front()) - standing(i);
}

BotDecision Shortlist::best_decision() {
    rank();
    const Record& leader = records_[running_.front()];
    const double best = worlds_ == 0 ? 0.5 : leader.sum / worlds_;
    BotDecision decision{leader.move.action, {{leader.move.action, best, leader.trials}}};
    for (const std::size_t i : by_gap()) {
        const Record& record = records_[i];
        const std::size_t action = record.move.action;
        if (std::ranges::count(decision.candidates, action, &Candidate::action) > 0) continue;
        decision.candidates.push_back({action, std::max(best - record.gap, 0.0), record.trials});
    }
    return decision;
}

std::vector<std::size_t> Shortlist::by_gap() const {
    std::vector<std::size_t> order(records_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return records_[i].gap; });
    return order;
}

std::optional<std::size_t> Shortlist::rival_for(const Comparing& comparing) const {
    for (const std::size_t i : by_gap()) {
        const std::size_t action = records_[i].move.action;
        if (action != records_[running_.front()].move.action &&
            action == comparing.with.value_or(action))
            return i;
    }
    return std::nullopt;
}

double chance_to_lead(std::span<const double> scores, double swing) {
    double odds = 0;
    for (const double score : scores)
        odds += std::exp(std::min((score - scores.front()) / swing, 50.0));
    return 1 / odds;
}

}  // namespace cardhall
