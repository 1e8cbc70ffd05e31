#pragma once

#include "net/guest_seat.hpp"
#include "net/link.hpp"
#include "net/seat_file.hpp"
#include "net/threaded_authority.hpp"
#include "net/wire.hpp"

namespace cardhall::net {

/// A guest's side of the conversation with one host, across any number of connections.
class Visit {
public:
    struct Plan {
        Endpoint host;
        std::string address;  ///< the host as the player named it
        std::shared_ptr<const Ruleset> ruleset;
        Applicant applicant;
        Timeouts timeouts;
        std::optional<Path> seat_folder;
    };

    /// `link` and `mailbox` must outlive this.
    Visit(Plan plan, Link& link, Mailbox& mailbox);
    Visit(const Visit&) = delete;
    Visit& operator=(const Visit&) = delete;

    /// Runs until the mailbox is stopped, or else returns why the visit is over. It gives up if it
    /// has no seat by `deadline`.
    [[nodiscard]] std::optional<Message> run(Clock::time_point deadline);

private:
    enum class Stage : std::uint8_t { calling, greeting, joining, seated };

    /// One connection, or the attempt at one.
    struct Call {
        PeerId peer{};
        Stage stage = Stage::calling;
        Clock::time_point began;
        ChunkJoiner chunks;
    };

    void call();
    void watch_the_clock();
    void hear(LinkEvent event);
    [[nodiscard]] Result<> receive(std::string packet);
    Result<> join(Hello hello);
    Result<> sit(const Seated& seated);
    Result<> part(const Goodbye& goodbye);
    template <class T>
    Result<> pass_on(T notice);
    void ask(const Request& request);
    void send(const Request& request);
    void open_seat_file();
    void update_seat_file();
    void give_up_seat_file(const Error& cause);

    Plan plan_;
    Link& link_;
    Mailbox& mailbox_;
    std::map<Stage, Handlers<>> handlers_;
    Call call_;
    Clock::time_point deadline_;
    std::optional<SeatToken> token_;
    std::optional<GuestSeat> seat_;
    std::optional<SeatFile> seat_file_;
    /// A concession or a wish for a rematch. A drop may swallow it, and no update asks for it
    /// again, so it is repeated on returning to the same match.
    std::optional<Request> standing_request_;
    std::size_t unread_bytes_ = 0;
    std::optional<Message> ending_;
    /// Whether the seat may still be there at the end, for a later run to return to.
    bool may_return_ = false;
};

}  // namespace cardhall::net
