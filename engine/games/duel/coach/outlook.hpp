#pragma once

#include <map>

#include "engine/games/duel/bot/rollouts.hpp"

namespace cardhall::duel {

/// What can be said of a rollout. The first two are about the end of this turn, and
/// the rest about the start of the seat's next.
NAMED_ENUM(Upshot, wins_now, mana_kept, wins, loses, own_life, enemy_life, own_cards);

/// What can be said there of a card that is in sight now. It is `gone` if it has left its zone by
/// the end of this turn, `absent` if it is in neither a hand nor play at the end of the rollout,
/// and `answers` if the seat plays or uses it in the other's next turn.
NAMED_ENUM(CardFate, gone, absent, answers);

/// What tends to happen when the seat to act follows one plan. Each figure is a mean of rollouts.
class Outlook {
public:
    /// It must outlive this.
    explicit Outlook(const View& view) : view_(view) {}

    /// Returns false, and adds nothing, if the effort ran out.
    bool add_rollout(Rollouts& rollouts, const State& world, std::span<const Action> plan,
                     Effort& effort);

    [[nodiscard]] bool empty() const { return rollouts_ == 0; }
    [[nodiscard]] double operator[](Upshot upshot) const {
        return sums_.upshots[index_of(upshot)] / rollouts_;
    }
    [[nodiscard]] double share(Handle card, CardFate fate) const;

private:
    struct Sums {
        std::array<double, enum_count<Upshot>> upshots{};
        std::map<std::pair<Handle, CardFate>, double> fates;
    };

    void note_end_of_turn(const State& state, Sums& sums) const;
    void note_end(const State& state, Sums& sums) const;
    void for_each_card(const auto& visit) const;

    const View& view_;
    Sums sums_;
    double rollouts_ = 0;
};

}  // namespace cardhall::duel
