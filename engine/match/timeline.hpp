#pragma once

#include <vector>

#include "engine/core/deed.hpp"

namespace cardhall {

/// Every state that a game has been through. It keeps one in so many, and plays on from there.
template <Game G>
class Timeline {
public:
    using State = typename G::State;
    using Deeds = std::vector<Deed<typename G::Action>>;

    Timeline(const typename G::Rules& rules, const State& start)
        : rules_(&rules), now_(start), snapshots_{start} {}

    [[nodiscard]] const State& now() const { return now_; }
    [[nodiscard]] const Deeds& deeds() const { return deeds_; }

    /// After the first `count` deeds.
    [[nodiscard]] State after(std::size_t count) const {
        State state = snapshots_.at(count / stride);
        for (std::size_t i = count - count % stride; i < count; ++i)
            static_cast<void>(attempt<G>(*rules_, state, deeds_.at(i), nullptr));
        return state;
    }

    [[nodiscard]] std::optional<Message> add(const typename Deeds::value_type& deed,
                                             EventSink<typename G::Event> sink) {
        if (auto refusal = attempt<G>(*rules_, now_, deed, sink)) return refusal;
        deeds_.push_back(deed);
        if (deeds_.size() % stride == 0) snapshots_.push_back(now_);
        return std::nullopt;
    }

    /// Forgets all but the first `count` deeds.
    void keep(std::size_t count) {
        now_ = after(count);
        deeds_.resize(count);
        snapshots_.resize(count / stride + 1, now_);
    }

private:
    static constexpr std::size_t stride = 16;

    const typename G::Rules* rules_;
    State now_;
    std::vector<State> snapshots_;
    Deeds deeds_;
};

}  // namespace cardhall
