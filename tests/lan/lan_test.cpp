#include "tests/lan/lan_test.hpp"

namespace cardhall::test {

Machine& LanTest::machine(const std::string& name) {
    const auto [entry, is_new] = machines.try_emplace(name);
    if (is_new) entry->second.special = special;
    return entry->second;
}

net::LanLobby LanTest::lobby(const std::string& name) {
    net::LanOptions own = options;
    own.data_folder = machine(name).data.path();
    own.table.journal_folder = *own.data_folder / "journals";
    return {own, machine(name)};
}

Attendee& LanTest::host(HostPlan plan) {
    const std::string name = plan.name;
    Attendee& one = people.emplace_back();
    one.games = &machine(name);
    one.authority = lobby(name).host(std::move(plan));
    EXPECT_TRUE(one.await(
        [&] { return one.room.view || one.status.connection == ConnectionState::closed; }));
    if (!one.addresses.empty()) port = net::parse_address(one.addresses.front(), 0)->port;
    return one;
}

Attendee& LanTest::start_joining(const JoinPlan& plan) {
    Attendee& one = people.emplace_back();
    one.games = &machine(plan.name);
    one.authority = lobby(plan.name).join(plan);
    return one;
}

Attendee& LanTest::join(const std::string& name, std::optional<std::uint16_t> via,
                        const std::string& password) {
    Attendee& one = start_joining({name, loopback(via.value_or(port)).to_text(), password});
    EXPECT_TRUE(one.await(
        [&] { return one.room.view || one.status.connection == ConnectionState::closed; }));
    return one;
}

void LanTest::start_match(const std::vector<Attendee*>& players, TablePlan plan) {
    Attendee& owner = *players.front();
    const std::optional<TableId> before = owner.self().table;
    const std::size_t seats = plan.seats;
    owner.ask(request::OpenTable{std::move(plan)});
    ASSERT_TRUE(owner.await([&] { return owner.self().seat && owner.self().table != before; }));
    const TableId table = owner.table()->id;
    for (std::size_t i = players.size(); i < seats; ++i)
        owner.ask(request::SeatBot{seat_at(i), BotLevel::normal});
    for (std::size_t i = 0; i < players.size(); ++i) {
        players[i]->ask(request::Sit{table, seat_at(i)});
        players[i]->ask(request::Ready{});
    }
    for (Attendee* one : players)
        ASSERT_TRUE(
            one->await([&] { return one->started.match.table == table && one->update.to_act; }));
}

void LanTest::seat_three() {
    Attendee& first = host();
    cable.emplace(port);
    Attendee& second = join("Bo", cable->port());
    start_match({&first, &second, &join("Cy")});
}

bool LanTest::wait_until(const std::function<bool()>& done) {
    return eventually([&] {
        for (Attendee& one : people) one.poll();
        return done();
    });
}

bool LanTest::play_until(const std::function<bool()>& done) {
    return wait_until([&] {
        if (done()) return true;
        for (Attendee& one : people) one.move();
        return false;
    });
}

bool LanTest::play_to_result(std::uint32_t number) {
    return play_until([&] {
        return std::ranges::all_of(people, [&](const Attendee& one) {
            return !one.authority || one.status.connection == ConnectionState::closed ||
                   !one.table() || (one.started.match.number == number && one.update.outcome);
        });
    });
}

}  // namespace cardhall::test
