#pragma once

// `cardhall --print`, which opens no window. `cardhall-cli` hands its printing over to this.

#include <string>

#include "engine/core/files.hpp"
#include "engine/core/language.hpp"
#include "ui/games/duel/print/paper.hpp"

namespace cardhall::app {

struct PrintRequest {
    Path out;
    std::string pack;
    ui::print::Paper paper = ui::print::Paper::a4;
    bool overwrites = false;
};

struct PrintFolders {
    Path assets;
    Path data;
};

/// Prints the request's pack, or else `deck`, and gives the program's exit code.
[[nodiscard]] int run_printing(const PrintRequest& request, const std::string& deck,
                               const PrintFolders& folders, Language language);

}  // namespace cardhall::app
