#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "engine/inspect/log.hpp"
#include "engine/match/bot_threads.hpp"
#include "engine/match/sandbox.hpp"
#include "engine/room/network_figures.hpp"
#include "ui/gui/gui.hpp"
#include "ui/table/game_table.hpp"

namespace cardhall::ui {

/// The match that is inspected, as its screen has it at this moment.
struct InspectedMatch {
    MatchId match;  ///< another one starts the inspector afresh
    SharedRuleset ruleset;
    const Recording* recording = nullptr;  ///< null if there is none yet
    Viewer viewer;
    std::vector<std::string> names;  ///< by seat
    std::size_t now = 0;             ///< the step of the recording that the screen is at
    Sandbox* sandbox = nullptr;
    std::optional<NetworkFigures> network;
    /// Makes an empty table for that viewer, on which a past instant is shown. Without it, the
    /// screen's own table stays in sight.
    std::function<std::unique_ptr<GameTable>()> make_table;
    /// For `hard`'s candidates. Null in a room, where nobody gets a bot's help.
    std::shared_ptr<BotThreads> bot_threads;
    SearchBudget budget;
};

/// Answers "why did that happen?" for any game. While it is open, the table is drawn smaller beside
/// it, which its screen need not know.
class Inspector {
public:
    /// Logs and scenarios are exported into `data_folder`.
    Inspector(const DrawContext& drawing, Gui& gui, std::optional<Path> data_folder);
    ~Inspector();
    Inspector(const Inspector&) = delete;
    Inspector& operator=(const Inspector&) = delete;

    [[nodiscard]] bool is_open() const;
    /// Opens, closes or steps. Returns false if the command is not the inspector's.
    bool on(Command command);
    /// An `SDL_Keycode`. F6 takes the keyboard to the panes. Returns whether the key is theirs.
    bool take_key(std::int32_t key, bool is_shifted);
    /// Call in each tick while it is open, and after any change to the recording before `draw`.
    /// Returns whether the next frame would differ from the last.
    bool tick(const InspectedMatch& subject, Time now);
    /// The recording was written anew, and must be read again from its start.
    void reread();

    /// The instant that it wants shown; none while it follows the subject's `now`.
    [[nodiscard]] std::optional<Instant> instant() const;
    /// Returns to the subject's `now`.
    void resume();
    /// A table at `instant()`, which takes no moves; null if there is none. While there is one, the
    /// screen draws it and gives it the gestures in place of its own, and lets nothing go on.
    [[nodiscard]] GameTable* past_table() const;

    /// Call after drawing `table`, the one in sight. It may change the match through the sandbox.
    void draw(const GameTable& table, Time now);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace cardhall::ui
