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
    /// first. `optional_cost` and `x` are answered with one of the `numbers`.
    enum class Need : std::uint8_t { place, table, optional_cost, x, target, payment, nothing };

    /// Nothing if no legal move starts so. An attack by card `none` is one by all who can.
    [[nodiscard]] static std::optional<MoveDraft> begin(std::span<const duel::Action> legal,
                                                        duel::ActionKind kind, duel::Handle card,
                                                        bool takes_a_place);
    /// For the ability of a card in the graveyard.
    [[nodiscard]] static std::optional<MoveDraft> begin(std::span<const duel::Action> legal,
                                                        duel::CardId buried);

    [[nodiscard]] Need need() const;
    /// The cards that may be picked now, as a target or as a payment.
    [[nodiscard]] std::vector<duel::Handle> options() const;
    /// The answers that may be given now, rising: the values of X, or 1 to pay an optional cost and
    /// 0 not to.
    [[nodiscard]] std::vector<std::size_t> numbers() const;

    void drop_at(std::size_t place);
    void pick(duel::Handle option);
    void answer(std::size_t number);

    /// `none` for an attack by all, and for a card in the graveyard.
    [[nodiscard]] duel::Handle card() const { return card_; }
    [[nodiscard]] bool is_all_out() const {
        return kind() == duel::ActionKind::attack && card_ == duel::Handle::none;
    }
    [[nodiscard]] duel::ActionKind kind() const { return moves_.front().kind; }
    [[nodiscard]] std::optional<std::size_t> place() const { return place_; }
    [[nodiscard]] std::span<const duel::Handle> targets() const {
        return {moves_.front().targets.begin(), targets_picked_};
    }
    [[nodiscard]] std::span<const duel::Handle> paid() const { return paid_; }
    /// The move, once nothing more is needed.
    [[nodiscard]] const duel::Action& move() const { return moves_.front(); }

private:
    MoveDraft(std::vector<duel::Action> moves, duel::Handle card, bool takes_a_place);
    void skip_missing_target();
    [[nodiscard]] std::optional<Need> open_question() const;
    /// The other cards that a move pays with, less those that have been picked.
    [[nodiscard]] std::vector<duel::Handle> still_to_pay(const duel::Action& move) const;

    std::vector<duel::Action> moves_;
    duel::Handle card_{};
    bool takes_a_place_ = false;
    bool is_dropped_ = false;
    std::optional<std::size_t> place_;
    std::size_t targets_picked_ = 0;
    std::vector<duel::Handle> paid_;
};

}  // namespace cardhall::ui
