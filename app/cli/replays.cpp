// `replay verify`.

#include "app/cli/commands.hpp"
#include "engine/replays/opening.hpp"

namespace cardhall::app {
namespace {

/// What to say of a journal that is sound.
Result<std::string> verdict_on(const Path& file, GameShelf& shelf) {
    const Result<OpenedJournal> opened = open_journal(file, shelf);
    if (!opened) return fail(opened.error());
    if (const Result<> same = verify(*opened); !same)
        return fail(file.string() + ": " + same.error().text);
    return opened->journal.header.viewer
               ? "consistent (it is one viewer's record, which has no moves to play again)"
               : "verified";
}

}  // namespace

Exit run_replay_verify(const Session& session) {
    Exit exit = Exit::success;
    for (const Path& file : session.arguments.files) {
        if (const Result<std::string> verdict = verdict_on(file, session.shelf)) {
            print_line(file.string() + ": " + *verdict);
        } else {
            exit = report(verdict.error());
        }
    }
    return exit;
}

}  // namespace cardhall::app
