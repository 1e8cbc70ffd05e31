#pragma once

#include "ui/screens/common/picker.hpp"

namespace cardhall::ui::editor {

/// A new faction, keyword or format for `pack`, and each that the user's packs have, to edit.
[[nodiscard]] PickList world_choices(AppContext& app, const std::string& pack, Rect beside);

}  // namespace cardhall::ui::editor
