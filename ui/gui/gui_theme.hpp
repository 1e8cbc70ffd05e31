#pragma once

struct ImGuiStyle;

namespace cardhall::ui {

/// Deep blue-black and gold, to match the table.
void apply_theme(ImGuiStyle& style);

}  // namespace cardhall::ui
