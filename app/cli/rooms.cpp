// `serve` and `rooms`: running a room, and finding those that run.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <thread>

#include "app/cli/commands.hpp"
#include "engine/core/fields.hpp"
#include "engine/core/unicode.hpp"
#include "engine/games/duel/decks/card_names.hpp"
#include "net/authority/lan_lobby.hpp"
#include "net/authority/server_authority.hpp"
#include "net/protocol/invitation.hpp"
#include "net/room/room_journal.hpp"
#include "net/transport/reasons.hpp"
#include "net/transport/transport.hpp"

namespace cardhall::app {
namespace {

constexpr Millis signal_wait{100};
constexpr Millis listing_time{1'000};

struct RoomRow {
    std::string name;
    std::string address;
    std::size_t people = 0;
    std::size_t capacity = 0;
    bool has_password = false;
    VersionGap version_gap = VersionGap::none;
    Millis ping_ms{};

    static void fields(auto&& field) {
        field("name", &RoomRow::name);
        field("address", &RoomRow::address);
        field("people", &RoomRow::people);
        field("capacity", &RoomRow::capacity);
        field("has_password", &RoomRow::has_password);
        field("version_gap", &RoomRow::version_gap);
        field("ping_ms", &RoomRow::ping_ms);
    }
};

Result<std::vector<std::string>> banned_ids(const Session& session) {
    std::vector<std::string> ids;
    for (const std::string& name : session.arguments.banned) {
        const std::vector<duel::CardId> cards = session.library.pool->called(name);
        if (cards.empty())
            return fail(at_place("--ban", error_of("error.ban.unknown", {{"name", name}})));
        if (differ_in_name(*session.library.pool, cards))
            return fail(at_place("--ban", ambiguity_of(name, *session.library.pool, cards)));
        for (const duel::CardId card : cards) ids.push_back(session.library.pool->name_of(card));
    }
    return ids;
}

}  // namespace

Exit run_serve(const Session& session) {
    const Arguments& arguments = session.arguments;
    const Result<std::vector<std::string>> banned = banned_ids(session);
    if (!banned) return session.report(banned.error());
    if (!arguments.address.empty() && !net::parse_address(arguments.address, net::default_port)) {
        const Message fault =
            net::message_for(net::Reason::bad_address, {{"address", arguments.address}});
        return session.report(at_place("--public-address", session.catalogue.say(fault)),
                              Exit::usage);
    }
    if (const std::string name = clean_line(arguments.name, max_room_name_length);
        name != clean_line(arguments.name, arguments.name.size()))
        session.report({session.catalogue.say("net.name_cut", {{"name", name}})});
    if (decode_utf8(arguments.password).size() > max_password_length)
        session.report({session.catalogue.say("net.password_too_long",
                                              {{"most", std::to_string(max_password_length)}})});
    std::vector<Error> faults;
    const std::vector<SavedRoom> saved =
        net::saved_rooms_in(net::rooms_folder(arguments.data_dir, false), faults);
    for (const Error& fault : faults)
        session.report(error_of("error.set_aside", {{"cause", fault}}));

    const net::StopSignals signals;
    const auto server = net::ServerAuthority::open(
        session.games, session.lan_options(),
        {.room_name = arguments.name.empty() ? "Cardhall" : arguments.name,
         .password = arguments.password,
         .banned = *banned,
         .settles_absences = arguments.settles_absences,
         .resume = saved.empty() ? std::nullopt : std::optional(saved.front().id)});
    if (!server) return session.report({session.catalogue.say(server.error())});
    if (!saved.empty())
        session.report({fmt::format("matches resumed: {}", (*server)->resumed_matches())});
    if (const auto invitation =
            net::Invitation::to({(*server)->addresses(), (*server)->keys().id}, arguments.address))
        session.report({"invitation: " + invitation->to_text()});
    print_line(fmt::format("listening on {}", fmt::join((*server)->addresses(), ", ")));
    do {
        for (const Message& remark : (*server)->take_remarks())
            session.report({session.catalogue.say(remark)});
    } while (!net::StopSignals::arrive_within(signal_wait));
    return Exit::success;
}

Exit run_rooms(const Session& session) {
    const net::LanOptions options = session.lan_options();
    if (const auto link = net::Transport::for_connecting(options.transport()); !link)
        return session.report({session.catalogue.say(link.error())});
    const std::unique_ptr<RoomFinder> finder = net::LanLobby(options, session.games).find_rooms();
    std::this_thread::sleep_for(listing_time);
    JsonWriter out;
    out.open_object();
    out.key("rooms");
    out.open_array();
    for (const FoundRoom& room : finder->rooms()) {
        out.open_object();
        const RoomRow row{room.name,         room.address, room.people, room.capacity,
                          room.has_password, room.gap,     room.ping};
        // A script gets every key, and not only those that differ from their defaults.
        RoomRow::fields([&](std::string_view key, auto member) {
            out.key(key);
            write_value(out, row.*member, NoNames{});
        });
        out.close_object();
        if (session.arguments.json) continue;
        const std::string gap =
            room.gap == VersionGap::none
                ? ""
                : "  " + session.catalogue.say(net::message_for(
                             room.gap == VersionGap::guest_is_older ? net::Reason::update_guest
                                                                    : net::Reason::update_host));
        print_line(fmt::format("{:<21}  {:>3}/{:<3}  {:>3} ms  {}{}{}", room.address, room.people,
                               room.capacity, room.ping.count(), room.name,
                               room.has_password ? "  (password)" : "", gap));
    }
    out.close_array();
    out.close_object();
    if (session.arguments.json)
        print_line(std::move(out).finish().text);
    else if (finder->rooms().empty())
        session.report({session.catalogue.say("net.no_rooms")});
    return Exit::success;
}

}  // namespace cardhall::app
