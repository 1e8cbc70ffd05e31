#include "tests/support/client.hpp"

#include <thread>

namespace cardhall::test {

bool eventually(const std::function<bool()>& done) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(30);
    while (!done()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
    return true;
}

void Client::poll() {
    for (const Notice& notice : authority->poll()) {
        notices.push_back(notice);
        if (const auto* news = std::get_if<Roster>(&notice)) roster = *news;
        if (const auto* news = std::get_if<Status>(&notice)) status = *news;
        if (const auto* news = std::get_if<Started>(&notice)) {
            started = *news;
            update = {};
            events.clear();
        }
        if (const auto* news = std::get_if<Update>(&notice)) {
            update = *news;
            events.insert(events.end(), news->events.begin(), news->events.end());
            if (news->catching_up) answered = {};
        }
    }
}

void Client::play() {
    poll();
    if (update.actions.empty() || answered == update.decision) return;
    answered = update.decision;
    authority->submit({update.decision, update.actions.front()});
}

bool Client::await(const std::function<bool()>& done) {
    return eventually([&] {
        poll();
        return done();
    });
}

bool Client::await(ConnectionState connection) {
    return await([&] { return status.connection == connection; });
}

}  // namespace cardhall::test
