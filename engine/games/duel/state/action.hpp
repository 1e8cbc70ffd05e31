#pragma once

#include "engine/core/fixed_vector.hpp"
#include "engine/games/duel/model/terms.hpp"

namespace cardhall::duel {

NAMED_ENUM(ActionKind, pass, end_turn, play, attack, use, mulligan, choose, done);

/// A whole move. `use` is a hero's power or an activated ability; `choose` is one pick of a choice
/// in mid-effect, and `done` ends or declines one.
struct Action {
    ActionKind kind = ActionKind::pass;
    Handle card{};
    /// For a creature or a relic: how many of its side's cards stand to its left. For `choose`: an
    /// index among the choice's options.
    std::uint8_t index = 0;
    /// The cards that pay an extra cost, in the order of its parts, and by handle within a part.
    Handle payment{};
    FixedVector<Handle, max_cards_paid - 1> more_payments;
    /// In the order of the card's targets; for a mulligan, the cards set aside, in hand order.
    FixedVector<Handle, max_opening_hand> targets;
    std::uint8_t x = 0;
    bool pays_optional = false;
    CardId buried{};  ///< in place of `card`: one in the graveyard, whose ability is used

    [[nodiscard]] FixedVector<Handle, max_cards_paid> payments() const {
        FixedVector<Handle, max_cards_paid> all;
        if (payment != Handle::none) all.push_back(payment);
        for (const Handle more : more_payments) all.push_back(more);
        return all;
    }

    bool operator==(const Action&) const = default;
    static void fields(auto&& field) {
        field("kind", &Action::kind);
        field("card", &Action::card);
        field("index", &Action::index);
        field("payment", &Action::payment);
        field("more_payments", &Action::more_payments);
        field("targets", &Action::targets);
        field("x", &Action::x);
        field("pays_optional", &Action::pays_optional);
        field("buried", &Action::buried);
    }
};

/// Why a move is not allowed. The catalogue words each as `duel.refusal.NAME`.
NAMED_ENUM(Refusal, not_now, not_your_turn, chain_not_empty, chain_full, not_your_card,
           phase_skipped, not_enough_mana, battlefield_full, secrets_full, secret_in_play,
           condition_unmet, cannot_pay, no_target, bad_target, no_ability, already_used,
           cannot_attack, no_weapon, no_attack, just_arrived, already_attacked, frozen,
           guard_in_the_way, stealth, bad_choice, exhausted, cannot_be_attacked,
           cannot_be_targeted);

}  // namespace cardhall::duel
