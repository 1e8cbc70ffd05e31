#pragma once

#include <vector>

#include "engine/core/step_input.hpp"

namespace cardhall {

/// Every state that a game has been through. It keeps one in so many, and plays on from there.
template <Game G>
class Timeline {
public:
    using State = typename G::State;
    using Deeds = std::vector<StepInput<typename G::Action>>;

    Timeline(const typename G::Rules& rules, const State& start)
        : rules_(&rules), now_(start), snapshots_{start} {}

    [[nodiscard]] const State& now() const { return now_; }
    [[nodiscard]] const Deeds& inputs() const { return inputs_; }

    /// After the first `count` deeds.
    [[nodiscard]] State after(std::size_t count) const {
        State state = snapshots_.at(count / stride);
        for (std::size_t i = count - count % stride; i < count; ++i)
            static_cast<void>(attempt<G>(*rules_, state, inputs_.at(i), nullptr));
        return state;
    }

    [[nodiscard]] std::optional<Message> add(const typename Deeds::value_type& input,
                                             EventSink<typename G::Event> sink) {
        if (auto refusal = attempt<G>(*rules_, now_, input, sink)) return refusal;
        inputs_.push_back(input);
        if (inputs_.size() % stride == 0) snapshots_.push_back(now_);
        return std::nullopt;
    }

    /// Forgets all but the first `count` deeds.
    void keep(std::size_t count) {
        now_ = after(count);
        inputs_.resize(count);
        snapshots_.resize(count / stride + 1, now_);
    }

private:
    static constexpr std::size_t stride = 16;

    const typename G::Rules* rules_;
    State now_;
    std::vector<State> snapshots_;
    Deeds inputs_;
};

}  // namespace cardhall
