#pragma once

#include "engine/games/duel/lessons/lesson.hpp"
#include "engine/match/authority.hpp"
#include "engine/match/match.hpp"

namespace cardhall::duel {

/// The table of a lesson. Its notices are `Started`, `Update` and `Refused`, and it keeps no
/// journal.
class LessonAuthority final : public Authority {
public:
    /// `lost` is also a puzzle whose turn has ended.
    enum class Standing : std::uint8_t { open, won, lost };

    explicit LessonAuthority(Lesson lesson);

    void submit(const Intent& intent) override;
    /// Only in a puzzle.
    void undo(DecisionId decision) override;
    void concede() override;
    /// Starts over, at any time.
    void ask_rematch() override;
    void set_watching(bool is_watching) override { is_watching_ = is_watching; }
    std::vector<Notice> poll() override;

    [[nodiscard]] const Lesson& lesson() const { return lesson_; }
    [[nodiscard]] Standing standing() const;
    [[nodiscard]] bool can_undo() const;
    /// What the guide says now; null if nothing.
    [[nodiscard]] const Caption* caption() const;
    /// From a caption that is not about a move.
    void go_on();
    /// The lesson's own next move, if it is the player's and all so far were the lesson's too.
    [[nodiscard]] std::optional<RawJson> next_move() const;
    /// From 0 to 1, of a guided lesson.
    [[nodiscard]] float progress() const;

private:
    [[nodiscard]] const LessonMove* scripted() const;
    [[nodiscard]] bool awaits_click() const;
    [[nodiscard]] RawJson written(const Action& action) const;
    [[nodiscard]] std::optional<Action> read(const RawJson& action) const;
    [[nodiscard]] std::optional<Message> make(Seat seat, const Intent& intent);
    void tell(Update update);
    void send_start();

    Lesson lesson_;
    std::optional<Match> match_;
    int first_turn_ = 0;
    std::vector<Action> made_;
    std::size_t captions_read_ = 0;  ///< of the next move's
    bool is_watching_ = false;
    std::vector<Notice> notices_;
};

}  // namespace cardhall::duel
