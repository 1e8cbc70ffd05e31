#pragma once

#include <map>

#include "engine/core/hash.hpp"
#include "net/messages.hpp"
#include "net/options.hpp"

namespace cardhall::net {

/// A person with a seat in a room. A room never uses a number twice.
enum class MemberId : std::uint32_t {};

/// Tables, and who holds their seats. A seat belongs to a token; the room knows no connection and
/// reads no clock.
class Room {
public:
    static constexpr std::size_t most_members = 32;

    struct Admission {
        MemberId member{};
        Seated seated;
    };

    /// `rulesets` are the games that may be played here: one or more. A guest who asks for another
    /// is told of the first.
    Room(std::vector<std::shared_ptr<const Ruleset>> rulesets, TableOptions options,
         Millis absence);

    /// Opens a table for the person who runs the room, in seat 0, with `bots` in the next seats
    /// and then room for `guests` people.
    [[nodiscard]] tl::expected<MemberId, Message> seat_owner(
        const std::shared_ptr<const Ruleset>& ruleset, Entrant owner, std::size_t guests,
        const std::vector<Entrant>& bots);
    /// Gives back the seat of `join.token`. With no token it finds a seat at an open table of that
    /// game, or else opens a table with the fewest seats that the game allows.
    [[nodiscard]] tl::expected<Admission, Message> admit(const Join& join);
    /// The member's connection is lost. The seat is kept for a time.
    void step_away(MemberId id, Clock::time_point now);
    /// For good. A table that has no person left is freed.
    void leave(MemberId id);

    /// Returns whether it was an intent that the match took.
    bool ask(MemberId id, const Request& request);
    /// Plays the moves that bots have ready, gives up on those who are away too long, and starts a
    /// rematch that waited only for someone who has left.
    void tick(Clock::time_point now);
    [[nodiscard]] std::vector<Notice> take_notices(MemberId id);

    [[nodiscard]] bool waits_for_bot() const;
    [[nodiscard]] std::size_t table_count() const { return tables_.size(); }

private:
    enum class TableId : std::uint32_t {};

    struct Member {
        TableId table{};
        Seat seat{};
        /// Comparing hashes takes no longer for a nearly right token. The owner needs none.
        std::optional<Digest> token_hash;
        std::optional<Clock::time_point> away_since;
    };

    [[nodiscard]] tl::expected<Admission, Message> readmit(const Join& join);
    [[nodiscard]] TableId open_table(const std::shared_ptr<const Ruleset>& ruleset,
                                     std::size_t seats);
    [[nodiscard]] tl::expected<MemberId, Message> sit(TableId table, Entrant entrant);
    void free_if_deserted(TableId table);

    std::vector<std::shared_ptr<const Ruleset>> rulesets_;
    TableOptions options_;
    Millis absence_;
    std::map<TableId, Table> tables_;
    std::map<MemberId, Member> members_;
    std::uint32_t tables_opened_ = 0;
    std::uint32_t members_seated_ = 0;
};

}  // namespace cardhall::net
