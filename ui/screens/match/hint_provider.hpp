#pragma once

#include "engine/match/bot_threads.hpp"
#include "engine/match/sandbox.hpp"
#include "ui/context/app_context.hpp"

namespace cardhall::ui {

/// The Hint of a practice match: what `master` would do in the player's seat and why, with only the
/// player's view. It searches on another thread.
class HintProvider {
public:
    explicit HintProvider(const AppContext& app) : app_(app) {}

    /// About the open decision of `sandbox`. If a hint is awaited or shown, puts it away
    /// instead.
    void toggle(Sandbox& sandbox, GameTable& table, const Roster& players);
    /// Cancels the search too. Returns false if there was no hint.
    bool put_away(GameTable& table);
    /// Returns whether there is anything new to see.
    bool tick(GameTable& table);

    [[nodiscard]] bool is_thinking() const { return asked_ && !asked_->shown_in; }

private:
    struct Asked {
        SharedRuleset ruleset;
        Update update;
        std::vector<std::string> names;  ///< by seat
        BotTask task;
        std::optional<Language> shown_in;  ///< once the answer is on the table
    };

    [[nodiscard]] Hint worded() const;

    const AppContext& app_;
    std::optional<Asked> asked_;
};

}  // namespace cardhall::ui
