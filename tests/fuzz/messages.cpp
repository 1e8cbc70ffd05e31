// What guests can send a room, and a host its guests. An input that starts with `H` is a host's:
// each line is the low byte of an id and a body. Any other is a `RoomScript`.

#include "engine/core/system.hpp"
#include "engine/games/duel/store/library_store.hpp"
#include "net/protocol/transfer.hpp"
#include "tests/fuzz/fuzzing.hpp"
#include "tests/lan/room_script.hpp"
#include "tests/support/games.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {
namespace {

GameSource& fuzzed_games() {
    static const duel::Library library = duel::Library::load(assets_folder(), std::nullopt).value();
    static Games games = games_with(library, assets_folder().parent_path() / "data");
    return games;
}

/// Ids are moved up, so that none is a line's end.
constexpr char id_shift = 32;

std::string hosts_line(const net::Signal& signal) {
    const std::string packet = net::encode(signal);
    return static_cast<char>(packet[0] + id_shift) + packet.substr(2) + '\n';
}

void hear_host(std::string_view lines) {
    net::GuestState state;
    net::ChunkJoiner chunks;
    net::TransferReceiver transfer({}, mebibyte);
    while (!lines.empty()) {
        const std::string_view line = lines.substr(0, lines.find('\n'));
        lines.remove_prefix(std::min(lines.size(), line.size() + 1));
        if (line.empty()) continue;
        const std::string packet =
            std::string{static_cast<char>(line[0] - id_shift), 0}.append(line.substr(1));
        static_cast<void>(transfer.add(packet));
        static_cast<void>(net::read_relayed_voice(packet));
        const auto whole = chunks.add(packet);
        auto message = whole && *whole ? net::decode(**whole) : fail("");
        auto* signal = message ? std::get_if<net::Signal>(&*message) : nullptr;
        if (signal == nullptr) continue;
        require(net::decode(net::encode(*signal)).has_value(), "what was read can be sent on");
        if (!accept_any(state, *signal)) return;
        static_cast<void>(state.is_playing() || state.is_contesting());
        const auto& view = state.seen().view;
        if (!view || !view->tournament) continue;
        static_cast<void>(view->tournament->standings());
        static_cast<void>(view->tournament->planned_rounds());
    }
}

std::string hosts_seed() {
    const TableView table{.id = TableId{1}, .plan = {"duel"}, .players = {{"Ana"}, {"Bo"}}};
    const Person you{PersonId{1}, "Ana", true, true, table.id, Seat{0}};
    Tournament tournament{.plan = {"duel"}};
    for (const std::uint32_t id : {1U, 2U, 3U})
        static_cast<void>(tournament.enrol(PersonId{id}, "Cy"));
    RandomStream random;
    static_cast<void>(tournament.start(random));
    tournament.record(tournament.open_pairings().at(0), Ruling::second);
    const RoomView view{{.name = "Den", .packs = {{"core"}}, .banned = {"a"}, .offers = {{you.id}}},
                        {you},
                        {table},
                        tournament};
    std::string seed = "H";
    for (const net::Signal& signal : std::vector<net::Signal>{
             net::Welcome{you.id, net::RoomNews::between({}, view)},
             Chat{{{you.id, "Ana", "hi", Emote::wow}}}, Roster{table.players},
             Started{{table.id, 1}, {"duel"}, Viewer::at(Seat{0})},
             Update{.decision = DecisionId{1},
             .to_act = Seat{0},
             .events = {{"{}"}},
             .notes = {{Seat{1}}},
             .actions = {{"{}"}}},
             Countdown{Seat{1}, Millis(5), Millis(9), true},
             net::RoomNews{.people = {.gone = {PersonId{2}}}, .tournament = {{tournament, 1}}},
             Refused{DecisionId{1}, {"key", {{"a", "b"}}}}, net::TransferHeader{2},
             net::TransferRequest{Hash256{}}, net::Challenge{}})
        seed += hosts_line(signal);
    return seed;
}

}  // namespace
}  // namespace cardhall::test

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int*, char***) {
    using namespace cardhall;
    RandomStream random;
    for (int i = 0; i < 40; ++i) test::add_seed(test::random_room_script(random, 10 + 2 * i));
    test::add_seed(test::hosts_seed());
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace cardhall::test;
    const std::string_view input = as_text(data, size);
    if (input.starts_with('H')) {
        hear_host(input.substr(1));
    } else if (const auto sound = RoomScript(fuzzed_games()).run(input); !sound) {
        require(false, in_english(sound.error()).c_str());
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming)
