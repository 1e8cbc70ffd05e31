#include <fmt/format.h>

#include "app/cli/commands.hpp"
#include "engine/core/fields.hpp"
#include "engine/core/system.hpp"
#include "engine/duel/ruleset.hpp"
#include "engine/match/simulation.hpp"

namespace cardhall::app {
namespace {

std::string signature_text(const SimulationReport& report) {
    return fmt::format("{:016x}", report.signature);
}

void print_report_json(const SimulationReport& report) {
    JsonWriter out;
    const auto put = [&](std::string_view key, const auto& value) {
        out.key(key);
        write_value(out, value, NoNames{});
    };
    out.open_object();
    put("games", report.games);
    put("wins", report.wins);
    put("draws", report.draws);
    put("first_seat_wins", report.first_seat_wins);
    put("chains_cut", report.chains_cut);
    put("violations", report.violations);
    put("signature", signature_text(report));
    out.close_object();
    print_line(std::move(out).finish().text);
}

void print_report(const SimulationReport& report, std::span<const BotLevel> bots) {
    const auto row = [&](std::string_view label, std::uint64_t count) {
        const double share = 100.0 * static_cast<double>(count) /
                             static_cast<double>(std::max<std::uint64_t>(report.games, 1));
        print_line(fmt::format("{:<20}{:>9}  {:5.1f}%", label, count, share));
    };
    print_line(fmt::format("{:<20}{:>9}", "games", report.games));
    for (std::size_t i = 0; i < bots.size(); ++i)
        row(fmt::format("bot {} ({}) wins", i + 1, name_of(bots[i])), report.wins[i]);
    row("draws", report.draws);
    row("first seat wins", report.first_seat_wins);
    print_line(fmt::format("{:<20}{:>9}\n{:<20}{:>9}\nsignature    {}", "chains cut",
                           report.chains_cut, "violations", report.violations,
                           signature_text(report)));
}

/// Plays the game again, this time with its log.
void explain_bad_game(const Session& session, const Simulation& simulation, std::uint64_t seed) {
    const Voice voice{session.catalogue};
    Playout playout = playout_for(simulation, seed);
    playout.log_voice = &voice;
    const PlayoutResult game = session.ruleset->play_out(playout).value_or(PlayoutResult{});
    for (const std::string& line : game.log) report({line});
    report({fmt::format("{} in the game above; repeat it with --seed {} --games 1",
                        game.violation ? game.violation->text : "a chain was cut", seed)});
}

}  // namespace

Exit run_simulate(const Session& session) {
    const Arguments& arguments = session.arguments;
    const Ruleset& ruleset = *session.ruleset;
    const std::size_t seats = arguments.bots.size();
    if (seats < ruleset.fewest_seats() || seats > ruleset.most_seats()) {
        return report({fmt::format("--bots: {} takes {} bots, one a seat", ruleset.game(),
                                   session.seat_range())},
                      Exit::usage);
    }
    std::vector<std::string> decks = arguments.decks;
    if (decks.empty()) decks.assign(seats, "starter");
    if (decks.size() != seats) return report({"--decks: give one deck for each bot"}, Exit::usage);
    std::map<std::string, RawJson> named;
    for (const std::string& deck : decks) {
        if (deck == "starter" || deck == "random") continue;
        const Result<RawJson> entry = session.entry_for(deck);
        if (!entry) return report(entry.error());
        named[deck] = *entry;
    }

    Simulation simulation{arguments.bots,    arguments.games, arguments.seed.value_or(0),
                          arguments.threads, arguments.check, arguments.record};
    simulation.entry_for = [&](std::size_t bot, RandomStream& random) {
        const duel::Pool& pool = *session.library.pool;
        if (decks[bot] == "random") return duel::entry_for(pool, duel::random_deck(pool, random));
        return decks[bot] == "starter" ? ruleset.starter_entry(random) : named.at(decks[bot]);
    };
    if (is_terminal(stderr)) {
        simulation.on_progress = [&](std::uint64_t done) {
            if (done == arguments.games)
                fmt::print(stderr, "\r\033[K");
            else if (done % 20 == 0)
                fmt::print(stderr, "\r{} of {} games", done, arguments.games);
        };
    }
    const Result<SimulationReport> result = simulate(ruleset, simulation);
    if (!result) return report(result.error());
    arguments.json ? print_report_json(*result) : print_report(*result, arguments.bots);
    if (result->first_bad_seed && arguments.check)
        explain_bad_game(session, simulation, *result->first_bad_seed);
    return result->violations == 0 ? Exit::success : Exit::failure;
}

}  // namespace cardhall::app
