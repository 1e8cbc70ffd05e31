#pragma once

#include "engine/match/notice.hpp"
#include "engine/room/request.hpp"
#include "net/room/room_tables.hpp"

namespace cardhall::net {

/// Runs a room's tournament, if it has one: enrolment, seating its pairings and counting their
/// games.
class RoomTournament {
public:
    /// The references must outlive this.
    RoomTournament(Members& members, Outbox& outbox, JournalRelease& journals, RoomTables& tables)
        : members_(members), outbox_(outbox), journals_(journals), tables_(tables) {}

    void restore(const std::optional<Tournament>& saved);

    [[nodiscard]] Refusal grant(Member& member, const request::OpenTournament& open);
    [[nodiscard]] Refusal grant(Member& member, const request::Enrol& enrol);
    [[nodiscard]] Refusal grant(Member& member, const request::Withdraw& wish);
    [[nodiscard]] Refusal grant(Member& member, const request::DirectTournament& direct);
    [[nodiscard]] Refusal grant(Member& member, const request::CorrectResult& correction);

    /// Starts the next game of each pairing whose players are free.
    void seat_pairings();
    void count_game(const RoomTable& table, const Outcome& outcome);
    void withdraw(Member& member);
    /// After any change to it or to its people: pairs what is due, finds a new director if need be,
    /// and releases the journals once it is over.
    void update();

    [[nodiscard]] const std::optional<Tournament>& state() const { return tournament_; }
    [[nodiscard]] bool is_running() const;
    [[nodiscard]] bool is_contestant(const Member& member) const;
    /// Whether that table's pairing is still open, and still of those who sit there.
    [[nodiscard]] bool is_current(const RoomTable& table) const;

private:
    void seat_pairing(PairingId id);
    [[nodiscard]] Refusal start();
    void close();
    void replace_director();
    [[nodiscard]] Refusal why_not_direct(const Member& member) const;

    Members& members_;
    Outbox& outbox_;
    JournalRelease& journals_;
    RoomTables& tables_;
    std::optional<Tournament> tournament_;
};

}  // namespace cardhall::net
