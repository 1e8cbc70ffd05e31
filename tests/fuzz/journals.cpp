// A stranger's journal, through all that a replay does with it: verifying, seeking and inspecting.

#include <random>

#include "engine/core/system.hpp"
#include "engine/games/duel/store/library_store.hpp"
#include "engine/inspect/match_trace.hpp"
#include "engine/inspect/queries.hpp"
#include "engine/match/replay.hpp"
#include "tests/fuzz/fuzzing.hpp"
#include "tests/support/games.hpp"
#include "tests/support/languages.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace cardhall::test {
namespace {

struct JournalBench {
    Path folder =
        std::filesystem::temp_directory_path() / ("cardhall-fuzz-" + RandomKey::fresh().to_text());
    duel::Library library = duel::Library::load(assets_folder(), std::nullopt).value();
    Games games = test::games_with(library, folder);
    Catalogue catalogue = catalogue_of(Language::english);
};

JournalBench& journal_bench() {
    static JournalBench bench;
    return bench;
}

void inspect(const MatchTrace& trace, Instant at) {
    static_cast<void>(trace.update(at));
    for (const SeatList& seat : trace.snapshot(at).seats) {
        for (const ZoneList& zone : seat.zones) {
            if (zone.cards.empty() || zone.is_deck) continue;
            static_cast<void>(trace.details(at, zone.cards.back().place));
            static_cast<void>(last_hooks(zone.cards.back().key, at, trace.steps()));
        }
    }
}

void try_journal(std::string_view bytes) {
    JournalBench& bench = journal_bench();
    const Result<Journal> journal = parse_journal(bytes);
    const Result<Recording> recording = journal.and_then(Recording::of);
    if (!recording) return;
    const auto ruleset = bench.games.ruleset_of(*recording, bench.folder);
    if (!ruleset) return;
    static_cast<void>(verify(*journal, **ruleset));
    const Viewer viewer = bytes.size() % 2 == 0 ? Viewer::all_seeing() : Viewer::at(Seat{0});
    static_cast<void>((*ruleset)->view_at(*recording, viewer, recording->steps().size() - 1));
    const auto trace = (*ruleset)->trace(*recording, viewer, {bench.catalogue, {}});
    trace->follow();
    if (trace->steps().empty()) return;
    const std::size_t last = trace->steps().size() - 1;
    inspect(*trace, {last, trace->steps()[last].entries.size() / 2});
    inspect(*trace, {last});
    static_cast<void>(trace->scenario(last));
}

void add_journal_seeds() {
    const JournalBench& bench = journal_bench();
    for (const GameId game : enum_values<GameId>) {
        const auto ruleset = ruleset_for(game, {"{}"}, bench.library).value();
        for (const std::uint64_t moves : {3U, 12U, 30U}) {
            RandomStream random(RandomKey::from_seed(moves, "seeds"));
            const MatchSetup setup{
                .players = {{"Ana"}, {"Bo"}},
                .entries = {ruleset->starter_entry(random), ruleset->starter_entry(random)},
                .key = random.next_key(),
                .journal_folder = bench.folder};
            Match match = Match::start(*ruleset, setup).value();
            for (std::uint64_t i = 0; i < moves && match.to_act(); ++i) {
                const Seat seat = *match.to_act();
                const Update update = match.standing(Viewer::at(seat));
                require(!match.submit(seat, {update.decision, random.pick(update.actions)}),
                        "a legal move is taken");
                if (i == 2) match.rewind(1);
                if (i == 9) static_cast<void>(match.edit({EditKind::remove, {seat, "hand"}}));
            }
            add_seed(read_file(*match.journal_path(), max_journal_bytes).value());
        }
    }
    std::filesystem::remove_all(bench.folder);
}

/// The word or number that lies at `at`, or next after it.
std::string_view token_near(std::string_view text, std::size_t at) {
    constexpr std::string_view marks = "{}[]:,\"\n";
    at = std::min(text.find_first_not_of(marks, at), text.size());
    const std::size_t from = text.find_last_of(marks, at) + 1;
    return text.substr(from, std::min(text.find_first_of(marks, from), text.size()) - from);
}

/// Changed bytes seldom leave JSON, so mostly one token becomes another of its kind.
std::string with_token_changed(std::string_view text, std::minstd_rand& random) {
    constexpr std::array<std::string_view, 8> numbers{"0",  "1",  "2",   "7",
                                                      "-1", "64", "255", "9999"};
    const std::string_view old = token_near(text, random() % text.size());
    const bool is_number = old.find_first_not_of("-0123456789") == std::string_view::npos;
    // Tokens that follow the same key are of a kind.
    const auto at = static_cast<std::size_t>(old.data() - text.data());
    const std::string_view key =
        text.substr(at - std::min<std::size_t>(at, 6), std::min<std::size_t>(at, 6));
    const std::size_t like = text.find(key, random() % text.size());
    const std::string_view fresh = is_number ? numbers.at(random() % numbers.size())
                                   : like == std::string_view::npos
                                       ? old
                                       : token_near(text, like + key.size());
    return std::string(text).replace(at, old.size(), fresh);
}

}  // namespace
}  // namespace cardhall::test

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int*, char***) {
    cardhall::test::add_journal_seeds();
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t most, unsigned seed) {
    std::minstd_rand random(seed);
    if (size == 0 || random() % 16 == 0) return LLVMFuzzerMutate(data, size, most);
    const std::string changed =
        cardhall::test::with_token_changed(cardhall::test::as_text(data, size), random);
    return changed.copy(reinterpret_cast<char*>(data), most);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    cardhall::test::try_journal(cardhall::test::as_text(data, size));
    return 0;
}
// NOLINTEND(readability-identifier-naming)
