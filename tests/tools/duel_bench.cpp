// Checks of Duel's speed that need a program of their own.
//
//     duel_bench allocations   fails if any of 2,000 playouts allocates
//     duel_bench pack          times loading a pack of 10,000 cards, and playouts beside it
//     duel_bench crowded       times playouts of two turns from 100 full boards, with full hands
//     duel_bench thinking      times `hard` on those boards
//     duel_bench extreme       times the worst moves of extreme cards, and the bots that meet them

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdlib>
#include <ctime>
#include <fstream>

#include "engine/core/fields.hpp"
#include "engine/core/json_writer.hpp"
#include "engine/core/system.hpp"
#include "engine/games/duel/bench/playouts.hpp"
#include "engine/games/duel/bot/bot.hpp"
#include "tests/support/extreme_cards.hpp"
#include "tests/support/languages.hpp"
#include "tests/support/scratch_folder.hpp"

namespace {
std::size_t allocation_count = 0;
}

// A sanitizer has its own version of each form, so neither can be left to call the other.
void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    ++allocation_count;
    return std::malloc(size);
}
void* operator new(std::size_t size) {
    void* memory = operator new(size, std::nothrow);
    if (memory == nullptr) throw std::bad_alloc();
    return memory;
}
void operator delete(void* memory) noexcept {
    std::free(memory);
}
void operator delete(void* memory, std::size_t) noexcept {
    std::free(memory);
}

