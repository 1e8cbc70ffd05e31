#pragma once

// The two forms that painted cards are written in.

#include <cstddef>
#include <memory>
#include <span>

#include "ui/games/duel/print/destination.hpp"
#include "ui/games/duel/print/paper.hpp"
#include "ui/games/duel/print/print_run.hpp"
#include "ui/platform/image.hpp"

namespace cardhall::ui::print {

struct PrintOrder {
    PrintRun run;
    Language language = Language::english;
    Paper paper = Paper::a4;
    Destination destination;
};

class PrintOutput {
public:
    PrintOutput() = default;
    PrintOutput(const PrintOutput&) = delete;
    PrintOutput& operator=(const PrintOutput&) = delete;
    virtual ~PrintOutput() = default;

    /// Once for each different card, in any order, and from several threads at once.
    [[nodiscard]] virtual Result<> add(duel::CardId card, std::span<const Image> faces) = 0;
    /// Returns how many pieces of card there are.
    [[nodiscard]] virtual Result<std::size_t> finish() = 0;
};

/// It writes to `draft`, and its errors name the destination. `order` must outlive it.
[[nodiscard]] Result<std::unique_ptr<PrintOutput>> open_output(const PrintOrder& order,
                                                               const Path& draft);

}  // namespace cardhall::ui::print
