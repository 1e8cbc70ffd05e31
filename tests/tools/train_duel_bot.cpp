// Trains what Duel's bots know, by self-play. docs/bots.md says how, and how long it takes.
//
//     build/train_duel_bot FOLDER [hard|master|belief GAMES]
//
// Each goes on from its file in FOLDER, if that is there, until it has learned from so many games.

#include <fmt/format.h>

#include "engine/core/system.hpp"
#include "tests/support/languages.hpp"
#include "tests/tools/training/belief_training.hpp"
#include "tests/tools/training/network_training.hpp"

namespace cardhall::test {
namespace {

NAMED_ENUM(Pupil, hard, master, belief);

void train(Pupil pupil, std::optional<std::size_t> games, const duel::Library& library,
           const Path& folder) {
    const auto file_of = [&](Pupil one) { return folder / (std::string(name_of(one)) + ".inc"); };
    switch (pupil) {
        case Pupil::hard:
            return train_network(library,
                                 {{32, 1, 16}, games.value_or(400'000), 0.003F, duel::Sight::own},
                                 file_of(pupil));
        case Pupil::master:
            return train_network(
                library, {{64, 4, 32, 2}, games.value_or(2'200'000), 0.002F, duel::Sight::open},
                file_of(pupil));
        case Pupil::belief:
            return train_beliefs(library, games.value_or(24'000), file_of(Pupil::master),
                                 file_of(pupil));
    }
}

}  // namespace
}  // namespace cardhall::test

int main(int argc, char** argv) {
    using namespace cardhall;
    const auto pupil = argc == 4 ? enum_named<test::Pupil>(argv[2]) : std::nullopt;
    if (argc != 2 && !pupil) {
        fmt::print(stderr, "usage: train_duel_bot FOLDER [hard|master|belief GAMES]\n");
        return 2;
    }
    const Result<duel::Library> library = duel::Library::load(assets_folder(), std::nullopt);
    if (!library) {
        fmt::print(stderr, "{}\n", in_english(library.error()));
        return 1;
    }
    if (pupil) {
        test::train(*pupil, std::strtoul(argv[3], nullptr, 10), *library, argv[1]);
    } else {
        for (const test::Pupil each : enum_values<test::Pupil>)
            test::train(each, std::nullopt, *library, argv[1]);
    }
    return 0;
}
