#include "ui/platform/clipboard.hpp"

#include <SDL.h>

#include <memory>

namespace cardhall::ui {

std::string clipboard_text() {
    const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
    return text ? text.get() : "";
}

void copy_to_clipboard(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

}  // namespace cardhall::ui
