#pragma once

#include "engine/match/recording.hpp"

namespace cardhall {

/// Taking either one marks the match as a sandbox's.
struct SandboxRights {
    bool sees_all = false;
    /// The bots rest, and the table turns to whichever seat has a decision to make.
    bool plays_all = false;
    bool operator==(const SandboxRights&) const = default;
};

/// What a table in this process offers besides play. Each change is answered by the usual notices.
class Sandbox {
public:
    virtual ~Sandbox() = default;

    /// Of the last match that was `Started`, and good until the next one is. It has every secret.
    [[nodiscard]] virtual const Recording& recording() const = 0;
    /// That match's own, whose cards need not be those that are installed now.
    [[nodiscard]] virtual SharedRuleset ruleset() const = 0;

    /// The open decision as the person's seat has it, with no card that a liberty shows.
    [[nodiscard]] virtual Update own_decision() const = 0;

    [[nodiscard]] virtual SandboxRights rights() const = 0;
    virtual void take(SandboxRights rights) = 0;
    /// For whatever else gives the player a secret, such as exporting a running match.
    virtual void mark() = 0;
    /// The player has asked what a bot would do, which the record tells apart.
    virtual void note_hint() = 0;
    /// Where that match is saved, if it is.
    [[nodiscard]] virtual std::optional<Path> journal() const = 0;
    /// Once a match that leads to a tournament has ended.
    [[nodiscard]] virtual std::optional<TournamentField> field() const = 0;
    /// The reason, if it is refused.
    [[nodiscard]] virtual std::optional<Message> edit(const Edit& edit) = 0;
    /// Takes back every step after that one of the recording.
    virtual void return_to(std::size_t step) = 0;
};

}  // namespace cardhall
