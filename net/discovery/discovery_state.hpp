#pragma once

// What each side of discovery remembers. Neither knows a socket, and the time is passed in.

#include <map>

#include "net/discovery/datagram.hpp"
#include "net/transport/system.hpp"

namespace cardhall::net {

using DiscoveryClock = std::chrono::steady_clock;

/// The adapters that discovery may use. If `bind` confines it there is at most one, which has that
/// address.
[[nodiscard]] std::vector<Adapter> adapters_within(Ip bind, std::vector<Adapter> all);

/// The adapter that a datagram came in by, with its address in the sender's subnet. Null if it has
/// none: the sender is a stranger.
[[nodiscard]] const Adapter* adapter_facing(const Datagram& datagram,
                                            const std::vector<Adapter>& adapters);

/// How many questions a host answers: some from each address, so that a flood costs only its
/// sender, and no more in all than a full room would ask.
class AnswerQuota {
public:
    static constexpr int each_a_second = 20;
    static constexpr int all_a_second = 1000;

    [[nodiscard]] bool allow(Ip asker, DiscoveryClock::time_point now);

private:
    /// Until when the answers so far are paid for. Up to a second may be owed.
    std::map<decltype(Ip::bytes), DiscoveryClock::time_point> each_;
    DiscoveryClock::time_point all_;
    DiscoveryClock::time_point next_sweep_;
};

/// The rooms that have answered a guest's latest questions.
class FoundRoomList {
public:
    static constexpr std::size_t most_rooms = 256;
    /// So that one machine cannot fill the list.
    static constexpr std::size_t most_rooms_at_an_address = 32;
    /// A room moves to another of its addresses when the listed one has been silent for this long.
    static constexpr Millis address_patience{1'700};
    static constexpr Millis room_patience{4'000};

    explicit FoundRoomList(std::uint32_t protocol) : protocol_(protocol) {}

    void note_question(QuestionToken token, DiscoveryClock::time_point now);
    /// Ignores an answer to no recent question.
    void note_answer(const DiscoveryAnswer& answer, Ip from, DiscoveryClock::time_point now);
    [[nodiscard]] std::vector<FoundRoom> rooms(DiscoveryClock::time_point now) const;

private:
    struct Question {
        QuestionToken token;
        DiscoveryClock::time_point asked;
    };
    struct Entry {
        Advert advert;
        Ip ip;
        DiscoveryClock::duration ping;
        DiscoveryClock::time_point heard;
    };

    std::uint32_t protocol_;
    std::vector<Question> questions_;
    std::vector<Entry> entries_;
};

}  // namespace cardhall::net
