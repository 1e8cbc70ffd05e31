#include "tests/lan/rough_match.hpp"

#include <fmt/format.h>

#include "engine/core/fields.hpp"
#include "engine/match/replay.hpp"
#include "net/authority/remote_authority.hpp"
#include "net/authority/server_authority.hpp"
#include "tests/lan/attendee.hpp"
#include "tests/lan/loopback.hpp"
#include "tests/lan/machine.hpp"
#include "tests/support/journal_file.hpp"

namespace cardhall::test {
namespace {

constexpr std::size_t rough_loss = 10;
constexpr std::size_t moves_between_mishaps = 40;
constexpr std::chrono::seconds stuck_after{60};

TablePlan rough_plan(std::uint64_t seed) {
    if (seed % 5 == 3) return {"rummy", {R"({"target":1})"}, 3, false};
    if (seed % 5 == 4) return {"bigtwo", {R"({"deals":2})"}, 4, false};
    return {"duel", {"{}"}, 2, false};
}

net::LanOptions rough_options(std::uint64_t seed, const Path& folder) {
    net::LanOptions options = loopback_options();
    options.table.seed = seed;
    options.data_folder = folder;
    options.timeouts.silence = Millis(600);
    return options;
}

struct RoughGuest {
    RoughGuest(std::uint16_t port, std::uint64_t seed) : cable(port, rough_loss, seed) {}

    void start(GameSource& games) {
        attendee.authority.reset();
        attendee.status = {};
        attendee.update = {};
        attendee.authority = std::make_unique<net::RemoteAuthority>(
            JoinPlan{"Guest", loopback(cable.port()).to_text()}, rough_options(0, data.path()),
            games);
    }

    /// Asks for the next thing that it lacks. Each request does no harm if it is repeated.
    void seek(const TablePlan& plan, Seat seat) {
        if (attendee.status.connection != ConnectionState::open || !attendee.is_room_fresh ||
            attendee.started.match != MatchId{})
            return;
        const std::vector<TableView>& tables = attendee.room.view->tables;
        // Only a drop can have swallowed the last request.
        const auto state = std::pair(attendee.arrivals, attendee.self().seat ? 2
                                                        : tables.empty()     ? 0
                                                                             : 1);
        if (std::exchange(sought, state) == state) return;
        if (attendee.self().seat) return attendee.ask(request::Ready{});
        if (!tables.empty()) return attendee.ask(request::Sit{tables.front().id, seat});
        if (seat == Seat{0}) attendee.ask(request::OpenTable{plan});
    }

    ScratchFolder data;
    Cable cable;
    Attendee attendee;
    std::pair<std::size_t, int> sought;
    net::Clock::time_point mended;
};

std::string describe(const std::deque<RoughGuest>& guests) {
    std::string text;
    for (const RoughGuest& guest : guests) {
        const Attendee& one = guest.attendee;
        text +=
            fmt::format("\n  person {}: {}, decision {}, answered {}, {} moves, table {}",
                        index_of(one.room.you), one.status.text.key, index_of(one.update.decision),
                        index_of(one.answered), one.update.actions.size(),
                        one.table() ? to_json(*one.table()).text : "none");
    }
    return text;
}

Result<> compare_with_journal(const std::deque<RoughGuest>& guests, Machine& server) {
    const auto released = [&] { return files_in(server.data.path() / "journals", "jsonl"); };
    if (!eventually([&] { return !released().empty(); })) return fail("no journal was released");
    const Result<Journal> journal = read_journal(released().front());
    if (!journal) return fail(journal.error());
    std::multimap<DecisionId, std::pair<Viewer, const Update*>> told;
    for (const RoughGuest& guest : guests) {
        for (const Notice& notice : guest.attendee.notices) {
            if (const auto* update = std::get_if<Update>(&notice))
                told.emplace(update->decision, std::pair(guest.attendee.started.viewer, update));
        }
    }
    std::size_t equal = 0;
    const auto ruleset = server.ruleset(guests.front().attendee.started.rules).value();
    const Result<Match> match = rerun(*journal, *ruleset, [&](const Match& now) {
        for (auto [next, end] = told.equal_range(now.decision()); next != end; ++next) {
            const auto& [viewer, update] = next->second;
            const Update due = now.standing(viewer);
            if (due.view == update->view && due.actions == update->actions &&
                due.outcome == update->outcome)
                ++equal;
        }
    });
    if (!match) return fail(match.error());
    if (equal != told.size())
        return fail(fmt::format("{} of {} updates are the server's", equal, told.size()));
    for (const RoughGuest& guest : guests) {
        if (guest.attendee.events != match->catch_up(guest.attendee.started.viewer, {}).events)
            return fail("a guest's log is not the server's");
    }
    return {};
}

}  // namespace

Result<RoughMatch> play_rough_match(std::uint64_t seed) {
    Machine machine;
    net::LanOptions options = rough_options(seed, machine.data.path());
    options.table.journal_folder = machine.data.path() / "journals";
    const auto server = net::ServerAuthority::open(machine, options, {.room_name = "Rough"});
    if (!server) return fail(server.error().key);
    const TablePlan plan = rough_plan(seed);
    RandomStream random(RandomKey::from_seed(seed, "mishaps"));
    std::deque<RoughGuest> guests;
    for (std::size_t i = 0; i < plan.seats; ++i) {
        RoughGuest& guest = guests.emplace_back((*server)->endpoint().port, seed * max_seats + i);
        guest.attendee.games = &machine;
        guest.attendee.level = plan.game == "duel" ? BotLevel::random : BotLevel::easy;
        guest.attendee.random = RandomStream(random.next_key());
        guest.start(machine);
    }

    RoughMatch tally;
    net::Clock::time_point moved = net::Clock::now();
    const auto has_result = [](const RoughGuest& guest) {
        return guest.attendee.update.outcome.has_value();
    };
    while (!std::ranges::all_of(guests, has_result)) {
        const net::Clock::time_point now = net::Clock::now();
        if (now - moved > stuck_after) return fail("the match is stuck:" + describe(guests));
        for (std::size_t i = 0; i < guests.size(); ++i) {
            Attendee& one = guests[i].attendee;
            if (now >= guests[i].mended) guests[i].cable.plug();
            one.poll();
            if (one.status.connection == ConnectionState::closed) return fail(one.status.text.key);
            guests[i].seek(plan, seat_at(i));
            if (!one.is_asked()) continue;
            moved = now;
            RoughGuest& unlucky = guests[random.below(guests.size())];
            // A guest who has not seen the match start, or has seen it end, would take a restart
            // for leaving. So a restart comes before a move, and a mere drop after one.
            const bool has_mishap =
                random.below(moves_between_mishaps) == 0 && unlucky.attendee.update.to_act;
            const bool restarts = has_mishap && random.below(3) == 0;
            if (!restarts) one.move();
            if (!has_mishap) continue;
            unlucky.cable.pull();
            unlucky.mended = now + Millis(random.below(1'200));
            ++tally.drops;
            if (!restarts) continue;
            unlucky.start(machine);
            ++tally.restarts;
        }
        std::this_thread::sleep_for(Millis(2));
    }
    for (const RoughGuest& guest : guests)
        tally.updates += only<Update>(guest.attendee.notices).size();
    return compare_with_journal(guests, machine).map([&] { return tally; });
}

}  // namespace cardhall::test
