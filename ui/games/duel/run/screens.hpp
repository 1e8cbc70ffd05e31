#pragma once

#include "ui/context/app_context.hpp"

namespace cardhall::ui::run {

/// The run that is saved, or else the choice of a new one.
[[nodiscard]] std::unique_ptr<Screen> run_screen(AppContext& app);

/// From 1; nothing if no run is under way.
[[nodiscard]] std::optional<std::size_t> act_of_saved_run(const AppContext& app);
[[nodiscard]] MenuTile menu_tile(AppContext& app, std::optional<std::size_t> act);

}  // namespace cardhall::ui::run
