#pragma once

// What host and guest say to each other. docs/protocol.md describes the conversation.

#include "engine/match/table.hpp"

namespace cardhall::net {

inline constexpr std::uint32_t protocol_version = 1;

/// The first message each way. Its id and form never change, so that any two versions can tell
/// which of them is the older.
struct Hello {
    std::uint32_t protocol = 0;

    static void fields(auto&& field) { field("protocol", &Hello::protocol); }
};

/// The last message. From a guest it gives up the seat, and needs no reason.
struct Goodbye {
    Message reason;

    static void fields(auto&& field) { field("reason", &Goodbye::reason); }
};

/// Whoever shows this holds the seat. It comes from the system's randomness, whatever the seed.
using SeatToken = RandomKey;

struct Applicant {
    std::string name;
    RawJson entry;

    bool operator==(const Applicant&) const = default;
    static void fields(auto&& field) {
        field("name", &Applicant::name);
        field("entry", &Applicant::entry);
    }
};

/// Asks for a seat, or with a token for the one that the guest had.
struct Join {
    std::string game;
    std::string pool;  ///< the hash of the guest's cards
    Applicant applicant;
    std::optional<SeatToken> token;
    Progress progress;

    static void fields(auto&& field) {
        field("game", &Join::game);
        field("pool", &Join::pool);
        field("applicant", &Join::applicant);
        field("token", &Join::token);
        field("progress", &Join::progress);
    }
};

struct Seated {
    SeatToken token;
    Seat seat{};

    static void fields(auto&& field) {
        field("token", &Seated::token);
        field("seat", &Seated::seat);
    }
};

struct Undo {
    DecisionId decision{};

    static void fields(auto&& field) { field("decision", &Undo::decision); }
};

struct Concede {
    static void fields(auto&&) {}
};

struct AskRematch {
    static void fields(auto&&) {}
};

/// What a person can ask of their table.
using Request = std::variant<Intent, Undo, Concede, AskRematch>;

/// A number is never given to another message.
enum class MessageId : std::uint16_t {
    hello = 1,
    goodbye = 2,
    chunk = 3,
    join = 10,
    seated = 11,
    intent = 20,
    concede = 21,
    ask_rematch = 22,
    undo = 23,
    roster = 30,
    started = 31,
    update = 32,
    refused = 33,
    remark = 34,
};

// clang-format off
constexpr MessageId id_of(std::type_identity<Hello>) { return MessageId::hello; }
constexpr MessageId id_of(std::type_identity<Goodbye>) { return MessageId::goodbye; }
constexpr MessageId id_of(std::type_identity<Join>) { return MessageId::join; }
constexpr MessageId id_of(std::type_identity<Seated>) { return MessageId::seated; }
constexpr MessageId id_of(std::type_identity<Intent>) { return MessageId::intent; }
constexpr MessageId id_of(std::type_identity<Concede>) { return MessageId::concede; }
constexpr MessageId id_of(std::type_identity<AskRematch>) { return MessageId::ask_rematch; }
constexpr MessageId id_of(std::type_identity<Undo>) { return MessageId::undo; }
constexpr MessageId id_of(std::type_identity<Roster>) { return MessageId::roster; }
constexpr MessageId id_of(std::type_identity<Started>) { return MessageId::started; }
constexpr MessageId id_of(std::type_identity<Update>) { return MessageId::update; }
constexpr MessageId id_of(std::type_identity<Refused>) { return MessageId::refused; }
constexpr MessageId id_of(std::type_identity<Remark>) { return MessageId::remark; }
// clang-format on

}  // namespace cardhall::net
