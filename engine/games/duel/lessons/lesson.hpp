// The tutorial and the puzzles: scenarios of Duel with a `lesson`. docs/scenarios.md has the
// format.
#pragma once

#include "engine/games/duel/state/action.hpp"
#include "engine/module/scenario_files.hpp"

namespace cardhall::duel {

/// What a list of lessons shows of one.
struct LessonHeading {
    std::string id;  ///< its file's name
    Path file;
    Translated title;
    Translated intro;
    Translated hint;
};

/// What a guide can point at, besides a card.
NAMED_ENUM(TablePart, hand, mana, chain, phases, main_button);

/// What the guide says before a move.
struct Caption {
    Translated text;
    std::optional<TablePart> part;
    Handle card{};
    bool is_about_move = false;  ///< it stays until the player's next move, and needs no click
};

struct LessonMove {
    std::vector<Caption> captions;
    Seat seat{};
    Action action;
    bool is_answer = false;   ///< the player adds it to a chain
    bool is_implied = false;  ///< a pass that the file leaves out
};

/// The player has seat 0. In a guided lesson both seats make only its moves. In a puzzle they are
/// one solution, and the other seat passes.
struct Lesson {
    LessonHeading heading;
    OpenedScenario start;  ///< before any move
    std::vector<LessonMove> moves;
    bool is_guided = false;
};

[[nodiscard]] Path tutorial_file(const Path& assets);
/// In order of difficulty.
[[nodiscard]] std::vector<LessonHeading> list_puzzles(const Path& assets);
[[nodiscard]] bool is_a_lesson(const Path& file);
/// Fails unless its moves win. With a data folder, it may use the user's cards.
[[nodiscard]] Result<Lesson> open_lesson(const Path& file, const Path& assets,
                                         const std::optional<Path>& data = {});

}  // namespace cardhall::duel
