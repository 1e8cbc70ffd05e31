#pragma once

#include <deque>
#include <string>
#include <utility>
#include <vector>

namespace cardhall::ui {

/// Something that is being edited, with undo and redo.
template <class State>
class History {
public:
    explicit History(State first) : now_(std::move(first)) {}

    [[nodiscard]] const State& now() const { return now_; }
    /// Changes in a row with the same `run`, such as the letters of a name, are undone as one.
    void change(State next, const std::string& run = "") {
        if (run.empty() || run != run_) past_.push_back(std::move(now_));
        if (past_.size() > depth) past_.pop_front();
        now_ = std::move(next);
        run_ = run;
        future_.clear();
    }
    [[nodiscard]] bool can_undo() const { return !past_.empty(); }
    [[nodiscard]] bool can_redo() const { return !future_.empty(); }
    void undo() { step(past_, future_); }
    void redo() { step(future_, past_); }
    /// Changes every state, and is not itself undone.
    void rewrite(const auto& change_one) {
        change_one(now_);
        for (State& state : past_) change_one(state);
        for (State& state : future_) change_one(state);
    }

private:
    static constexpr std::size_t depth = 200;

    void step(std::deque<State>& from, std::deque<State>& to) {
        if (from.empty()) return;
        to.push_back(std::exchange(now_, std::move(from.back())));
        from.pop_back();
        run_.clear();
    }

    State now_;
    std::deque<State> past_;
    std::deque<State> future_;
    std::string run_;
};

}  // namespace cardhall::ui
