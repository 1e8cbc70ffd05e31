#pragma once

#include "engine/match/bot_threads.hpp"
#include "engine/match/table_matches.hpp"

namespace cardhall {

/// Gets the move of a seat that does not move for itself: a bot's, a stand-in's, or one for a
/// person who is out of time.
class TableBots {
public:
    /// `options` must outlive this.
    explicit TableBots(const TableOptions& options)
        : options_(options), random_(table_key(options, "bots")) {}

    /// For the open decision, which is that player's. A search for any other is cancelled.
    void ask(const Match& match, const SharedRuleset& ruleset, Seat seat, const Player& player);
    void cancel() { pending_.reset(); }
    void tick(Millis elapsed);
    /// Nothing until the move is chosen, and may be played.
    [[nodiscard]] std::optional<std::pair<Seat, Intent>> take_move();
    [[nodiscard]] bool is_busy() const { return pending_.has_value(); }

private:
    struct PendingMove {
        Seat seat{};
        DecisionId decision{};
        bool is_out_of_time = false;
        std::vector<RawJson> actions;
        BotTask task;
        std::optional<std::size_t> pass;
        Millis pass_wait{};  ///< until `pass` may be played
    };

    const TableOptions& options_;
    RandomStream random_;
    std::optional<PendingMove> pending_;
};

}  // namespace cardhall
