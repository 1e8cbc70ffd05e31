#include "tests/lan/attendee.hpp"

namespace cardhall::test {

void Attendee::hear(const Notice& notice) {
    notices.push_back(notice);
    if (const auto* news = std::get_if<Roster>(&notice)) roster = *news;
    if (const auto* news = std::get_if<Countdown>(&notice)) countdown = *news;
    if (const auto* news = std::get_if<Status>(&notice)) {
        status = *news;
        is_room_fresh = false;
        if (status.connection == ConnectionState::open) ++arrivals;
    }
    if (const auto* news = std::get_if<Started>(&notice)) {
        started = *news;
        update = {};
        events.clear();
        answered = {};
    }
    if (const auto* news = std::get_if<Update>(&notice)) {
        update = *news;
        events.insert(events.end(), news->events.begin(), news->events.end());
        if (news->catching_up) answered = {};
    }
}

void Attendee::poll() {
    if (!authority) return;
    for (const RoomNotice& notice : authority->poll_room()) {
        if (const auto* news = std::get_if<Notice>(&notice)) hear(*news);
        if (const auto* news = std::get_if<RoomSeen>(&notice)) {
            room = *news;
            is_room_fresh = true;
        }
        if (const auto* news = std::get_if<Declined>(&notice)) declined.push_back(news->reason);
        if (const auto* news = std::get_if<Audit>(&notice)) audits.push_back(*news);
        if (const auto* news = std::get_if<PackProgress>(&notice)) packs.push_back(*news);
        if (const auto* news = std::get_if<Hosting>(&notice)) {
            addresses = news->addresses;
            room_id = news->id;
        }
        if (const auto* news = std::get_if<Chat>(&notice)) {
            if (news->is_history) chat.clear();
            chat.insert(chat.end(), news->lines.begin(), news->lines.end());
        }
    }
}

void Attendee::move() {
    if (!authority || !is_asked()) return;
    answered = update.decision;
    const std::size_t pick = level == BotLevel::random
                                 ? random.below(update.actions.size())
                                 : games->ruleset(started.rules)
                                       .value()
                                       ->choose(level, update, random.next_key())
                                       .value();
    authority->submit({update.decision, update.actions.at(pick)});
}

bool Attendee::await(const std::function<bool()>& done) {
    return eventually([&] {
        poll();
        return done();
    });
}

bool Attendee::await(ConnectionState connection) {
    return await([&] { return status.connection == connection; });
}

bool Attendee::await(Seat seat, Presence presence) {
    return await([&] {
        return index_of(seat) < roster.players.size() &&
               roster.players[index_of(seat)].presence == presence;
    });
}

std::string Attendee::ending() {
    return await(ConnectionState::closed) ? status.text.key : "it did not end";
}

std::string Attendee::refusal_of(Request request) {
    declined.clear();
    ask(std::move(request));
    return await([&] { return !declined.empty(); }) ? declined.back().key : "it was not declined";
}

const TableView* Attendee::table() const {
    return room.view && self().table ? room.view->find(*self().table) : nullptr;
}

}  // namespace cardhall::test
