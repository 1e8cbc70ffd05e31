#pragma once

#include "net/guest/attendance.hpp"
#include "net/guest/dialler.hpp"
#include "net/guest/errands.hpp"
#include "net/guest/seat_file.hpp"
#include "net/reasons.hpp"

namespace cardhall::net {

/// A guest's side of the conversation with one room, across any number of connections.
class Visit {
public:
    struct Plan {
        JoinPlan join;
        Endpoint host;
        /// Only for the room's own host, who needs no password and never leaves.
        std::optional<Pass> hosts_pass;
    };

    /// The references must outlive this.
    Visit(Plan plan, const LanOptions& options, Shelf& shelf, Link& link, Mailbox& mailbox);
    Visit(const Visit&) = delete;
    Visit& operator=(const Visit&) = delete;

    /// Runs until the mailbox is stopped, or else returns why the visit is over. It gives up if it
    /// is not in by `deadline`, unless it holds a seat there.
    [[nodiscard]] std::optional<Message> run(Clock::time_point deadline);

private:
    enum class Stage : std::uint8_t { greeting, greeted, joining, inside };

    struct Call {
        Line line;
        Stage stage = Stage::greeting;
        Clock::time_point began = Clock::now();
        ChunkJoiner chunks;
    };

    // Getting in, and back in, in visit_calls.cpp.
    void open_seat_file();
    void keep_pass();
    void note_saving(const Result<>& saved);
    void watch_the_clock();
    void hear(const LinkEvent& event);
    void lose_call(const Message& why);
    /// Ends the visit, unless what caused it may not have come from the room at all.
    void end(const Message& reason);
    [[nodiscard]] Result<> receive(const LinkEvent& event);
    [[nodiscard]] Result<> greet(Signal& signal);
    [[nodiscard]] Result<> join(const Challenge& challenge);
    [[nodiscard]] Result<> enter(Welcome& welcome);
    void part(const Goodbye& goodbye);
    void depart();
    [[nodiscard]] Message about_address(Reason reason) const;
    [[nodiscard]] bool is_inside() const { return call_ && call_->stage == Stage::inside; }

    // In the room, in visit.cpp.
    void ask(const Request& request);
    void send(const Request& request);
    template <class T>
    [[nodiscard]] Result<> take(T& message);
    [[nodiscard]] Result<> take_any(Signal& signal);
    void show_room();
    void pass_on(Notice notice);
    void release_notices();
    void tend();

    Plan plan_;
    const LanOptions& options_;
    Link& link_;
    Mailbox& mailbox_;
    Dialler dialler_;
    std::optional<Call> call_;
    Clock::time_point deadline_;

    std::optional<SeatFile> seat_file_;
    std::optional<Pass> pass_;
    std::optional<PasswordKey> password_;
    Attendance attendance_;
    Witness witness_;
    Errands errands_;

    std::vector<Request> unsent_;  ///< until the next welcome
    /// A drop may swallow a concession, and no update asks for it again, so it is repeated on
    /// returning to the same match.
    std::optional<MatchId> conceded_;
    bool is_leaving_ = false;
    std::deque<Notice> held_;  ///< from a `Started` whose packs are on their way
    std::size_t unread_bytes_ = 0;
    std::optional<Message> ending_;
};

}  // namespace cardhall::net
