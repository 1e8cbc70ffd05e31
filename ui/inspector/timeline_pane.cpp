#include "ui/inspector/panes.hpp"

namespace cardhall::ui::inspect {
namespace {

constexpr float position_width = 196;

void draw_step_buttons(InspectorContext& context) {
    const InspectorWidgets& widgets = context.widgets;
    Inspection& inspection = context.inspection;
    const Instant at = inspection.at();
    if (widgets.button("move_back", at.step > 0)) inspection.move_back();
    ImGui::SameLine(0, 2);
    if (widgets.button("step_back", at > Instant{0, 0})) inspection.step_back();
    ImGui::SameLine(0, 2);
    if (widgets.button("step_on")) inspection.step_on();
    ImGui::SameLine(0, 2);
    if (widgets.button("move_on", at < Instant{inspection.log().size() - 1})) inspection.move_on();
    const bool is_held = inspection.cursor() || inspection.awaits_next_move();
    ImGui::SameLine();
    if (widgets.button("run_on", is_held)) inspection.run_on();
    ImGui::SameLine(0, 2);
    if (widgets.button("resume", is_held)) inspection.resume();
}

/// A band for each turn, with the breakpoints' hits, the mark and the cursor on it.
void draw_bar(InspectorContext& context, float width) {
    Inspection& inspection = context.inspection;
    const Log log = inspection.log();
    const ImVec2 from = ImGui::GetCursorScreenPos();
    const float height = ImGui::GetFrameHeight();
    const auto steps = static_cast<float>(log.size());
    const auto x_of = [&](Instant at) {
        const std::size_t entries = log[at.step].entries.size();
        const float part =
            static_cast<float>(std::min(at.entry, entries)) / static_cast<float>(entries);
        return from.x + width * (static_cast<float>(at.step) + part) / steps;
    };
    ImGui::InvisibleButton("bar", {width, height});
    context.widgets.landmark("timeline", "");
    if (ImGui::IsItemActive() || ImGui::IsItemHovered()) {
        const float part = (ImGui::GetMousePos().x - from.x) / width;
        const Instant pointed{
            static_cast<std::size_t>(std::clamp(std::round(part * steps) - 1, 0.F, steps - 1))};
        if (ImGui::IsItemActive()) inspection.go_to(pointed);
        InspectorWidgets::tip(context.turn_of(pointed) + " · " + inspection.entry(pointed).text);
    }

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto fill = [&](float left, float right, float inset, Colour colour) {
        list.AddRectFilled({left, from.y + inset}, {right, from.y + height - inset},
                           packed(colour));
    };
    for (std::size_t first = 0, step = 1; step <= log.size(); ++step) {
        if (step < log.size() && log[step].turn == log[first].turn) continue;
        fill(x_of({first, 0}), x_of({step - 1}), 3,
             log[first].turn % 2 == 0 ? colours::raised : rgb(0x34497c));
        first = step;
    }
    for (const Watch& watch : inspection.watches()) {
        float last = 0;
        for (const Instant hit : watch.hits) {
            if (!watch.is_on || x_of(hit) - last < 2) continue;
            last = x_of(hit);
            fill(last - 1, last + 1, 6, inks::bad);
        }
    }
    if (inspection.mark)
        fill(x_of(*inspection.mark) - 1, x_of(*inspection.mark) + 1, 0, inks::cool);
    fill(x_of(inspection.at()) - 2, x_of(inspection.at()) + 2, 0, inks::running);
}

}  // namespace

void draw_timeline(InspectorContext& context) {
    const Inspection& inspection = context.inspection;
    draw_step_buttons(context);
    ImGui::SameLine(0, 10);
    draw_bar(context, ImGui::GetContentRegionAvail().x - position_width);
    ImGui::SameLine(0, 10);
    ImGui::AlignTextToFramePadding();
    if (inspection.awaits_next_move())
        return context.widgets.text("position", context.widgets.say("awaits_next_move"),
                                    inks::running);
    const Instant at = inspection.at();
    context.widgets.text(
        "position",
        context.widgets.say("position", {{"turn", context.turn_of(at)},
                                         {"move", std::to_string(at.step)},
                                         {"moves", std::to_string(inspection.log().size() - 1)}}),
        inspection.cursor() ? inks::running : inks::faint);
}

}  // namespace cardhall::ui::inspect
