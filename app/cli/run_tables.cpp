// A run's report as tables, for people.

#include <fmt/format.h>

#include "app/cli/run_report.hpp"

namespace cardhall::app {
namespace {

using RankedRow = std::pair<std::string, Frequency>;

std::string rate_text(const Frequency& frequency) {
    const auto [low, high] = frequency.interval();
    return fmt::format("{:5.1f}%  {:5.1f} to {:5.1f}", 100 * frequency.rate(), 100 * low,
                       100 * high);
}

/// The best first.
std::vector<RankedRow> ranked(const Frequencies& frequencies) {
    std::vector<RankedRow> rows(frequencies.begin(), frequencies.end());
    std::ranges::stable_sort(rows, std::greater(),
                             [](const RankedRow& row) { return row.second.rate(); });
    return rows;
}

std::size_t label_width(std::span<const RankedRow> rows) {
    std::size_t width = 20;
    for (const RankedRow& row : rows) width = std::max(width, row.first.size() + 2);
    return width;
}

void print_ranking(std::string_view title, std::span<const RankedRow> rows) {
    const std::size_t width = label_width(rows);
    print_line(
        fmt::format("\n{:<{}}{:>9}{:>8}{:>16}", title, width, "games", "wins", "95% interval"));
    for (const auto& [label, wins] : rows)
        print_line(fmt::format("{:<{}}{:>9}  {}", label, width, wins.games, rate_text(wins)));
}

void print_totals(const RunReport& run) {
    const auto row = [](std::string_view label, const Frequency& frequency) {
        print_line(fmt::format("{:<20}{:>9}  {}", label, frequency.count, rate_text(frequency)));
    };
    print_line(fmt::format("{:<20}{:>9}{:>24}", "games", run.games, "95% interval"));
    for (std::size_t i = 0; i < run.wins.size(); ++i) {
        row(fmt::format("bot {} ({}) wins", i + 1, name_of(run.setup.bots[i])),
            {run.games, run.wins[i]});
    }
    row("draws", {run.games, run.draws});
    row("first seat wins", {run.games, run.first_seat_wins});
    if (!run.setup.decks.empty()) row("with a response", run.balance.responses);
    const Lengths& lengths = run.balance.lengths;
    print_line(fmt::format("{:<20}{:>9}  the middle half {} to {}, all {} to {}", "median turns",
                           lengths.quantile(0.5), lengths.quantile(0.25), lengths.quantile(0.75),
                           lengths.quantile(0), lengths.quantile(1)));
    print_line(fmt::format("{:<20}{:>9}\n{:<20}{:>9}\nsignature    {}", "chains cut",
                           run.chains_cut, "violations", run.violations, run.signature_text()));
}

/// Each deck has two lines: its wins against each other deck, and their intervals.
void print_matchups(const Balance& balance, std::span<const RankedRow> decks) {
    const std::size_t width = label_width(decks) + 3;
    std::string head = fmt::format("\n{:<{}}", "% of wins, against", width);
    for (std::size_t i = 0; i < decks.size(); ++i) head += fmt::format("{:>7}", i + 1);
    print_line(head);
    for (std::size_t i = 0; i < decks.size(); ++i) {
        const Frequencies& rivals = balance.matchups.at(decks[i].first);
        std::string rates = fmt::format("{:<3}{:<{}}", i + 1, decks[i].first, width - 3);
        std::string intervals(width, ' ');
        for (const RankedRow& rival : decks) {
            const auto wins = rivals.find(rival.first);
            const bool has_met = wins != rivals.end();
            const auto [low, high] = has_met ? wins->second.interval() : Frequency::Interval{};
            rates += has_met ? fmt::format("{:7.1f}", 100 * wins->second.rate()) : "      -";
            intervals += fmt::format(
                "{:>7}", has_met ? fmt::format("{:.0f}-{:.0f}", 100 * low, 100 * high) : "");
        }
        print_line(rates);
        print_line(intervals.substr(0, intervals.find_last_not_of(' ') + 1));
    }
}

}  // namespace

void print_run(const Session& session, const RunReport& run) {
    if (session.arguments.json) return print_line(json_of(run));
    print_totals(run);
    if (const std::vector<RankedRow> decks = ranked(run.balance.decks()); !decks.empty()) {
        print_ranking("deck", decks);
        if (decks.size() > 2) print_matchups(run.balance, decks);
    }
    if (run.balance.cards.empty()) return;
    if (session.arguments.lists_cards)
        return print_ranking("card, when drawn", ranked(run.balance.cards));
    print_line(fmt::format("\n--cards lists the win rates of the {} cards that were drawn",
                           run.balance.cards.size()));
}

}  // namespace cardhall::app
