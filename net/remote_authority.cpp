#include "net/remote_authority.hpp"

#include <future>

#include "engine/core/unicode.hpp"
#include "net/reasons.hpp"
#include "net/visit.hpp"

namespace cardhall::net {
namespace {

constexpr std::size_t longest_shown_address = 80;
constexpr Millis lookup_wait{5};

std::optional<Ip> find_host(const std::string& host, const LanOptions& options,
                            const Mailbox& mailbox, Clock::time_point deadline) {
    if (const std::optional<Ip> ip = Ip::from_text(host)) return ip;
    // A lookup cannot be interrupted, so it gets a thread that nobody has to wait for.
    std::packaged_task<std::optional<Ip>(const std::string&)> lookup(options.look_up);
    std::future<std::optional<Ip>> found = lookup.get_future();
    std::thread(std::move(lookup), host).detach();
    while (found.wait_for(lookup_wait) != std::future_status::ready) {
        if (mailbox.is_stopped() || Clock::now() >= deadline) return std::nullopt;
    }
    return found.get();
}

std::optional<Message> run_guest(const std::string& typed,
                                 const std::shared_ptr<const Ruleset>& ruleset,
                                 const Entrant& entrant, const LanOptions& options,
                                 Mailbox& mailbox) {
    const Clock::time_point deadline = Clock::now() + options.timeouts.connect;
    const std::string shown = clean_line(typed, longest_shown_address);
    const auto about_address = [&](Reason reason) {
        return message_for(reason, {{"address", shown}});
    };
    const std::optional<Address> address =
        parse_address(typed, options.port == 0 ? default_port : options.port);
    if (!address) return about_address(Reason::bad_address);
    auto link = Link::for_calling(options);
    if (!link) return link.error();

    mailbox.tell(Status{Connection::connecting, about_address(Reason::connecting)});
    const std::optional<Ip> ip = find_host(address->host, options, mailbox, deadline);
    if (!ip) return about_address(Reason::unknown_host);
    Visit visit({.host = {*ip, address->port},
                 .address = shown,
                 .ruleset = ruleset,
                 .applicant = {clean_line(entrant.name, max_name_length), entrant.entry},
                 .timeouts = options.timeouts,
                 .seat_folder = options.seat_folder},
                *link, mailbox);
    return visit.run(deadline);
}

}  // namespace

RemoteAuthority::RemoteAuthority(std::string address, std::shared_ptr<const Ruleset> ruleset,
                                 Entrant entrant, LanOptions options)
    : ThreadedAuthority(std::bind_front(run_guest, std::move(address), std::move(ruleset),
                                        std::move(entrant), std::move(options))) {}

}  // namespace cardhall::net
