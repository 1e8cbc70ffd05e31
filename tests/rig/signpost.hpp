#pragma once

#include <utility>

#include "engine/match/authority.hpp"

namespace cardhall::test {

/// An authority that only tells how the connection stands.
class Signpost final : public Authority {
public:
    explicit Signpost(Status status) : notices_{std::move(status)} {}

    void submit(const Intent&) override {}
    void undo(DecisionId) override {}
    void concede() override {}
    void ask_rematch() override {}
    std::vector<Notice> poll() override { return std::exchange(notices_, {}); }

private:
    std::vector<Notice> notices_;
};

}  // namespace cardhall::test
