#pragma once

#include <string>

namespace cardhall::ui {

/// Empty if it holds no text.
[[nodiscard]] std::string clipboard_text();
void copy_to_clipboard(const std::string& text);

}  // namespace cardhall::ui
