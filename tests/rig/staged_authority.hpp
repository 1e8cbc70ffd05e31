#pragma once

#include <utility>

#include "engine/games/duel/view/duel.hpp"
#include "engine/match/authority.hpp"
#include "engine/module/play_of.hpp"

namespace cardhall::test {

/// An authority over a given position, with the real rules behind it, whose timing the test sets.
/// The player has seat 0; the test plays seat 1.
class StagedAuthority final : public Authority {
public:
    StagedAuthority(const std::shared_ptr<const duel::Pool>& pool, const duel::State& state);

    void submit(const Intent& intent) override;
    void concede() override { concede_for(Seat{0}); }
    void undo(DecisionId) override { refuse("refusal.stale"); }
    void ask_rematch() override {}
    std::vector<Notice> poll() override { return std::exchange(notices_, {}); }

    /// Answers the intent that is being held.
    void answer();
    void concede_for(Seat seat) { tell(play_.concede(seat)); }
    void refuse(const std::string& key);
    /// Seat 1's move.
    void act(const duel::Action& action);
    [[nodiscard]] duel::View view(Seat seat) const;

    std::vector<duel::Action> received;
    bool holds_answers = false;
    bool other_seat_passes = true;

private:
    void tell(const Step& step, bool catching_up = false);

    std::shared_ptr<const duel::Pool> pool_;
    PlayOf<duel::Duel> play_;
    std::uint32_t decision_ = 0;
    std::vector<Notice> notices_;
};

}  // namespace cardhall::test
