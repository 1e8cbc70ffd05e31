#include "ui/inspector/inspector_widgets.hpp"

#include "ui/gui/gui_versions.hpp"

namespace cardhall::ui::inspect {
namespace {

constexpr std::size_t most_search_bytes = 128;
constexpr float narrowest_column = 70;
constexpr float divider_width = 13;

std::string whole_key(std::string_view key) {
    return "inspector." + std::string(key);
}

/// From `at`, and cut off at `right` with an ellipsis. Returns where it ends.
float put_text(ImDrawList& list, ImVec2 at, float right, const std::string& text, Colour colour) {
    const char* end = text.data() + text.size();
    const float width = ImGui::CalcTextSize(text.data(), end).x;
    if (at.x + width > right) {
        const float room = right - at.x - ImGui::CalcTextSize("…").x;
        if (room < 0) return right;
        const ImVec2 kept =
            ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), room, 0, text.data(), end, &end);
        list.AddText({at.x + kept.x, at.y}, packed(colour), "…");
    }
    if (end != text.data()) list.AddText(at, packed(colour), text.data(), end);
    return std::min(at.x + width, right);
}

}  // namespace

ImU32 packed(Colour colour) {
    return ImGui::GetColorU32({colour.red, colour.green, colour.blue, colour.alpha});
}

void draw_outline(Rect rect, float thickness, Colour colour) {
    for (const Rect side : {Rect{rect.x, rect.y, rect.width, thickness},
                            Rect{rect.x, rect.bottom() - thickness, rect.width, thickness},
                            Rect{rect.x, rect.y, thickness, rect.height},
                            Rect{rect.right() - thickness, rect.y, thickness, rect.height}})
        ImGui::GetWindowDrawList()->AddRectFilled({side.x, side.y}, {side.right(), side.bottom()},
                                                  packed(colour));
}

std::string InspectorWidgets::say(std::string_view key, const Values& values) const {
    return drawing_.catalogue.say(whole_key(key), values);
}

void InspectorWidgets::landmark(std::string_view key, std::string text) const {
    gui_.add_landmark(whole_key(key), std::move(text));
}

void InspectorWidgets::text(std::string_view key, const std::string& text, Colour colour) const {
    ImGui::PushStyleColor(ImGuiCol_Text, packed(colour));
    ImGui::PushTextWrapPos();
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
    landmark(key, text);
}

void InspectorWidgets::note(std::string_view key, const Values& values) const {
    text(key, say(key, values), inks::faint);
}

void InspectorWidgets::heading(std::string_view key) const {
    if (ImGui::GetCursorPosY() > ImGui::GetTextLineHeight()) {
        ImGui::Dummy({0, 1});
        ImGui::Separator();
    }
    text(key, say(key), inks::heading);
}

