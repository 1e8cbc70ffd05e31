#include "ui/gui/gui_versions.hpp"

#include <imgui_internal.h>

#include "ui/platform/clipboard.hpp"

namespace cardhall::ui {

#if IMGUI_VERSION_NUM >= 18700
void prepare_input(ImGuiIO& io) {
    io.ConfigInputTrickleEventQueue = false;  // `Gui` spreads events over frames itself
#if IMGUI_VERSION_NUM >= 19120
    io.ConfigDebugHighlightIdConflicts = false;
#endif
}
void set_pointer(ImGuiIO& io, Point point) {
    io.AddMousePosEvent(point.x, point.y);
}
void set_button(ImGuiIO& io, int button, bool down) {
    io.AddMouseButtonEvent(button, down);
}
void add_wheel(ImGuiIO& io, float turns) {
    io.AddMouseWheelEvent(0, turns);
}
void set_key(ImGuiIO& io, ImGuiKey key, bool down) {
    io.AddKeyEvent(key, down);
}
void set_modifiers(ImGuiIO& io, Uint16 held) {
#if IMGUI_VERSION_NUM >= 18900
    constexpr std::array keys{ImGuiMod_Ctrl, ImGuiMod_Shift, ImGuiMod_Alt, ImGuiMod_Super};
#else
    constexpr std::array keys{ImGuiKey_ModCtrl, ImGuiKey_ModShift, ImGuiKey_ModAlt,
                              ImGuiKey_ModSuper};
#endif
    io.AddKeyEvent(keys[0], (held & KMOD_CTRL) != 0);
    io.AddKeyEvent(keys[1], (held & KMOD_SHIFT) != 0);
    io.AddKeyEvent(keys[2], (held & KMOD_ALT) != 0);
    io.AddKeyEvent(keys[3], (held & KMOD_GUI) != 0);
}
#else
void prepare_input(ImGuiIO& io) {
    for (const auto& [code, key] : gui_keys) io.KeyMap[key] = key;
}
void set_pointer(ImGuiIO& io, Point point) {
    io.MousePos = {point.x, point.y};
}
void set_button(ImGuiIO& io, int button, bool down) {
    io.MouseDown[button] = down;
}
void add_wheel(ImGuiIO& io, float turns) {
    io.MouseWheel += turns;
}
void set_key(ImGuiIO& io, ImGuiKey key, bool down) {
    io.KeysDown[key] = down;
}
void set_modifiers(ImGuiIO& io, Uint16 held) {
    io.KeyCtrl = (held & KMOD_CTRL) != 0;
    io.KeyShift = (held & KMOD_SHIFT) != 0;
    io.KeyAlt = (held & KMOD_ALT) != 0;
    io.KeySuper = (held & KMOD_GUI) != 0;
}
#endif

void connect_clipboard(std::string& kept) {
    static constexpr auto paste = [](void* into) {
        return static_cast<std::string*>(into)->assign(clipboard_text()).c_str();
    };
#if IMGUI_VERSION_NUM >= 19110
    ImGuiPlatformIO& io = ImGui::GetPlatformIO();
    io.Platform_ClipboardUserData = &kept;
    io.Platform_GetClipboardTextFn = [](ImGuiContext*) {
        return paste(ImGui::GetPlatformIO().Platform_ClipboardUserData);
    };
    io.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
        SDL_SetClipboardText(text);
    };
#else
    ImGuiIO& io = ImGui::GetIO();
    io.ClipboardUserData = &kept;
    io.GetClipboardTextFn = paste;
    io.SetClipboardTextFn = [](void*, const char* text) { SDL_SetClipboardText(text); };
#endif
}

Point caret_of(const ImGuiContext& context) {
#if IMGUI_VERSION_NUM >= 18700
    return {context.PlatformImeData.InputPos.x, context.PlatformImeData.InputPos.y};
#else
    return {context.PlatformImePos.x, context.PlatformImePos.y};
#endif
}

const char* end_of_line(const char* from, const char* end, float width) {
    ImFont& font = *ImGui::GetFont();
#if IMGUI_VERSION_NUM >= 19200
    return font.CalcWordWrapPosition(ImGui::GetFontSize(), from, end, width);
#else
    return font.CalcWordWrapPositionA(ImGui::GetFontSize() / font.FontSize, from, end, width);
#endif
}

}  // namespace cardhall::ui
