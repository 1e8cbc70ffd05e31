// `cards print` and `deck print`. Painting needs SDL, so the window's program does the work.
#include <string>
#include <vector>

#include "app/cli/commands.hpp"
#include "app/shared/system.hpp"

namespace cardhall::app {
namespace {

Exit have_printed(const Session& session, const std::string& flag, const std::string& name) {
    const Arguments& arguments = session.arguments;
    std::vector<std::string> words{flag,         name,
                                   "--print",    arguments.files.front().string(),
                                   "--paper",    arguments.paper,
                                   "--lang",     arguments.language.to_text(),
                                   "--data-dir", arguments.data_dir.string()};
    if (arguments.overwrites) words.emplace_back("--overwrite");
    const Result<int> exit = hand_over_to("cardhall", words);
    if (!exit) return session.report(error_of("error.print.no_program", {{"cause", exit.error()}}));
    if (*exit == static_cast<int>(Exit::usage)) return Exit::usage;
    return *exit == 0 ? Exit::success : Exit::failure;
}

}  // namespace

Exit run_cards_print(const Session& session) {
    return have_printed(session, "--pack", session.arguments.pack);
}

Exit run_deck_print(const Session& session) {
    return have_printed(session, "--deck", session.arguments.name);
}

}  // namespace cardhall::app