void InspectorWidgets::tip(const std::string& text) {
    if (text.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) return;
    // Above the item, where it hides neither its label nor what is likely to be wanted next.
    const bool fits_above = ImGui::GetItemRectMin().y > 130;
    const float x = std::clamp(ImGui::GetMousePos().x, 170.F, table_area.right() - 170);
    ImGui::SetNextWindowPos(
        {x, fits_above ? ImGui::GetItemRectMin().y - 3 : ImGui::GetItemRectMax().y + 3},
        ImGuiCond_Always, {0.5F, fits_above ? 1.F : 0.F});
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(320);
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

void InspectorWidgets::finish(std::string_view key, std::string text) const {
    landmark(key, std::move(text));
    if (const std::string advice = whole_key(key) + ".tip"; drawing_.catalogue.has(advice))
        tip(drawing_.catalogue.say(advice));
}

bool InspectorWidgets::button(std::string_view key, bool is_enabled) const {
    const PaneFocus::Keyed keyed = focus_->stop(key);
    ImGui::BeginDisabled(!is_enabled);
    const bool is_pressed = ImGui::Button((say(key) + "###" + std::string(key)).c_str());
    ImGui::EndDisabled();
    focus_->ring(keyed);
    finish(key, say(key));
    return is_pressed || (is_enabled && keyed.is_pressed);
}

bool InspectorWidgets::small_button(std::string_view key, const std::string& about,
                                    bool is_enabled) const {
    const PaneFocus::Keyed keyed = focus_->stop(key);
    ImGui::BeginDisabled(!is_enabled);
    const bool is_pressed = ImGui::SmallButton((say(key) + "###" + std::string(key)).c_str());
    ImGui::EndDisabled();
    focus_->ring(keyed);
    finish(key, about);
    return is_pressed || (is_enabled && keyed.is_pressed);
}

bool InspectorWidgets::check(std::string_view key, bool& is_on) const {
    const PaneFocus::Keyed keyed = focus_->stop(key);
    if (keyed.is_pressed) is_on = !is_on;
    ImGui::PushStyleColor(ImGuiCol_FrameBg, packed(colours::raised));
    const bool has_changed = ImGui::Checkbox((say(key) + "###" + std::string(key)).c_str(), &is_on);
    ImGui::PopStyleColor();
    focus_->ring(keyed);
    finish(key, say(key));
    return has_changed || keyed.is_pressed;
}

bool InspectorWidgets::search(std::string_view key, std::string& text, float width) const {
    std::string buffer = text;
    buffer.resize(most_search_bytes + 1);
    const PaneFocus::Keyed keyed = focus_->stop(key, PaneFocus::Kind::field);
    ImGui::SetNextItemWidth(width);
    const bool has_changed = ImGui::InputTextWithHint(
        ("##" + std::string(key)).c_str(), say(key).c_str(), buffer.data(), buffer.size());
    if (has_changed) text = buffer.substr(0, buffer.find('\0'));
    focus_->ring(keyed);
    finish(key, text);
    return has_changed;
}

bool InspectorWidgets::choose(std::string_view key, std::span<const std::string> options,
                              std::size_t& picked, float width) const {
    const std::size_t was = picked;
    if (picked >= options.size()) picked = 0;
    const PaneFocus::Keyed keyed = focus_->stop(key, PaneFocus::Kind::choice);
    if (!options.empty() && (keyed.is_pressed || keyed.sideways != 0))
        picked = (picked + (keyed.sideways < 0 ? options.size() - 1 : 1)) % options.size();
    const std::string shown = options.empty() ? "" : options[picked];
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    ImGui::SetNextItemWidth(width);
    const bool is_open =
        ImGui::BeginCombo(("##" + std::string(key)).c_str(), "", ImGuiComboFlags_HeightLarge);
    put_text(list, {corner.x + padding.x, corner.y + padding.y},
             corner.x + width - ImGui::GetFrameHeight(), shown, inks::plain);
    if (!is_open) {
        focus_->ring(keyed);
        finish(key, shown);
        return picked != was;
    }
    const std::string option_key = std::string(key) + ".option";
    for (std::size_t i = 0; i < options.size(); ++i) {
        if (row(option_key, i, {.text = options[i], .is_selected = i == was}).is_clicked)
            picked = i;
    }
    ImGui::EndCombo();
    return picked != was;
}

InspectorWidgets::Touch InspectorWidgets::row(std::string_view key, std::size_t number,
                                              const Row& row) const {
    ImVec2 at = ImGui::GetCursorScreenPos();
    float right = at.x + ImGui::GetContentRegionAvail().x;
    ImGui::PushID(static_cast<int>(number));
    const PaneFocus::Keyed keyed = focus_->stop(
        key, row.is_open ? PaneFocus::Kind::branch : PaneFocus::Kind::row, row.is_selected);
    const bool is_folded_by_key = keyed.sideways != 0 && row.is_open == (keyed.sideways < 0);
    ImGui::PushStyleColor(ImGuiCol_Header,
                          packed(row.is_selected ? rgb(0x4a3c1c) : colours::raised));
    const bool is_clicked =
        ImGui::Selectable(("##" + std::string(key)).c_str(), row.is_selected || row.is_lit);
    ImGui::PopStyleColor();
    ImGui::PopID();
    focus_->ring(keyed);
    const bool is_hovered = focus_->pane() ? keyed.has_focus : ImGui::IsItemHovered();
    landmark(key, row.text + (row.aside.empty() ? "" : " · " + row.aside));
    if (row.is_selected) landmark(std::string(key) + ".selected", row.text);
    if (keyed.has_focus) landmark("focus", row.text);
    if (!ImGui::IsItemVisible()) return {};

    ImDrawList& list = *ImGui::GetWindowDrawList();
    at.x += row.indent;
    const bool is_on_knob = row.is_open && ImGui::GetMousePos().x < at.x;
    if (row.is_open) {
        const ImVec2 knob{at.x - 8, at.y + ImGui::GetTextLineHeight() / 2};
        list.AddRectFilled({knob.x - 3, knob.y}, {knob.x + 4, knob.y + 1}, packed(inks::faint));
        if (!*row.is_open)
            list.AddRectFilled({knob.x, knob.y - 3}, {knob.x + 1, knob.y + 4}, packed(inks::faint));
    }
    if (!row.tag.empty())
        at.x =
            std::max(at.x + row.tag_width, put_text(list, at, right, row.tag, row.tag_colour) + 6);
    if (!row.aside.empty()) {
        // A short aside is always whole. A long one gets what the text leaves, if that is of use.
        const float wanted = ImGui::CalcTextSize(row.aside.c_str()).x + 1;
        const float spare = right - at.x - ImGui::CalcTextSize(row.text.c_str()).x - 8;
        const float width = wanted < (right - at.x) * 0.4F ? wanted : std::min(wanted, spare);
        if (width == wanted || width > 70) {
            put_text(list, {right - width, at.y}, right, row.aside, inks::faint);
            right -= width + 6;
        }
    }
    put_text(list, at, right, row.text, row.colour);
    return {is_hovered, is_clicked || keyed.is_pressed || is_folded_by_key,
            (is_clicked && is_on_knob) || is_folded_by_key};
}

std::vector<std::string> InspectorWidgets::wrapped(const std::string& text, float width) {
    std::vector<std::string> lines;
    const char* end = text.data() + text.size();
    for (const char* from = text.data(); from < end;) {
        const char* to = end_of_line(from, end, width);
        if (to == from) to = end;
        lines.emplace_back(from, to);
        from = std::find_if(to, end, [](char one) { return one != ' '; });
    }
    return lines;
}

void InspectorWidgets::reveal_row(std::size_t index) {
    const float line = ImGui::GetTextLineHeightWithSpacing();
    const float top = line * static_cast<float>(index);
    // With a row or two to spare, so that what comes next can be seen too.
    const float least = top + 3 * line - ImGui::GetWindowHeight();
    ImGui::SetScrollY(std::max(0.F, std::min(std::max(ImGui::GetScrollY(), least), top - line)));
}

float InspectorWidgets::dragged_width(const char* id, float usual) {
    const float room = ImGui::GetContentRegionAvail().x;
    const float kept = ImGui::GetStateStorage()->GetFloat(ImGui::GetID(id), usual);
    return std::max(narrowest_column, std::min(usual < 0 ? room + kept : kept,
                                               room - narrowest_column - divider_width));
}

void InspectorWidgets::divide(const char* id, float usual) const {
    const ImVec2 from = ImGui::GetItemRectMin();
    const ImVec2 to = ImGui::GetItemRectMax();
    const ImGuiID kept = ImGui::GetID(id);
    ImGui::SameLine(0, 0);
    const float room = to.x - from.x + ImGui::GetContentRegionAvail().x;
    ImGui::PushID(id);
    ImGui::InvisibleButton("divider", {divider_width, std::max(1.F, to.y - from.y)});
    ImGui::PopID();
    landmark("divider", id);
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(0, 1)) {
        const float width = std::round(ImGui::GetMousePos().x - from.x - divider_width / 2);
        ImGui::GetStateStorage()->SetFloat(kept, usual < 0 ? width - room : width);
    }
    const bool is_lit = ImGui::IsItemActive() || ImGui::IsItemHovered();
    ImGui::GetWindowDrawList()->AddRectFilled(
        {to.x + 6, from.y}, {to.x + (is_lit ? 9.F : 7.F), to.y},
        is_lit ? packed(inks::heading) : ImGui::GetColorU32(ImGuiCol_Separator));
    ImGui::SameLine(0, 0);
}

}  // namespace cardhall::ui::inspect
