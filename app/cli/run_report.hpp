#pragma once

// What `simulate` reports and `tally` adds up.

#include "app/cli/commands.hpp"
#include "engine/match/simulation.hpp"

namespace cardhall::app {

/// What runs must have in common for their sum to mean anything.
struct RunSetup {
    std::string game;
    RawJson options;
    std::string pool;  ///< its hash
    std::vector<BotLevel> bots;
    std::vector<std::string> decks;
    std::optional<Millis> think_ms;

    bool operator==(const RunSetup&) const = default;
    static void fields(auto&& field) {
        field("game", &RunSetup::game);
        field("options", &RunSetup::options);
        field("pool", &RunSetup::pool);
        field("bots", &RunSetup::bots);
        field("decks", &RunSetup::decks);
        field("think_ms", &RunSetup::think_ms);
    }
};

/// Written as "0-99", since not every reader of JSON keeps 19 digits of a number.
struct SeedRange {
    std::uint64_t first = 0;
    std::uint64_t last = 0;

    [[nodiscard]] std::string to_text() const;
    [[nodiscard]] static std::optional<SeedRange> from_text(std::string_view text);
    auto operator<=>(const SeedRange&) const = default;
};

struct RunReport : SimulationReport {
    RunSetup setup;
    std::vector<SeedRange> seeds;  ///< in order, and apart

    [[nodiscard]] std::string signature_text() const;
};

/// One line, with the counts and the rates that follow from them.
[[nodiscard]] std::string json_of(const RunReport& run);
/// Reads the counts back.
[[nodiscard]] Result<RunReport> run_from_json(std::string_view line);
/// As JSON or as tables, whichever was asked for.
void print_run(const Session& session, const RunReport& run);

}  // namespace cardhall::app
