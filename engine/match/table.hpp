#pragma once

#include <future>
#include <memory>
#include <optional>
#include <vector>

#include "engine/match/match.hpp"

namespace cardhall {

/// What the owner of a table decides, whatever the game.
struct TableOptions {
    std::optional<std::uint64_t> seed;  ///< makes the deals and the bots repeat
    std::optional<Path> journal_folder;
};

/// How much a returning client has had already.
struct Progress {
    std::uint32_t match = 0;  ///< `Started::match`; 0 for none
    DecisionId decision{};    ///< of its last update

    bool operator==(const Progress&) const = default;
    static void fields(auto&& field) {
        field("match", &Progress::match);
        field("decision", &Progress::decision);
    }
};

/// Seats, the people and bots in them, and their matches one after another. Every authority runs
/// one of these, and only carries requests in and notices out. It is used from one thread, which
/// never waits for a bot.
class Table {
public:
    Table(std::shared_ptr<const Ruleset> ruleset, std::size_t seats, const TableOptions& options);

    /// The match starts when the last seat is taken.
    [[nodiscard]] tl::expected<Seat, Message> sit(Entrant entrant);
    /// For good: it frees the seat before the first match, and concedes one in progress.
    void leave(Seat seat);
    /// The seat's connection is lost. It keeps its place, and gets no notices until it returns.
    void step_away(Seat seat);
    void come_back(Seat seat, Progress progress);

    /// Returns whether the intent was taken. The seat is told either way.
    bool submit(Seat seat, const Intent& intent);
    void undo(Seat seat, DecisionId decision);
    void concede(Seat seat);
    void ask_rematch(Seat seat);
    /// Starts the next match if every person who has not left has asked for it, and enough seats
    /// remain. The seats of those who left concede at once.
    void start_agreed_rematch();

    /// Plays the move of a bot that has finished thinking. Call it often.
    void hear_bots();
    [[nodiscard]] bool waits_for_bot() const { return bot_intent_.valid(); }
    /// The notices that wait for a seat, oldest first.
    [[nodiscard]] std::vector<Notice> take_notices(Seat seat);

    [[nodiscard]] const Ruleset& ruleset() const { return *ruleset_; }
    [[nodiscard]] const Roster& roster() const { return roster_; }
    [[nodiscard]] bool has_empty_seat() const;
    /// Whether a match has started and has no result yet.
    [[nodiscard]] bool in_play() const { return match_ && !match_->outcome(); }

private:
    [[nodiscard]] bool is_rematch_agreed() const;
    void start_match();
    void announce_step();
    void ask_bot();
    void tell(Seat seat, Notice notice);
    void tell_everyone(const Notice& notice);
    [[nodiscard]] bool is_listening(Seat seat) const;
    [[nodiscard]] Player& player(Seat seat) { return roster_.players.at(index_of(seat)); }
    [[nodiscard]] Started started_for(Seat seat) const;

    std::shared_ptr<const Ruleset> ruleset_;
    TableOptions options_;
    RandomStream bot_random_;
    RandomStream starter_random_;
    Roster roster_;
    std::vector<RawJson> entries_;
    std::vector<std::vector<Notice>> notices_;
    std::optional<Match> match_;
    std::uint32_t matches_started_ = 0;
    bool told_unsaved_ = false;
    std::future<Intent> bot_intent_;
};

}  // namespace cardhall
