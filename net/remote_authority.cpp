#include "net/remote_authority.hpp"

#include <future>

#include "engine/core/unicode.hpp"
#include "net/guest/visit.hpp"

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

std::optional<Message> run_guest(JoinPlan plan, const LanOptions& options, Shelf& shelf,
                                 Mailbox& mailbox) {
    const std::string shown = clean_line(plan.address, longest_shown_address);
    const auto about_address = [&](Reason reason) {
        return message_for(reason, {{"address", shown}});
    };
    const std::optional<Address> address =
        parse_address(plan.address, options.port == 0 ? default_port : options.port);
    if (!address) return about_address(Reason::bad_address);
    auto link = Link::for_calling(options);
    if (!link) return link.error();

    mailbox.tell(Status{Connection::connecting, about_address(Reason::connecting)});
    // The first look at the packs reads them all, which must not stall a connection.
    static_cast<void>(shelf.installed());
    const Clock::time_point deadline = Clock::now() + options.timeouts.connect;
    const std::optional<Ip> ip = find_host(address->host, options, mailbox, deadline);
    if (!ip) return about_address(Reason::unknown_host);
    plan.address = shown;
    Visit visit({std::move(plan), {*ip, address->port}}, options, shelf, *link, mailbox);
    return visit.run(deadline);
}

}  // namespace

RemoteAuthority::RemoteAuthority(JoinPlan plan, LanOptions options, Shelf& shelf)
    : ThreadedAuthority(
          std::bind_front(run_guest, std::move(plan), std::move(options), std::ref(shelf))) {}

}  // namespace cardhall::net
