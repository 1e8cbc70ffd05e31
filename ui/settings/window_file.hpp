#pragma once

// window.json in the data folder: where the last window to be closed was. It is apart from the
// settings, as it is no choice of the player's that another window could be asked about.

#include "engine/core/files.hpp"
#include "ui/platform/window_place.hpp"

namespace cardhall::ui {

/// Nothing if there is no such file, or it cannot be used, or the setting `scale` has changed
/// since.
[[nodiscard]] std::optional<WindowPlace> stored_place(const Path& folder, std::optional<int> scale);
[[nodiscard]] Result<> store_place(const Path& folder, const WindowPlace& place,
                                   std::optional<int> scale);

}  // namespace cardhall::ui
