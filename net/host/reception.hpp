#pragma once

#include "net/host/depot.hpp"
#include "net/reasons.hpp"

namespace cardhall::net {

/// A host's connections: it greets them, holds them to the limits, and carries messages between
/// them and the room. Whoever breaks a rule is dropped with a reason, and keeps their seat.
class Reception {
public:
    /// How many connections a room needs: there are more for those returning or being turned away.
    [[nodiscard]] static constexpr std::size_t lines_for(std::size_t capacity) {
        return 2 * capacity + 16;
    }

    /// The references must outlive this.
    Reception(Link& link, Room& room, Shelf& shelf, const RoomKeys& keys, Millis greeting);

    /// The room's mail must be sent after this and after `tend`, before either is called again.
    void hear(const LinkEvent& event);
    /// Moves parcels along, and drops those who say nothing or take nothing.
    void tend();
    void send_mail();
    /// Says goodbye to everyone. The room is not told.
    void close(const Message& reason);
    /// Whether it waits for another thread.
    [[nodiscard]] bool is_busy() const { return depot_.is_busy(); }

private:
    enum class Stage : std::uint8_t { greeting, challenged, joining, inside };

    struct Caller {
        Line line;
        Clock::time_point came = Clock::now();
        Stage stage = Stage::greeting;
        RandomKey nonce;
        PersonId person{};
        RateLimit messages{100, 300};
        RateLimit speech{60, 15};
        std::optional<Clock::time_point> spoke;
        ParcelSender sender;
        std::optional<ParcelReceiver> receiver;
    };
    /// Why a caller must go, if it must.
    using Verdict = std::optional<Message>;

    void pick_up(PeerId peer);
    [[nodiscard]] Verdict receive(Caller& caller, const LinkEvent& event);
    [[nodiscard]] Verdict receive_piece(Caller& caller, std::string_view packet);
    void relay_speech(Caller& caller, std::string_view packet);
    [[nodiscard]] Verdict greet(Caller& caller, const Signal& signal);
    [[nodiscard]] Verdict admit(Caller& caller, const Join& join);
    [[nodiscard]] Verdict serve(Caller& caller, const Signal& signal);
    /// Ends the connection, with a goodbye if there is a reason.
    void part(Caller& caller, const Verdict& reason);
    /// Likewise, and the room has lost that person.
    void drop(Caller& caller, const Verdict& reason);

    Link& link_;
    Room& room_;
    Depot depot_;
    RoomKeys keys_;
    Millis greeting_;
    std::map<PeerId, Caller> callers_;
    std::map<PersonId, Caller*> people_;
};

}  // namespace cardhall::net
