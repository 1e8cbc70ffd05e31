#pragma once

// The list of recorded matches, the viewer, and the ways from a file to a table.

#include "engine/replays/opening.hpp"
#include "ui/context/app_context.hpp"

namespace cardhall::ui::replays {

[[nodiscard]] std::unique_ptr<Screen> browser_screen(AppContext& app);

struct ViewerSetup {
    std::shared_ptr<const OpenedJournal> journal;
    ScreenMaker way_back = main_menu;  ///< empty for a viewer that is pushed
    bool plays_at_once = false;
    /// Why it is shown here, though the player asked to go on with it.
    std::optional<Error> not_continued;
    bool offers_seats = true;
    Viewing viewing = Viewing::replay;
};
[[nodiscard]] std::unique_ptr<Screen> viewer_screen(AppContext& app, ViewerSetup setup);

/// Reads a journal for the viewer, unless a room keeps it secret. Any thread may call it.
[[nodiscard]] tl::expected<std::shared_ptr<const OpenedJournal>, Message> open_for_viewing(
    const Path& file, const Games& games, const Withheld& withheld);
/// Reads a scenario, and gives what makes its table. Any thread may call it.
[[nodiscard]] tl::expected<ScreenMaker, Message> open_for_play(const Path& scenario,
                                                               const Games& games,
                                                               std::span<const GameUi> uis,
                                                               const Folders& folders);

/// These four wait for their file to be read, and say why if it cannot be.
[[nodiscard]] std::unique_ptr<Screen> watching_screen(AppContext& app, const Path& journal,
                                                      const ScreenMaker& way_back);
/// It returns to the screen that it stands in front of.
[[nodiscard]] std::unique_ptr<Screen> pushed_watching_screen(AppContext& app, JournalFinder find,
                                                             Viewing viewing);
/// A match that cannot be played again opens as a replay.
[[nodiscard]] std::unique_ptr<Screen> continuing_screen(AppContext& app, const Path& journal,
                                                        const ScreenMaker& way_back);
/// For a journal or a scenario, whichever it is.
[[nodiscard]] std::unique_ptr<Screen> dropped_file_screen(AppContext& app, const Path& file);

/// A practice match that stands where `origin` did after `step`, with the player in `seat` and the
/// settings' bots in the others.
[[nodiscard]] Result<std::unique_ptr<Screen>> branching_screen(AppContext& app,
                                                               SharedRuleset ruleset,
                                                               const Recording& origin,
                                                               std::size_t step, Seat seat);

/// Goes that way, or with none to the screen behind.
inline void leave_by(AppContext& app, const ScreenMaker& way_back) {
    if (way_back) app.next = way_back(app);
    app.wants_to_return = !way_back;
}

}  // namespace cardhall::ui::replays
