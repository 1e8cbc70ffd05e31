// All that differs between versions of Dear ImGui, 1.86 to 1.92, is behind these functions and
// `GuiAtlas`.
#pragma once

#include <SDL.h>
#include <imgui.h>

#include <array>
#include <string>

#include "ui/platform/geometry.hpp"

namespace cardhall::ui {

/// The keys that ImGui's widgets use.
inline constexpr std::array<std::pair<SDL_Keycode, ImGuiKey>, 21> gui_keys{{
    {SDLK_LEFT, ImGuiKey_LeftArrow},
    {SDLK_RIGHT, ImGuiKey_RightArrow},
    {SDLK_UP, ImGuiKey_UpArrow},
    {SDLK_DOWN, ImGuiKey_DownArrow},
    {SDLK_PAGEUP, ImGuiKey_PageUp},
    {SDLK_PAGEDOWN, ImGuiKey_PageDown},
    {SDLK_HOME, ImGuiKey_Home},
    {SDLK_END, ImGuiKey_End},
    {SDLK_INSERT, ImGuiKey_Insert},
    {SDLK_DELETE, ImGuiKey_Delete},
    {SDLK_BACKSPACE, ImGuiKey_Backspace},
    {SDLK_SPACE, ImGuiKey_Space},
    {SDLK_RETURN, ImGuiKey_Enter},
    {SDLK_KP_ENTER, ImGuiKey_Enter},
    {SDLK_ESCAPE, ImGuiKey_Escape},
    {SDLK_a, ImGuiKey_A},
    {SDLK_c, ImGuiKey_C},
    {SDLK_v, ImGuiKey_V},
    {SDLK_x, ImGuiKey_X},
    {SDLK_y, ImGuiKey_Y},
    {SDLK_z, ImGuiKey_Z},
}};

void prepare_input(ImGuiIO& io);
void set_pointer(ImGuiIO& io, Point point);
void set_button(ImGuiIO& io, int button, bool down);
void add_wheel(ImGuiIO& io, float turns);
void set_key(ImGuiIO& io, ImGuiKey key, bool down);
void set_modifiers(ImGuiIO& io, Uint16 held);
/// `kept` holds what was pasted for as long as ImGui reads it.
void connect_clipboard(std::string& kept);
[[nodiscard]] Point caret_of(const ImGuiContext& context);
/// Where a line of the present font that starts at `from` must end, to fit `width`.
[[nodiscard]] const char* end_of_line(const char* from, const char* end, float width);

}  // namespace cardhall::ui
