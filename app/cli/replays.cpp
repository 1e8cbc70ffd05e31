// `replay verify`.

#include <fmt/format.h>

#include "app/cli/commands.hpp"
#include "engine/replays/opening.hpp"

namespace cardhall::app {
namespace {

/// What to say of a journal that is sound.
Result<std::string> verdict_on(const Path& file, const Games& games) {
    const Result<OpenedJournal> opened = open_journal(file, games);
    if (!opened) return fail(opened.error());
    if (const Result<> same = verify(*opened); !same)
        return fail(at_place(file.string(), same.error()));
    const Recording& recording = opened->recording;
    const std::optional<Viewer> viewer = recording.header().viewer;
    const std::string aside =
        viewer ? " (it is one viewer's record, which has no moves to play again)" : "";
    if (recording.outcome()) return (viewer ? "consistent" : "verified") + aside;
    return fmt::format("{} as far as it goes, but unfinished: it stops in turn {} with no result{}",
                       viewer ? "consistent" : "verified", recording.steps().back().turn, aside);
}

}  // namespace

Exit run_replay_verify(const Session& session) {
    Exit exit = Exit::success;
    for (const Path& file : session.arguments.files) {
        if (const Result<std::string> verdict = verdict_on(file, session.games)) {
            print_line(file.string() + ": " + *verdict);
        } else {
            exit = session.report(verdict.error());
        }
    }
    return exit;
}

}  // namespace cardhall::app
