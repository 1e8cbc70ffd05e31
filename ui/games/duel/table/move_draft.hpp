#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/games/duel/state/action.hpp"

namespace cardhall::ui {

/// A move that the player is putting together, one gesture at a time. It only narrows down the
/// authority's legal moves, so it needs no rules and can end in nothing illegal.
class MoveDraft {
public:
    /// `table` is a drop anywhere on the table, for a card from the hand that needs nothing else
    /// first.
    enum class Need : std::uint8_t { place, table, target, payment, nothing };

    /// Nothing if no legal move starts so. An attack by card `none` is one by all who can.
    [[nodiscard]] static std::optional<MoveDraft> begin(std::span<const duel::Action> legal,
                                                        duel::ActionKind kind, duel::Handle card,
                                                        bool takes_a_place);

    [[nodiscard]] Need need() const;
    /// The cards that may be picked now, as a target or as the payment.
    [[nodiscard]] std::vector<duel::Handle> options() const;

    void drop_at(std::size_t place);
    void pick(duel::Handle option);

    [[nodiscard]] duel::Handle card() const { return card_; }
    [[nodiscard]] duel::ActionKind kind() const { return moves_.front().kind; }
    [[nodiscard]] std::optional<std::size_t> place() const { return place_; }
    [[nodiscard]] std::span<const duel::Handle> targets() const {
        return {moves_.front().targets.begin(), targets_picked_};
    }
    /// The move, once nothing more is needed.
    [[nodiscard]] const duel::Action& move() const { return moves_.front(); }

private:
    void skip_missing_target();

    std::vector<duel::Action> moves_;
    duel::Handle card_{};
    bool takes_a_place_ = false;
    bool is_dropped_ = false;
    bool is_paid_ = false;
    std::optional<std::size_t> place_;
    std::size_t targets_picked_ = 0;
};

}  // namespace cardhall::ui
