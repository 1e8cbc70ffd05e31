#pragma once

#include <array>
#include <utility>

#include <functional>
#include "engine/match/sandbox.hpp"
#include "engine/match/table_matches.hpp"

namespace cardhall {

/// Decides what each of a table's viewers may see, and queues it until it is taken. A seat with no
/// connected person is told nothing.
class TableNotices {
public:
    /// Both must outlive this.
    TableNotices(const TableSeats& seats, const TableMatches& matches)
        : seats_(seats), matches_(matches) {}

    void tell(Seat seat, Notice notice);
    void tell_seats(const Notice& notice);
    /// Spectators too, so only what is public.
    void tell_everyone(const Notice& notice);
    void tell_each(const std::function<Notice(Viewer)>& notice_for);
    void tell_roster();
    void tell_start();
    void tell_last_step();
    /// Has every viewer start afresh from the match as it stands.
    void tell_whole_match();
    /// With its legal moves, if that seat may make them.
    void tell_open_decision(Seat seat);
    void ask_for_share(Seat seat, const Dealing& dealing) { queue(seat).dealing = dealing; }
    void cancel_share_requests();
    /// In place of the notices that wait for that seat.
    void replace(Seat seat, std::vector<Notice> notices) {
        queue(seat).notices = std::move(notices);
    }
    void clear(Seat seat) { queue(seat) = {}; }
    void mark_news() { has_news_ = true; }
    void mark_changed() { has_changed_ = true; }

    void set_watched(bool is_watched) { is_watched_ = is_watched; }
    /// `seat` is the one whose cards the sandbox's person is looking at.
    void set_rights(Seat seat, SandboxRights rights);
    void turn_to(Seat seat) { turned_to_ = seat; }
    /// While one person plays every seat, turns them to the seat that is to act.
    void turn_to_actor();
    [[nodiscard]] SandboxRights rights() const { return rights_; }

    /// A newcomer to a seat is not shown its last holder's cards.
    [[nodiscard]] bool may_see_match(Viewer viewer) const;
    /// The roster, and what that viewer has missed of the match.
    [[nodiscard]] std::vector<Notice> catch_up(Viewer viewer, Progress progress) const;

    [[nodiscard]] std::vector<Notice> take(Seat seat) {
        return std::exchange(queue(seat).notices, {});
    }
    [[nodiscard]] std::optional<Dealing> take_dealing(Seat seat) {
        return std::exchange(queue(seat).dealing, std::nullopt);
    }
    [[nodiscard]] std::vector<Notice> take_public() { return std::exchange(public_notices_, {}); }
    [[nodiscard]] bool take_has_news() { return std::exchange(has_news_, false); }
    [[nodiscard]] bool take_has_changed() { return std::exchange(has_changed_, false); }

private:
    struct Queue {
        std::vector<Notice> notices;
        std::optional<Dealing> dealing;
    };

    [[nodiscard]] Queue& queue(Seat seat) { return queues_.at(index_of(seat)); }
    [[nodiscard]] const Match& match() const { return *matches_.last(); }
    [[nodiscard]] Viewer viewer_at(Seat seat) const { return {seat, rights_.sees_all}; }
    [[nodiscard]] bool is_listening(Seat seat) const;
    [[nodiscard]] Started started_for(Viewer viewer) const;
    /// Without its legal moves, if that viewer may not make them.
    [[nodiscard]] Update addressed(Update update, Viewer viewer) const;

    const TableSeats& seats_;
    const TableMatches& matches_;
    SandboxRights rights_;
    std::optional<Seat> turned_to_;  ///< while one person plays every seat
    std::array<Queue, max_seats> queues_;
    std::vector<Notice> public_notices_;
    bool is_watched_ = false;
    bool has_news_ = false;
    bool has_changed_ = false;
};

}  // namespace cardhall
