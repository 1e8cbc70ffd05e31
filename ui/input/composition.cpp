#include "ui/input/composition.hpp"

#include <SDL.h>

namespace cardhall::ui {
namespace {

/// Some input methods pass on the key that ended a composition just after its text.
constexpr Time closing_key_time{50};

}  // namespace

void Composition::set(std::string text, Time now) {
    if (!text_.empty() && text.empty()) ended_at_ = now;
    text_ = std::move(text);
}

bool Composition::takes(const SDL_Event& event, Time now) {
    switch (event.type) {
        case SDL_TEXTEDITING: set(event.edit.text, now); return true;
        case SDL_TEXTEDITING_EXT: {
            const std::unique_ptr<char, decltype(&SDL_free)> text(event.editExt.text, SDL_free);
            set(text ? text.get() : "", now);
            return true;
        }
        case SDL_TEXTINPUT: set("", now); return false;
        case SDL_KEYDOWN:
            return !text_.empty() || (ended_at_ && now - *ended_at_ < closing_key_time);
        default: return false;
    }
}

}  // namespace cardhall::ui
