#include <fmt/format.h>

#include "ui/tools/panes.hpp"

namespace cardhall::ui::inspect {
namespace {

void draw_in_order(const Kit& kit, std::string_view key, std::span<const std::string> lines) {
    kit.heading(key);
    if (lines.empty()) kit.note("none");
    for (std::size_t i = 0; i < lines.size(); ++i)
        kit.text(std::string(key) + ".line", fmt::format("{}. {}", i + 1, lines[i]));
}

}  // namespace

void draw_flow(const Bench& bench) {
    const Kit& kit = bench.kit;
    const Still& still = bench.inspection.still();
    // Only a game with a chain has any use for the other two columns.
    const bool has_chain = !bench.inspection.subject().ruleset->pool().empty();
    Kit::column("facts", has_chain ? 193 : 0, [&] {
        std::size_t number = 0;
        for (const Reading& fact : still.facts) {
            kit.text("fact.label", fact.label, inks::faint);
            ImGui::SameLine(80);
            static_cast<void>(kit.row("fact", number++, {fact.now}));
            if (ImGui::CalcTextSize(fact.now.c_str()).x > ImGui::GetItemRectSize().x - 8)
                Kit::tip(fact.now);
        }
    });
    if (!has_chain) return;
    Kit::column("chain", 140, [&] { draw_in_order(kit, "chain", still.chain); });
    Kit::column("waiting", 0, [&] {
        draw_in_order(kit, "waiting", still.waiting);
        if (!still.delayed.empty()) draw_in_order(kit, "delayed", still.delayed);
    });
}

}  // namespace cardhall::ui::inspect
