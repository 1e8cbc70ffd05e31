#pragma once

#include <optional>

#include "ui/games/duel/table/response_fuse.hpp"
#include "ui/settings/settings.hpp"

namespace cardhall::ui {

/// Makes the moves that the player has no need to click for: passes, a mulligan that was picked
/// early, and the rest of an all-out attack.
class Autopilot {
public:
    /// How long the other seat's move stays in sight before a pass, where no fuse burns.
    static constexpr Time beat{250};

    Autopilot(const Stops& stops, bool has_fuse) : stops_(stops), has_fuse_(has_fuse) {}

    /// The move to send for a decision that has been on screen for `shown`, if there is one.
    [[nodiscard]] std::optional<duel::Action> next_move(const DuelUpdate& update, Time shown);
    /// Whether the decision is the player's own to make.
    [[nodiscard]] bool leaves_to_player(const DuelUpdate& update) const;
    /// Whether it is, but only until its fuse has burnt down.
    [[nodiscard]] bool burns(const DuelUpdate& update) const;

    void set_holding(bool is_holding) { is_holding_ = is_holding; }
    void hold(DecisionId decision) { held_ = decision; }
    /// `until_end` leaves the player the windows of the End phase.
    enum class Passing : std::uint8_t { none, until_end, whole_turn };
    /// From `open` on, whatever had stopped the table there.
    void pass(Passing passing, std::uint8_t turn, DecisionId open) {
        passing_ = passing;
        passing_turn_ = turn;
        if (passing == Passing::none) return;
        held_.reset();
        given_up_ = open;
    }
    [[nodiscard]] Passing passing_in(std::uint8_t turn) const {
        return turn == passing_turn_ ? passing_ : Passing::none;
    }

    void hold_mulligan(const duel::Action& mulligan) { mulligan_ = mulligan; }
    [[nodiscard]] bool has_mulligan() const { return mulligan_.has_value(); }

    /// Until none can, the target is gone, or the other seat answers.
    void attack_with_all(duel::Handle target) { assault_ = target; }
    void call_off_attack() { assault_.reset(); }

private:
    /// The setting, as the passing that was asked for changes it.
    [[nodiscard]] Stops stops_for(const DuelUpdate& update) const;
    [[nodiscard]] bool stops_at(const DuelUpdate& update) const;
    [[nodiscard]] std::optional<duel::Action> next_attack(const DuelUpdate& update) const;

    const Stops& stops_;
    bool has_fuse_;
    bool is_holding_ = false;
    std::optional<DecisionId> held_;  ///< stays held after the key is let go
    std::optional<DecisionId> given_up_;
    Passing passing_ = Passing::none;
    std::uint8_t passing_turn_ = 0;
    std::optional<duel::Action> mulligan_;
    std::optional<duel::Handle> assault_;
};

}  // namespace cardhall::ui
