// Times a move from its intent to its line in the journal, and a seek in the replay viewer. It
// needs no display. Journals go to the system's temporary folder.

#include <fmt/format.h>

#include <thread>

#include "engine/core/fields.hpp"
#include "engine/games/duel/ruleset/ruleset.hpp"
#include "tests/rig/rig.hpp"
#include "tests/rig/sdl_events.hpp"
#include "tests/support/games.hpp"
#include "tests/support/languages.hpp"
#include "tests/support/recorded.hpp"

namespace cardhall::test {
namespace {

using Clock = std::chrono::steady_clock;
using Span = std::chrono::duration<double, std::milli>;

constexpr std::size_t moves_timed = 20'000;
constexpr int replay_turns = 60;

void report(std::string_view what, std::vector<Span> times) {
    std::ranges::sort(times);
    const auto at = [&](std::size_t percent) {
        return times.at((times.size() - 1) * percent / 100).count();
    };
    fmt::print("{:<34}{:>7}{:>9.3f}{:>9.3f}{:>9.3f}\n", what, times.size(), at(50), at(99),
               at(100));
}

/// `Match::submit` validates, applies, keeps its snapshots, tells the events and writes the
/// journal.
void time_moves(const Ruleset& ruleset, std::size_t count) {
    const ScratchFolder folder;
    RandomStream random(RandomKey::from_seed(1, "bots"));
    std::vector<Span> times;
    for (std::uint64_t seed = 0; times.size() < count; ++seed) {
        Match match = practice_match(ruleset, folder.path(), seed);
        while (const std::optional<Seat> seat = match.to_act()) {
            const Update asked = match.standing(Viewer::at(*seat));
            const std::size_t pick =
                ruleset.choose(BotLevel::easy, asked, random.next_key()).value();
            const Intent intent{asked.decision, asked.actions[pick]};
            const Clock::time_point start = Clock::now();
            if (match.submit(*seat, intent)) throw std::logic_error("a legal move was refused");
            times.emplace_back(Clock::now() - start);
        }
        if (const std::optional<Error> unsaved = match.unsaved())
            throw std::runtime_error(in_english(*unsaved));
        std::filesystem::remove(*match.journal_path());
    }
    report(fmt::format("a move of {}", ruleset.game()), std::move(times));
}

/// Any move that spares the heroes, and the end of the turn only when there is none.
RawJson sparing_move(const duel::Pool& pool, const Update& asked, RandomStream& random) {
    const duel::Board board = from_json<duel::View>(asked.view, pool).value().board;
    const auto is_hero = [&](duel::Handle target) {
        const duel::CardView* card = board.find(target);
        return card != nullptr && card->zone == duel::Zone::hero;
    };
    std::vector<RawJson> sparing;
    RawJson last_resort = asked.actions.front();
    for (const RawJson& json : asked.actions) {
        const duel::Action action = from_json<duel::Action>(json, pool).value();
        if (action.kind == duel::ActionKind::end_turn) {
            last_resort = json;
        } else if (std::ranges::none_of(action.targets, is_hero)) {
            sparing.push_back(json);
        }
    }
    return sparing.empty() ? last_resort : sparing[random.below(sparing.size())];
}

Path long_duel(const Ruleset& ruleset, const Path& folder) {
    RandomStream random(RandomKey::from_seed(1, "moves"));
    for (std::uint64_t seed = 0;; ++seed) {
        Match match = practice_match(ruleset, folder, seed);
        while (match.to_act() && match.turn() <= replay_turns) {
            const Update asked = match.standing(Viewer::at(*match.to_act()));
            if (match.submit(*asked.to_act, {asked.decision,
                                             sparing_move(*duel::pool_of(ruleset), asked, random)}))
                throw std::logic_error("a legal move was refused");
        }
        if (match.turn() <= replay_turns) continue;
        fmt::print("the replay has {} turns, {} steps and {} KiB\n", replay_turns,
                   match.recording().steps().size(),
                   std::filesystem::file_size(*match.journal_path()) / 1024);
        return *match.journal_path();
    }
}

/// From the key to the finished frame: the view, a new table with its log, and the list of blits.
void time_seeks(Rig& rig, const Path& journal) {
    const Clock::time_point start = Clock::now();
    rig.send(file_dropped(journal.string()));
    while (rig.client().table() == nullptr) {
        rig.frame();
        if (rig.shows("decks.back") && rig.client().table() == nullptr)
            throw std::runtime_error("the replay did not open");
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    report("opening it", {Clock::now() - start});

    std::vector<Span> own;
    std::vector<Span> whole;
    const auto seek = [&](SDL_Keycode key) {
        SDL_Event press = key_down(key);
        SDL_PushEvent(&press);
        const Rig::Cost cost = rig.frame().value();
        own.push_back(cost.own);
        whole.push_back(cost.own + cost.sdl);
        rig.settle();
        rig.wait_for_pictures();
    };
    const auto conclude = [&](const std::string& what) {
        report(what, std::exchange(own, {}));
        report("  with SDL's drawing in software", std::exchange(whole, {}));
    };
    // Twice on, to the viewer who sees all and has the most to read.
    for (const SDL_Keycode key : {SDLK_s, SDLK_s}) rig.key(key);
    for (int turn = 0; turn < replay_turns; ++turn) seek(SDLK_DOWN);
    conclude("a seek to each turn");
    rig.key(SDLK_END);
    while (rig.model().playback.settled().decision > DecisionId{1}) seek(SDLK_LEFT);
    conclude("a seek to each move, backwards");
}

}  // namespace
}  // namespace cardhall::test

int main(int argc, char** argv) {
    using namespace cardhall;
    test::Rig rig({.pictures = ui::Pictures::composed});
    Games& games = rig.client().app().games;
    const std::size_t moves = argc > 1 ? std::stoul(argv[1]) : test::moves_timed;
    fmt::print("{:<34}{:>7}{:>9}{:>9}{:>9}\n", "milliseconds", "count", "median", "99th", "most");
    for (const test::GameId game : enum_values<test::GameId>)
        test::time_moves(*games.ruleset({std::string(name_of(game))}).value(), moves);
    test::time_seeks(rig, test::long_duel(*games.ruleset({"duel"}).value(), rig.data().path()));
    return 0;
}
