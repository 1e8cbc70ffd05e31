#include "net/host_authority.hpp"

#include "net/guest/visit.hpp"
#include "net/server_authority.hpp"

namespace cardhall::net {
namespace {

std::optional<Message> run_host(const HostPlan& plan, const LanOptions& options, Shelf& shelf,
                                Mailbox& mailbox) {
    const SeatToken token = SeatToken::fresh();
    const auto server =
        ServerAuthority::open(shelf, options,
                              {.host = ServerPlan::Host{plan.name, token},
                               .room_name = plan.room_name.empty() ? plan.name : plan.room_name,
                               .password = plan.password,
                               .resume = plan.resume});
    if (!server) return server.error();
    auto link = Link::for_calling(options);
    if (!link) return link.error();
    mailbox.tell(Hosting{(*server)->addresses()});

    const RoomKeys& keys = (*server)->keys();
    Visit visit({.join = {plan.name, (*server)->addresses().front()},
                 .host = (*server)->endpoint(),
                 .hosts_pass = Pass{keys.id, token, keys.password}},
                options, shelf, *link, mailbox);
    return visit.run(Clock::now() + options.timeouts.connect);
}

}  // namespace

HostAuthority::HostAuthority(HostPlan plan, LanOptions options, Shelf& shelf)
    : ThreadedAuthority(
          std::bind_front(run_host, std::move(plan), std::move(options), std::ref(shelf))) {}

}  // namespace cardhall::net
