#pragma once

// Playing against bots in this process.

#include "ui/context/app_context.hpp"

namespace cardhall {
struct OpenedScenario;
}

namespace cardhall::ui {

[[nodiscard]] std::unique_ptr<Screen> setup_screen(AppContext& app);
/// Takes a seat with what the settings say was picked.
[[nodiscard]] std::unique_ptr<Screen> practice_screen(AppContext& app);
[[nodiscard]] std::unique_ptr<Screen> practice_screen(AppContext& app,
                                                      std::unique_ptr<Authority> authority);
/// A sandbox with the inspector open and no journal, to push and return from.
[[nodiscard]] Result<std::unique_ptr<Screen>> trial_screen(AppContext& app,
                                                           const OpenedScenario& start);

}  // namespace cardhall::ui
