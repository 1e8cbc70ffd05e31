#pragma once

#include <string>

#include "ui/context/app_context.hpp"
#include "ui/games/duel/print/print_run.hpp"
#include "ui/widgets/dialogs.hpp"

namespace cardhall::ui::print {

/// Pushes the screen that prints `run`, or says in `dialogs` why there is none. `warning` is the
/// key of a sentence to show there, if any.
void open_screen(AppContext& app, DialogHost& dialogs, Result<PrintRun> run,
                 const std::string& warning = "");

}  // namespace cardhall::ui::print
