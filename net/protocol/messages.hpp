#pragma once

// What host and guest say to each other. docs/protocol.md describes the conversation.

#include "engine/match/deal.hpp"
#include "engine/match/table_record.hpp"
#include "net/protocol/delta.hpp"
#include "net/transport/cipher.hpp"

namespace cardhall::net {

inline constexpr std::uint32_t protocol_version = 7;

inline constexpr std::size_t hosted_capacity = 32;
inline constexpr std::size_t served_capacity = 256;
inline constexpr std::size_t max_room_packs = 64;
inline constexpr std::size_t max_banned_cards = 500;
inline constexpr std::size_t max_id_length = 200;
inline constexpr std::size_t kept_chat_lines = 50;

/// The first message each way. Its id and form never change, so that any two versions can tell
/// which of them is the older.
struct Hello {
    std::uint32_t protocol = 0;
    static void fields(auto&& field) { field("protocol", &Hello::protocol); }
};

/// The host's last message.
struct Goodbye {
    Message reason;
    static void fields(auto&& field) { field("reason", &Goodbye::reason); }
};

struct Challenge {
    RoomId room;
    RandomKey nonce;
    std::optional<RandomKey> salt;  ///< if the room has a password
    static void fields(auto&& field) {
        field("room", &Challenge::room);
        field("nonce", &Challenge::nonce);
        field("salt", &Challenge::salt);
    }
};

/// The last message that is not sealed.
struct KeyShare {
    GuestKey key;
    static void fields(auto&& field) { field("key", &KeyShare::key); }
};

/// Whoever shows this is that person. The guest makes it, from the system's randomness, so a
/// welcome that is lost leaves no second person behind.
using SeatToken = RandomKey;

struct Join {
    std::string name;
    SeatToken token;
    Progress progress;
    std::optional<Seat> seat;  ///< from which `progress` was seen
    static void fields(auto&& field) {
        field("name", &Join::name);
        field("token", &Join::token);
        field("progress", &Join::progress);
        field("seat", &Join::seat);
    }
};

using RoomNews = Delta<RoomView>;

struct Welcome {
    PersonId you{};
    RoomNews room;  ///< from an empty one
    static void fields(auto&& field) {
        field("you", &Welcome::you);
        field("room", &Welcome::room);
    }
};

struct JournalReady {
    MatchId match;
    static void fields(auto&& field) { field("match", &JournalReady::match); }
};

/// Asks for a pack or a journal, and for only one at a time.
struct TransferRequest {
    std::optional<Hash256> pack;
    std::optional<MatchId> journal;
    bool operator==(const TransferRequest&) const = default;
    static void fields(auto&& field) {
        field("pack", &TransferRequest::pack);
        field("journal", &TransferRequest::journal);
    }
};

/// The answer, on the bulk channel. That many bytes follow in pieces; none means that it cannot be
/// had.
struct TransferHeader {
    std::size_t bytes = 0;
    static void fields(auto&& field) { field("bytes", &TransferHeader::bytes); }
};

/// The guest has that journal, or has no use for it.
struct Receipt {
    MatchId match;
    static void fields(auto&& field) { field("match", &Receipt::match); }
};

/// Every message but the requests. The order gives each its id, so a new one goes at the end.
using Signal = std::variant<Hello, Goodbye, Challenge, KeyShare, Join, Welcome, RoomNews, Chat,
                            Declined, Dealing, Share, JournalReady, TransferRequest, TransferHeader,
                            Receipt, Roster, Started, Update, Countdown, Refused, Remark, UndoVote>;

}  // namespace cardhall::net
