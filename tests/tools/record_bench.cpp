// Times the record and the list of replays with many matches, and Continue on long journals. It
// needs no display.
//
//     record_bench [MATCHES [FOLDER]]     the long journals are left in FOLDER
#include <fmt/format.h>

#include <chrono>
#include <ctime>
#include <thread>

#include "engine/record/record_file.hpp"
#include "engine/replays/opening.hpp"
#include "tests/rig/rig.hpp"
#include "tests/support/games.hpp"
#include "tests/support/recorded.hpp"

namespace cardhall::test {
namespace {

/// Prints the seconds that `work` takes, of the whole process's CPU and by the clock.
void time_work(std::string_view what, const auto& work) {
    const std::clock_t cpu = std::clock();
    const auto start = std::chrono::steady_clock::now();
    work();
    fmt::print("{:<52}{:>8.3f}{:>8.3f}\n", what,
               static_cast<double>(std::clock() - cpu) / CLOCKS_PER_SEC,
               std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
}

/// Whole duels, of which forty differ, over as many days as a tenth of their number.
void write_duels(const Ruleset& rules, const Path& folder, std::size_t count) {
    std::vector<Path> played;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Match match = practice_match(rules, folder, seed);
        play_at_random(match, SIZE_MAX);
        played.push_back(*match.journal_path());
    }
    for (std::size_t i = played.size(); i < count; ++i)
        std::filesystem::create_hard_link(
            played[i % played.size()],
            folder / fmt::format("{}-{:02}-{:02}-2000{:02}-duel-{}.jsonl", 2020 + i / 3360,
                                 1 + i / 280 % 12, 1 + i / 10 % 28, i % 10, i));
}

void time_record(std::size_t matches) {
    Rig rig({.pictures = ui::Pictures::composed});
    Games& games = rig.client().app().games;
    rig.await_screen();
    write_duels(*games.ruleset({"duel"}).value(), rig.data().path() / "journals", matches);
    time_work(fmt::format("building the record from {} journals", matches), [&] {
        if (update_record(rig.data().path(), games).matches.size() != matches)
            throw std::logic_error("a match is missing");
    });
    for (const std::string screen : {"record", "replays"}) {
        rig.wait_for_pictures();
        time_work(fmt::format("opening {}, with every picture", screen), [&] {
            rig.click("menu." + screen);
            while (!rig.client().is_settled()) {
                rig.frame();
                std::this_thread::sleep_for(std::chrono::milliseconds(16));
            }
        });
        rig.click("decks.back");
    }
}

/// A match that is taken back each time that it ends, until its journal is that long.
void time_continuing(std::string_view game, const Path& folder, std::uintmax_t bytes) {
    Games games = games_with(built_in_library(), folder);
    std::optional<Match> match =
        practice_match(*games.ruleset({std::string(game)}).value(), folder);
    const Path path = *match->journal_path();
    while (std::filesystem::file_size(path) < bytes || match->outcome()) {
        if (match->outcome()) match->rewind(match->recording().steps().size() - 2);
        play_at_random(*match, 50);
    }
    match.reset();
    time_work(fmt::format("continuing {} MB of {}", bytes / 1'000'000, game), [&] {
        if (continue_match(path, games, {}).value()->poll().empty())
            throw std::logic_error("it shows nothing");
    });
}

}  // namespace
}  // namespace cardhall::test

int main(int argc, char** argv) {
    using namespace cardhall;
    fmt::print("{:<52}{:>8}{:>8}\n", "seconds", "CPU", "clock");
    test::time_record(argc > 1 ? std::stoul(argv[1]) : 2000);
    const test::ScratchFolder scratch;
    for (const std::string_view game : enum_names<test::GameId>)
        test::time_continuing(game, argc > 2 ? Path(argv[2]) : scratch.path(), 30'000'000);
    return 0;
}
