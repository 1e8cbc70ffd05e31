#include "ui/gui/gui_theme.hpp"

#include <imgui.h>

#include <initializer_list>

#include "ui/platform/colour.hpp"

namespace cardhall::ui {

void apply_theme(ImGuiStyle& style) {
    style.WindowPadding = {20, 16};
    style.FramePadding = {12, 7};
    style.ItemSpacing = {10, 9};
    style.CellPadding = {8, 4};
    style.WindowTitleAlign = {0.5F, 0.5F};
    style.WindowMenuButtonPosition = ImGuiDir_None;
    style.ScrollbarSize = 10;
    style.WindowBorderSize = style.FrameBorderSize = style.PopupBorderSize = 1;
    style.WindowRounding = style.PopupRounding = style.ChildRounding = 4;
    style.FrameRounding = style.GrabRounding = style.TabRounding = style.ScrollbarRounding = 3;

    using namespace colours;
    const auto set = [&](Colour colour, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) {
            style.Colors[part] = {colour.red, colour.green, colour.blue, colour.alpha};
        }
    };
    // Whatever is not named below, in this version or a later one, is a quiet blue.
    for (ImGuiCol part = 0; part < ImGuiCol_COUNT; ++part) set(raised, {part});
    set(ivory, {ImGuiCol_Text});
    set(muted, {ImGuiCol_TextDisabled});
    set(panel, {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_MenuBarBg, ImGuiCol_Tab});
    set(night, {ImGuiCol_FrameBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgCollapsed});
    set(mix(night, raised, 0.5F), {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
    set(black.faded(0), {ImGuiCol_ChildBg, ImGuiCol_BorderShadow, ImGuiCol_ScrollbarBg,
                         ImGuiCol_TableRowBg, ImGuiCol_ResizeGrip});
    set(white.faded(0.03F), {ImGuiCol_TableRowBgAlt});
    set(mix(night, gold, 0.58F), {ImGuiCol_Border, ImGuiCol_ScrollbarGrab});
    set(mix(night, gold, 0.3F), {ImGuiCol_Separator, ImGuiCol_TableBorderStrong});
    set(rgb(0x34497c), {ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_TabHovered});
    set(rgb(0x7d6128), {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive});
    set(gold,
        {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive,
         ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive, ImGuiCol_SeparatorHovered,
         ImGuiCol_SeparatorActive, ImGuiCol_ResizeGripHovered, ImGuiCol_ResizeGripActive,
         ImGuiCol_PlotLines, ImGuiCol_PlotHistogram, ImGuiCol_DragDropTarget});
    set(gold.faded(0.35F), {ImGuiCol_TextSelectedBg});
    set(black.faded(0.6F), {ImGuiCol_ModalWindowDimBg, ImGuiCol_NavWindowingDimBg});
}

}  // namespace cardhall::ui
