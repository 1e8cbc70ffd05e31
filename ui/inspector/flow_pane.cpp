#include <fmt/format.h>

#include "ui/inspector/panes.hpp"

namespace cardhall::ui::inspect {
namespace {

void draw_in_order(const InspectorWidgets& widgets, std::string_view key,
                   std::span<const std::string> lines) {
    widgets.heading(key);
    if (lines.empty()) widgets.note("none");
    for (std::size_t i = 0; i < lines.size(); ++i)
        widgets.text(std::string(key) + ".line", fmt::format("{}. {}", i + 1, lines[i]));
}

}  // namespace

void draw_flow(const InspectorContext& context) {
    const InspectorWidgets& widgets = context.widgets;
    const Snapshot& snapshot = context.inspection.snapshot();
    // Only a game with a chain has any use for the other two columns.
    const bool has_chain = !context.inspection.subject().ruleset->pool().empty();
    context.widgets.column("facts", has_chain ? 193 : 0, [&] {
        std::size_t number = 0;
        for (const Reading& fact : snapshot.facts) {
            widgets.text("fact.label", fact.label, inks::faint);
            ImGui::SameLine(80);
            static_cast<void>(widgets.row("fact", number++, {fact.now}));
            if (ImGui::CalcTextSize(fact.now.c_str()).x > ImGui::GetItemRectSize().x - 8)
                InspectorWidgets::tip(fact.now);
        }
    });
    if (!has_chain) return;
    context.widgets.column("chain", 140, [&] { draw_in_order(widgets, "chain", snapshot.chain); });
    context.widgets.column("waiting", 0, [&] {
        draw_in_order(widgets, "waiting", snapshot.waiting);
        if (!snapshot.delayed.empty()) draw_in_order(widgets, "delayed", snapshot.delayed);
    });
}

}  // namespace cardhall::ui::inspect
