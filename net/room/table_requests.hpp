#pragma once

#include "net/room/room_tournament.hpp"

namespace cardhall::net {

/// Checks what people ask about tables and seats, and has it done.
class TableRequests {
public:
    /// The references must outlive this.
    TableRequests(Outbox& outbox, RoomTables& tables, const RoomTournament& tournament)
        : outbox_(outbox), tables_(tables), tournament_(tournament) {}

    /// Returns whether the match took it. These two are answered by `Refused` if they fail.
    bool submit(const Member& member, const Intent& intent);
    void undo(const Member& member, DecisionId decision);

    [[nodiscard]] Refusal grant(Member& member, const request::AnswerUndo& answer);
    [[nodiscard]] Refusal grant(Member& member, const request::Concede& concede);
    [[nodiscard]] Refusal grant(Member& member, const request::Ready& ready);
    [[nodiscard]] Refusal grant(Member& member, const request::Away& away);
    [[nodiscard]] Refusal grant(Member& member, const request::CallBot& call);
    [[nodiscard]] Refusal grant(Member& member, const request::ClaimWin& claim);
    [[nodiscard]] Refusal grant(Member& member, const request::OpenTable& open);
    [[nodiscard]] Refusal grant(Member& member, const request::ChangeTable& change);
    [[nodiscard]] Refusal grant(Member& member, const request::Sit& sit);
    [[nodiscard]] Refusal grant(Member& member, const request::Watch& watch);
    [[nodiscard]] Refusal grant(Member& member, const request::Stand& wish);
    [[nodiscard]] Refusal grant(Member& member, const request::SeatBot& bot);
    [[nodiscard]] Refusal grant(Member& member, const request::QuickSeat& quick);

private:
    [[nodiscard]] Refusal why_not_arrange(const Member& member) const;
    [[nodiscard]] tl::expected<SharedRuleset, Message> ruleset_for(const TablePlan& plan,
                                                                   const Member& member) const;
    /// One where a newcomer would soon play that game; null if there is none.
    [[nodiscard]] const RoomTable* find_open_table(const std::string& game) const;

    Outbox& outbox_;
    RoomTables& tables_;
    const RoomTournament& tournament_;
};

}  // namespace cardhall::net
