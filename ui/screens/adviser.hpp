#pragma once

#include "ui/screens/screen.hpp"

namespace cardhall::ui {

/// The Hint of a practice match: what `hard` would do in the player's seat, with only the player's
/// view. It thinks on another thread.
class Adviser {
public:
    explicit Adviser(const Hall& hall) : hall_(hall) {}

    /// About the open decision of `sandbox`. If a hint is thought of or shown, puts it away
    /// instead.
    void toggle(const Sandbox& sandbox, GameTable& table, const Roster& players);
    /// Stops thinking too. Returns false if there was no hint.
    bool put_away(GameTable& table);
    /// Returns whether there is anything new to see.
    bool tick(GameTable& table);

    [[nodiscard]] bool is_thinking() const { return asked_ && !asked_->shown_in; }

private:
    struct Asked {
        std::shared_ptr<const Ruleset> ruleset;
        Update update;
        std::vector<std::string> names;  ///< by seat
        Thinking thinking;
        std::optional<Language> shown_in;  ///< once the answer is on the table
    };

    [[nodiscard]] Hint worded() const;

    const Hall& hall_;
    std::optional<Asked> asked_;
};

}  // namespace cardhall::ui
