#pragma once

#include "engine/match/game_source.hpp"
#include "engine/room/room_authority.hpp"
#include "tests/support/client.hpp"

namespace cardhall::test {

/// A person in a room, who remembers all that they were told.
struct Attendee {
    std::unique_ptr<RoomAuthority> authority;
    GameSource* games = nullptr;
    BotLevel level = BotLevel::normal;
    RandomStream random{RandomKey::from_seed(1, "attendee")};

    std::vector<Notice> notices;
    std::vector<ChatLine> chat;
    std::vector<Message> declined;
    std::vector<Audit> audits;
    std::vector<PackProgress> packs;
    std::vector<std::string> addresses;
    RoomId room_id;  ///< of a host
    /// The latest of each kind.
    RoomSeen room;
    Roster roster;
    Started started;
    Update update;
    Countdown countdown;
    Status status;
    std::vector<RawJson> events;  ///< of the current match
    DecisionId answered{};
    bool is_room_fresh = false;  ///< it came after the latest status
    std::size_t arrivals = 0;    ///< how often the connection has opened

    void ask(Request request) const { authority->ask(std::move(request)); }
    void poll();
    [[nodiscard]] bool is_asked() const {
        return !update.actions.empty() && answered != update.decision;
    }
    /// Makes a bot's move if a decision is unanswered.
    void move();
    /// Polls until `done` holds.
    [[nodiscard]] bool await(const std::function<bool()>& done);
    [[nodiscard]] bool await(ConnectionState connection);
    [[nodiscard]] bool await(Seat seat, Presence presence);
    /// The key of the reason why the connection is closed, once it is.
    [[nodiscard]] std::string ending();
    /// Asks, and gives the key of the reason why the room declines.
    [[nodiscard]] std::string refusal_of(Request request);

    [[nodiscard]] const Person& self() const { return *room.view->find(room.you); }
    /// Null at none.
    [[nodiscard]] const TableView* table() const;

    void hear(const Notice& notice);
};

}  // namespace cardhall::test
