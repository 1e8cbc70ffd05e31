#include "net/host_authority.hpp"

#include <fmt/format.h>

#include "net/reasons.hpp"
#include "net/reception.hpp"

namespace cardhall::net {
namespace {

/// Beyond a full room, there are lines for those who are returning or being turned away.
constexpr std::size_t most_connections = 2 * Room::most_members;

Message where_to_join(Endpoint local) {
    std::vector<Ip> ips = local.ip == Ip{} ? adapter_addresses() : std::vector{local.ip};
    if (ips.empty()) ips.push_back({{127, 0, 0, 1}});
    std::vector<std::string> addresses;
    addresses.reserve(ips.size());
    for (const Ip ip : ips) addresses.push_back(Endpoint{ip, local.port}.to_text());
    return message_for(Reason::hosting, {{"addresses", fmt::to_string(fmt::join(addresses, ", "))},
                                         {"port", std::to_string(local.port)}});
}

/// Trades the local player's requests for its notices. Returns why, if its table cannot go on.
std::optional<Message> serve_owner(Room& room, MemberId owner, Mailbox& mailbox) {
    for (const Request& request : mailbox.take_requests()) room.ask(owner, request);
    for (Notice& notice : room.take_notices(owner)) {
        if (const auto* status = std::get_if<Status>(&notice)) return status->text;
        mailbox.tell(std::move(notice));
    }
    return std::nullopt;
}

std::optional<Message> run_host(const std::shared_ptr<const Ruleset>& ruleset,
                                const Entrant& entrant, std::size_t guests,
                                const std::vector<Entrant>& bots, const LanOptions& options,
                                Mailbox& mailbox) {
    auto link = Link::listen(options, most_connections);
    if (!link) return link.error();
    Room room({ruleset}, options.table, options.timeouts.absence);
    const auto owner = room.seat_owner(ruleset, entrant, guests, bots);
    if (!owner) return owner.error();
    mailbox.tell(Status{Connection::open, where_to_join(link->local())});

    Reception reception(*link, room, options.timeouts.greeting);
    std::optional<Message> failure;
    while (true) {
        // Read first, so that what was asked before the stop is still done.
        const bool stopped = mailbox.is_stopped();
        failure = serve_owner(room, *owner, mailbox);
        if (stopped || failure) break;
        reception.serve(mailbox.waker());
    }
    room.leave(*owner);
    reception.close();
    return failure;
}

}  // namespace

HostAuthority::HostAuthority(std::shared_ptr<const Ruleset> ruleset, Entrant owner,
                             std::size_t guests, std::vector<Entrant> bots, LanOptions options)
    : ThreadedAuthority(std::bind_front(run_host, std::move(ruleset), std::move(owner), guests,
                                        std::move(bots), std::move(options))) {}

}  // namespace cardhall::net
