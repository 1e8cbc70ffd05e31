#include "engine/record/record_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/system.hpp"
#include "engine/core/unicode.hpp"

namespace cardhall {
namespace {

using std::chrono::sys_days;
using std::chrono::year_month_day;

sys_days start_of_period(sys_days day, PeriodLength length) {
    const year_month_day date(day);
    switch (length) {
        case PeriodLength::day: return day;
        case PeriodLength::week: return day - (std::chrono::weekday(day) - std::chrono::Monday);
        case PeriodLength::month: return date.year() / date.month() / 1;
        case PeriodLength::year: break;
    }
    return date.year() / 1 / 1;
}

std::optional<BotLevel> bot_beaten_in(const PlayedMatch& match) {
    return match.result == MatchResult::won && !match.is_aided() ? match.bot : std::nullopt;
}

std::string name_of_line(const ScoreLine& line, Breakdown breakdown, const Games& games,
                         const Catalogue& catalogue) {
    if (breakdown == Breakdown::bots) return catalogue.say("bot." + line.id);
    if (breakdown == Breakdown::games && games.find(line.id) != nullptr)
        return catalogue.say("game." + line.id);
    const CardStore* cards = games.find_cards(line.game);
    if (cards != nullptr && !line.deck.hero.empty()) return cards->deck_name(line.deck, catalogue);
    return clean_line(line.id, max_name_length);
}

}  // namespace

void Score::add(const PlayedMatch& match) {
    ++played;
    ++(match.result == MatchResult::won ? won : match.result == MatchResult::lost ? lost : drawn);
    if (match.has_undo) ++with_undos;
    if (match.has_hint) ++with_hints;
    if (match.result == MatchResult::won && !match.is_aided()) ++won_unaided;
}

Score& Score::operator+=(const Score& more) {
    for (int Score::*count : {&Score::played, &Score::won, &Score::lost, &Score::drawn,
                              &Score::with_undos, &Score::with_hints, &Score::won_unaided})
        this->*count += more.*count;
    return *this;
}

RecordReport report_on(std::span<const PlayedMatch> matches, const RecordFilter& filter,
                       const Games& games, const Catalogue& catalogue) {
    RecordReport report;
    std::array<std::map<std::string, ScoreLine>, enum_count<Breakdown>> lines;
    for (const PlayedMatch& match : matches) {
        if ((!filter.game.empty() && match.game != filter.game) ||
            (filter.only_unaided && match.is_aided()))
            continue;
        report.matches.push_back(&match);
        report.score.add(match);
        report.days[local_day(match.date)].add(match);
        report.streak = match.result == MatchResult::won    ? std::max(report.streak, 0) + 1
                        : match.result == MatchResult::lost ? std::min(report.streak, 0) - 1
                                                            : 0;
        report.best_streak = std::max(report.best_streak, report.streak);

        const auto count = [&](Breakdown breakdown, const std::string& id,
                               const DeckLabel& deck = {}) {
            if (id.empty()) return;
            ScoreLine& line = lines.at(index_of(breakdown))[id];
            line.score.add(match);
            line.game = match.game;
            line.deck = deck;
            line.best_beaten = std::max(line.best_beaten, bot_beaten_in(match));
        };
        const auto count_deck = [&](Breakdown breakdown, const DeckLabel& deck) {
            count(breakdown, deck.id.empty() ? deck.hero : deck.id, deck);
        };
        count(Breakdown::games, match.game);
        count_deck(Breakdown::decks, match.deck);
        count_deck(Breakdown::opposing_decks, match.opposing_deck);
        if (match.bot) count(Breakdown::bots, std::string(name_of(*match.bot)));
        for (const std::string& person : match.people) count(Breakdown::people, person);
    }
    for (const Breakdown breakdown : enum_values<Breakdown>) {
        std::vector<ScoreLine>& sorted = report.lines.at(index_of(breakdown));
        for (auto& [id, line] : lines.at(index_of(breakdown))) {
            line.id = id;
            line.name = name_of_line(line, breakdown, games, catalogue);
            sorted.push_back(std::move(line));
        }
        std::ranges::stable_sort(sorted, {}, [&](const ScoreLine& line) {
            return std::pair(
                breakdown == Breakdown::bots ? enum_named<BotLevel>(line.id) : std::nullopt,
                -line.score.played);
        });
    }
    if (!report.matches.empty()) report.advice = level_advice(matches, report.matches.back()->game);
    return report;
}

std::optional<BotLevel> best_bot_beaten(std::span<const PlayedMatch> matches,
                                        const DeckLabel& deck) {
    std::optional<BotLevel> best;
    for (const PlayedMatch& match : matches) {
        if (match.deck.id == deck.id || match.deck.list == deck.list)
            best = std::max(best, bot_beaten_in(match));
    }
    return best;
}

std::string score_text(const Score& score) {
    const std::string text = fmt::format("{}–{}", score.won, score.lost);
    return score.drawn == 0 ? text : fmt::format("{}–{}", text, score.drawn);
}

std::string streak_text(int streak, const Catalogue& catalogue) {
    if (streak == 0) return catalogue.say("record.streak.none");
    return catalogue.count(streak > 0 ? "record.streak.wins" : "record.streak.losses",
                           std::abs(streak));
}

sys_days local_day(std::time_t date) {
    // A damaged line may hold any number.
    constexpr std::time_t year_2200 = 7'258'118'400;
    const std::tm local = local_time(std::clamp<std::time_t>(date, 0, year_2200));
    return std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday;
}

std::string day_text(sys_days day) {
    const year_month_day date(day);
    return fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

Periods periods_of(const RecordReport& report, std::size_t most) {
    Periods periods;
    if (report.days.empty()) return periods;
    for (const PeriodLength length : enum_values<PeriodLength>) {
        periods = {length};
        sys_days day = report.days.rbegin()->first;
        while (day >= report.days.begin()->first && periods.scores.size() < most) {
            const sys_days first = start_of_period(day, length);
            Score score;
            for (auto one = report.days.lower_bound(first);
                 one != report.days.end() && one->first <= day; ++one)
                score += one->second;
            periods.scores.emplace_back(first, score);
            day = first - std::chrono::days(1);
        }
        if (day < report.days.begin()->first) break;
    }
    std::ranges::reverse(periods.scores);
    return periods;
}

}  // namespace cardhall