namespace cardhall::test {
namespace {

using Clock = std::chrono::steady_clock;

int count_allocations() {
    const duel::Library library = duel::Library::load(assets_folder(), std::nullopt).value();
    std::vector<duel::DeckFile> decks = library.starters;
    RandomStream random(RandomKey::from_seed(0, "decks"));
    while (decks.size() < 40) decks.push_back({.deck = duel::random_deck(*library.pool, random)});
    bench::RandomPlayouts playouts(*library.pool, decks);
    const std::size_t before = allocation_count;
    while (playouts.games() < 2000) playouts.play();
    const std::size_t made = allocation_count - before;
    fmt::print("{} allocations in {} actions\n", made, playouts.actions());
    return before > 0 && made == 0 ? 0 : 1;
}

/// Makes the cards that an ability names mean the same from another pack.
void name_pack_of_cards(const duel::Pool& pool, Json& json) {
    const std::string full_id = "core/" + json.text;
    if (json.key != "do" && std::ranges::count(pool.cards, full_id, &duel::Definition::id) > 0)
        json.text = full_id;
    for (Json& item : json.items) name_pack_of_cards(pool, item);
}

/// The frozen cards over and over, each time under new ids and names.
void write_large_pack(const duel::Pool& pool, const Path& path) {
    std::ofstream out(path);
    out << R"({"cardhall_pack": 1, "cards": [)";
    for (std::size_t written = 0, next = 0; written < 10'000; ++next) {
        const duel::Definition& card = pool.cards[next % pool.cards.size()];
        if (!card.collectible || card.form != duel::CardId::none) continue;
        Json json = parse_json(card.source.text).value();
        std::erase_if(json.items,
                      [](const Json& field) { return field.key == "id" || field.key == "name"; });
        for (Json& field : json.items) {
            if (field.key == "abilities") name_pack_of_cards(pool, field);
        }
        out << fmt::format(R"({}{{"id": "card_{}", "name": "Card {}", {})", written == 0 ? "" : ",",
                           written, written, to_raw(json).text.substr(1))
            << '\n';
        ++written;
    }
    out << "]}";
}

double actions_a_second(bench::RandomPlayouts& playouts) {
    const std::uint64_t before = playouts.actions();
    const Clock::time_point start = Clock::now();
    for (int game = 0; game < 640; ++game) playouts.play();
    return static_cast<double>(playouts.actions() - before) /
           bench::Seconds(Clock::now() - start).count();
}

int time_large_pack() {
    const duel::Library plain = bench::frozen_library(assets_folder()).value();
    const ScratchFolder data;
    std::filesystem::create_directory(data.path() / "packs");
    write_large_pack(*plain.pool, data.path() / "packs" / "large.json");
    const Clock::time_point start = Clock::now();
    const duel::Library large = duel::Library::load(assets_folder() / "bench", data.path()).value();
    fmt::print("{} cards load in {:.2f} s\n", large.pool->cards.size() - 1,
               bench::Seconds(Clock::now() - start).count());
    if (!large.problems.empty()) {
        fmt::print(stderr, "{}\n", in_english(large.problems.front()));
        return 1;
    }
    // In turns, so that a change in the machine's speed falls on both.
    bench::RandomPlayouts alone(*plain.pool, plain.starters);
    bench::RandomPlayouts beside(*large.pool, large.starters);
    std::array<double, 41> ratios{};
    for (double& ratio : ratios) ratio = actions_a_second(alone) / actions_a_second(beside);
    std::ranges::sort(ratios);
    fmt::print("a playout beside them takes {:+.1f}%\n", 100 * (ratios[ratios.size() / 2] - 1));
    return 0;
}

/// A seat of a scenario, with random cards wherever there is room for one.
std::string crowded_seat(const duel::Pool& pool, RandomStream& random) {
    const auto some_cards = [&](std::size_t count, bool only_creatures) {
        std::vector<std::string> ids;
        while (ids.size() < count) {
            const duel::Definition& card = pool.cards[random.below(pool.cards.size())];
            if (card.collectible && (!only_creatures || card.type == duel::CardType::creature))
                ids.push_back('"' + card.id + '"');
        }
        return fmt::format("[{}]", fmt::join(ids, ","));
    };
    const std::string battlefield = some_cards(7, true);
    const std::string hand = some_cards(10, false);
    return fmt::format(
        R"({{"mana": 10, "max_mana": 10, "battlefield": {}, "hand": {}, "deck": {}}})", battlefield,
        hand, some_cards(10, false));
}

duel::State crowded_table(const duel::Pool& pool, RandomStream& random) {
    const std::string first = crowded_seat(pool, random);
    const RawJson scenario{
        fmt::format(R"({{"seats": [{}, {}]}})", first, crowded_seat(pool, random))};
    return duel::Duel::position(pool, scenario).value();
}

int time_crowded_playouts() {
    const duel::Library library = bench::frozen_library(assets_folder()).value();
    RandomStream random(RandomKey::from_seed(0, "thinking"));
    std::vector<duel::State> tables;
    while (tables.size() < 100) tables.push_back(crowded_table(*library.pool, random));
    bench::RandomPlayouts playouts(*library.pool, library.starters);
    const Clock::time_point start = Clock::now();
    for (int round = 0; round < 1000; ++round) {
        for (duel::State state : tables) playouts.play_on(state, state.flow.turn + 2);
    }
    fmt::print("{:.2f} M actions a second\n", static_cast<double>(playouts.actions()) /
                                                  bench::Seconds(Clock::now() - start).count() /
                                                  1e6);
    return 0;
}

int time_thinking() {
    using duel::Duel;
    const duel::Library library = duel::Library::load(assets_folder(), std::nullopt).value();
    const duel::Pool& pool = *library.pool;
    RandomStream random(RandomKey::from_seed(0, "thinking"));
    std::array<double, 100> times{};
    std::size_t most_moves = 0;
    for (double& time : times) {
        const duel::State state = crowded_table(pool, random);
        std::vector<duel::Action> moves;
        Duel::legal(pool, state, moves);
        most_moves = std::max(most_moves, moves.size());
        const duel::View view = view_of(pool, state, Viewer::at(state.flow.to_act));
        const Clock::time_point start = Clock::now();
        if (think_as(BotLevel::hard, pool, view, moves, random).pick >= moves.size()) return 1;
        time = bench::Seconds(Clock::now() - start).count();
    }
    std::ranges::sort(times);
    fmt::print("median {:.2f} s, longest {:.2f} s, among up to {} legal moves\n",
               times[times.size() / 2], times.back(), most_moves);
    return 0;
}

/// The processor time that `work` takes, which other programs on the machine do not lengthen.
double milliseconds_of(auto&& work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// The worst that the games of extreme cards have come to.
struct Worst {
    double move = 0;
    std::size_t events = 0;
    std::size_t bytes = 0;
    std::array<double, enum_count<BotLevel>> thought{};

    /// Makes a move, and writes its events and the next view for every kind of viewer.
    void make(const duel::Pool& pool, duel::State& state, const duel::Action& action) {
        std::vector<duel::Event> told;
        const auto write_for = [&](Viewer viewer) {
            std::vector<duel::Event> seen;
            for (const duel::Event& event : told) {
                if (auto one = duel::seen_by(event, viewer)) seen.push_back(std::move(*one));
            }
            bytes = std::max(bytes, to_json(seen, pool).text.size() +
                                        to_json(view_of(pool, state, viewer), pool).text.size());
        };
        move = std::max(move, milliseconds_of([&] {
                            duel::Duel::apply(pool, state, action, &told);
                            for (const Seat seat : duel::both_seats) write_for(Viewer::at(seat));
                            write_for(Viewer::spectator());
                            write_for(Viewer::all_seeing());
                        }));
        events = std::max(events, told.size());
    }

    void think(const duel::Pool& pool, const duel::State& state,
               std::span<const duel::Action> moves, RandomStream& random) {
        const duel::View view = view_of(pool, state, Viewer::at(state.flow.to_act));
        for (const BotLevel level : enum_values<BotLevel>) {
            double& longest = thought[index_of(level)];
            longest = std::max(longest, milliseconds_of([&] {
                                   static_cast<void>(think_as(level, pool, view, moves, random));
                               }));
        }
    }
};

int time_extreme_cards() {
    using duel::Duel;
    const std::vector<duel::Pack> core = duel::read_installed_packs(assets_folder(), std::nullopt);
    Worst worst;
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
        std::vector<duel::Pack> packs = core;
        packs.push_back({"x", {{"x.json", parse_json(extreme_pack(seed)).value()}}});
        const auto pool = duel::compile_pool(packs).pool;
        const duel::Deck deck =
            duel::read_deck(*pool, parse_json(extreme_deck("x")).value(), "x.json").value().deck;
        RandomStream random(RandomKey::from_seed(seed, "extreme game"));
        duel::State state = Duel::start(*pool, std::array{deck, deck}, random.next_key(), nullptr);
        std::vector<duel::Action> moves;
        for (std::uint64_t decision = 0; decision < 100 && Duel::to_act(*pool, state); ++decision) {
            Duel::legal(*pool, state, moves);
            if (seed % 4 == 0 && decision == seed / 2) worst.think(*pool, state, moves, random);
            worst.make(*pool, state, random.pick(moves));
        }
    }
    fmt::print("the worst move: {:.1f} ms, {} events, {} bytes for one viewer\n", worst.move,
               worst.events, worst.bytes);
    for (const BotLevel level : enum_values<BotLevel>)
        fmt::print("{} thinks for up to {:.0f} ms\n", name_of(level),
                   worst.thought[index_of(level)]);
    return 0;
}

}  // namespace
}  // namespace cardhall::test

int main(int argc, char** argv) {
    const std::string_view what = argc == 2 ? argv[1] : "";
    if (what == "allocations") return cardhall::test::count_allocations();
    if (what == "pack") return cardhall::test::time_large_pack();
    if (what == "crowded") return cardhall::test::time_crowded_playouts();
    if (what == "thinking") return cardhall::test::time_thinking();
    if (what == "extreme") return cardhall::test::time_extreme_cards();
    fmt::print(stderr, "usage: duel_bench allocations|pack|crowded|thinking|extreme\n");
    return 2;
}
