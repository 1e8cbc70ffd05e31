#pragma once

// What a move does is counted as it goes, in the same way whether or not anyone listens, so that
// search, replay and live play all cut it at the same point.

#include <algorithm>

namespace cardhall::duel {

struct Spending {
    int work = 0;    ///< one is a look at a card or a term, which takes some 5 ns
    int events = 0;  ///< all but `changed` and `resources`, which the narrator bounds by itself

    bool operator==(const Spending&) const = default;
};

/// What one link or change of phase may spend, and what all those of one move may.
inline constexpr Spending link_limit{500'000, 1'000};
inline constexpr Spending move_limit{650'000, 1'300};

// What the rules count as work, besides their expressions' looks. An event covers what it tells of.
inline constexpr int work_of_a_node = 25;
inline constexpr int work_of_a_trigger = 40;
inline constexpr int work_of_making_a_card = 10;

/// Counts one move down from its allowance, a link or a change of phase at a time.
class Meter {
public:
    Meter() = default;

    /// For a link that spent this much before it paused for a choice.
    void resume(Spending earlier) {
        left_ = {left_.work - earlier.work, left_.events - earlier.events};
        reserve_ = {reserve_.work + earlier.work, reserve_.events + earlier.events};
    }

    /// Starts on the next move. `of_move` then includes those before it.
    void go_on_to_next_move() { *this = Meter(of_move()); }

    void count_work(int work) { left_.work -= work; }
    void count_events(int events) { left_.events -= events; }

    [[nodiscard]] bool is_overspent() const { return (left_.work | left_.events) < 0; }
    /// Whether it is the move's allowance that has run out, and not only the link's.
    [[nodiscard]] bool is_exhausted() const {
        return (left_.work < 0 && reserve_.work == 0) || (left_.events < 0 && reserve_.events == 0);
    }

    /// Writes off what was spent past the allowance, which can depend on the order of the slots.
    void write_off() {
        excess_ = {excess_.work - std::min(left_.work, 0),
                   excess_.events - std::min(left_.events, 0)};
        left_ = {std::max(left_.work, 0), std::max(left_.events, 0)};
    }
    /// Gives the next link its allowance, as far as the move has any left. It is not overspent.
    void renew() {
        reserve_ = {reserve_.work + left_.work - link_limit.work,
                    reserve_.events + left_.events - link_limit.events};
        left_ = link_limit;
        if ((reserve_.work | reserve_.events) < 0) [[unlikely]]
            give_back_shortfall();
    }

    /// How much of its allowance the current link no longer has.
    [[nodiscard]] Spending of_link() const {
        return {link_limit.work - std::max(left_.work, 0),
                link_limit.events - std::max(left_.events, 0)};
    }
    [[nodiscard]] Spending of_move() const {
        return {move_limit.work - reserve_.work - left_.work + excess_.work,
                move_limit.events - reserve_.events - left_.events + excess_.events};
    }

private:
    explicit Meter(Spending earlier) : excess_(earlier) {}

    [[gnu::noinline]] void give_back_shortfall() {
        left_ = {left_.work + std::min(reserve_.work, 0),
                 left_.events + std::min(reserve_.events, 0)};
        reserve_ = {std::max(reserve_.work, 0), std::max(reserve_.events, 0)};
    }

    Spending left_ = link_limit;
    Spending reserve_{move_limit.work - link_limit.work, move_limit.events - link_limit.events};
    Spending excess_;
};

}  // namespace cardhall::duel
