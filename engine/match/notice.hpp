#pragma once

// All that passes between a client and an authority. Games appear only as an id and opaque JSON.

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/bots/bot_level.hpp"
#include "engine/core/json.hpp"
#include "engine/core/message.hpp"
#include "engine/core/seat.hpp"

namespace cardhall {

inline constexpr std::size_t max_name_length = 32;

/// Numbers the questions that a table asks. It only rises, across undos and rematches too, so an
/// answer that is late, repeated or double-clicked can be told from a fresh one.
enum class DecisionId : std::uint32_t {};

/// Someone who asks for a seat.
struct Entrant {
    std::string name;
    RawJson entry;  ///< the game's `Entry`, such as a deck; null lets the table pick a starter
    std::optional<BotLevel> bot;
};

/// A seat's answer to a decision.
struct Intent {
    DecisionId decision{};
    RawJson action;

    bool operator==(const Intent&) const = default;
    static void fields(auto&& field) {
        field("decision", &Intent::decision);
        field("action", &Intent::action);
    }
};

/// `away` is a lost connection, and the seat is kept; `left` is for good.
NAMED_ENUM(Presence, empty, here, away, left);

struct Player {
    std::string name;
    std::optional<BotLevel> bot;
    Presence presence = Presence::empty;
    bool wants_rematch = false;

    bool operator==(const Player&) const = default;
    static void fields(auto&& field) {
        field("name", &Player::name);
        field("bot", &Player::bot);
        field("presence", &Player::presence);
        field("wants_rematch", &Player::wants_rematch);
    }
};

/// Who is at the table, by seat. Sent on sitting down and at each change.
struct Roster {
    std::vector<Player> players;

    bool operator==(const Roster&) const = default;
    static void fields(auto&& field) { field("players", &Roster::players); }
};

/// A match begins, or this client comes to one in progress. Its updates follow.
struct Started {
    std::string game;
    std::uint32_t match = 0;  ///< counts this table's matches from 1
    Viewer viewer;

    bool operator==(const Started&) const = default;
    static void fields(auto&& field) {
        field("game", &Started::game);
        field("match", &Started::match);
        field("viewer", &Started::viewer);
    }
};

/// What happened since the last update, and how things stand after it.
struct Update {
    DecisionId decision{};
    std::optional<Seat> to_act;
    /// Set for a returning or late client: the events are those it missed, fit for a log but not
    /// for animation, and the view is to be taken as it is. Moves that were taken back are left
    /// out.
    bool catching_up = false;
    /// The seat to act took back its last move: there are no events, and the view is to be taken as
    /// it is.
    bool undone = false;
    std::vector<RawJson> events;
    RawJson view;
    std::vector<RawJson> actions;  ///< the legal moves, only for the seat to act
    bool can_undo = false;         ///< only for the seat to act
    std::optional<Outcome> outcome;

    bool operator==(const Update&) const = default;
    static void fields(auto&& field) {
        field("decision", &Update::decision);
        field("to_act", &Update::to_act);
        field("catching_up", &Update::catching_up);
        field("undone", &Update::undone);
        field("events", &Update::events);
        field("view", &Update::view);
        field("actions", &Update::actions);
        field("can_undo", &Update::can_undo);
        field("outcome", &Update::outcome);
    }
};

/// An intent or an undo was not taken, and nothing changed.
struct Refused {
    DecisionId decision{};
    Message reason;

    bool operator==(const Refused&) const = default;
    static void fields(auto&& field) {
        field("decision", &Refused::decision);
        field("reason", &Refused::reason);
    }
};

/// Something worth knowing that does not stop play, such as a journal that cannot be written.
struct Remark {
    Message text;

    bool operator==(const Remark&) const = default;
    static void fields(auto&& field) { field("text", &Remark::text); }
};

/// `closed` is final: no notice follows it.
NAMED_ENUM(Connection, connecting, open, interrupted, closed);

/// How the way to the authority stands, and what to tell the player about it.
struct Status {
    Connection connection = Connection::connecting;
    Message text;

    bool operator==(const Status&) const = default;
    static void fields(auto&& field) {
        field("connection", &Status::connection);
        field("text", &Status::text);
    }
};

using Notice = std::variant<Roster, Started, Update, Refused, Remark, Status>;

}  // namespace cardhall
