#include "ui/tools/panes.hpp"

namespace cardhall::ui::inspect {
namespace {

enum class BreakScope : std::uint8_t { any_card, picked_card, any_copy };

void draw_watches(Bench& bench) {
    const Kit& kit = bench.kit;
    const std::span<Watch> watches = bench.inspection.watches();
    if (watches.empty()) return kit.note("watch.hint");
    std::optional<std::size_t> removed;
    for (std::size_t i = 0; i < watches.size(); ++i) {
        Watch& watch = watches[i];
        ImGui::PushID(static_cast<int>(i));
        if (kit.small_button("watch.remove", watch.label)) removed = i;
        ImGui::SameLine();
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
        ImGui::Checkbox("##is_on", &watch.is_on);
        ImGui::PopStyleVar();
        kit.landmark("watch.is_on", watch.label);
        Kit::tip(kit.say("watch.is_on"));
        ImGui::SameLine(0, 8);
        const Kit::Row row{.text = watch.label,
                           .colour = watch.is_on ? inks::plain : inks::faint,
                           .aside = std::to_string(watch.hits.size()),
                           .is_selected = i == bench.shown_watch};
        if (kit.row("watch", i, row).is_clicked) bench.shown_watch = i;
        ImGui::PopID();
    }
    if (removed) bench.inspection.unwatch(*removed);
}

/// Two lines: what happened, and what led to it.
void draw_hit(Bench& bench, Instant hit, std::size_t line) {
    const LogEntry& entry = bench.inspection.entry(hit);
    Kit::Row row{.text = entry.text,
                 .tag = bench.turn_of(hit),
                 .tag_colour = colour_of(entry),
                 .aside = entry.result};
    std::string causes;
    for (const LogEntry* cause : bench.causes_of(hit)) causes += "← " + cause->text + '\n';
    if (line % 2 == 1) {
        row = {.text = causes, .colour = inks::faint, .indent = 14};
        std::ranges::replace(row.text, '\n', ' ');
    }
    row.is_selected = hit == bench.inspection.at();
    const Kit::Touch touch = bench.kit.row(line % 2 == 0 ? "hit" : "hit.causes", line, row);
    Kit::tip(entry.text + '\n' + causes);
    if (touch.is_hovered) bench.point_at(entry);
    if (touch.is_clicked) bench.inspection.go_to(hit);
}

}  // namespace

void BreakpointsPane::draw_form(Bench& bench) {
    const Kit& kit = bench.kit;
    const std::optional<Inspection::Picked>& picked = bench.inspection.picked();
    std::vector<std::string> events{kit.say("watch.any_event")};
    std::ranges::copy(bench.inspection.entry_names(), std::back_inserter(events));
    auto event = static_cast<std::size_t>(std::ranges::find(events, event_) - events.begin());
    ImGui::AlignTextToFramePadding();
    kit.note("watch.stop_at");
    ImGui::SameLine();
    kit.choose("watch.event", events, event, 150);
    event_ = event == 0 ? "" : events[event];

    std::vector<std::string> scopes{kit.say("watch.any_card")};
    if (picked && !picked->row.id.empty()) {
        scopes.push_back(picked->row.name);
        scopes.push_back(kit.say("watch.any_copy", {{"card", picked->row.name}}));
    }
    ImGui::SameLine();
    kit.choose("watch.scope", scopes, scope_, 240);

    Breakpoint point{.event = event_};
    const auto scope = static_cast<BreakScope>(scope_);
    if (picked && scope == BreakScope::picked_card) point.card = picked->lineage;
    if (picked && scope != BreakScope::any_card && point.card == CardKey::none)
        point.card_id = picked->row.id;
    ImGui::SameLine();
    if (!kit.button("watch.add", point != Breakpoint{})) return;
    bench.watch(point, event_.empty()                  ? scopes[scope_]
                       : scope == BreakScope::any_card ? event_
                                                       : scopes[scope_] + " · " + event_);
}

void BreakpointsPane::draw(Bench& bench) {
    draw_form(bench);
    ImGui::Separator();
    Kit::column("watches", 240, [&] { draw_watches(bench); });
    Kit::column("hits", 0, [&] {
        const std::span<const Watch> watches = bench.inspection.watches();
        if (watches.empty()) return;
        bench.shown_watch = std::min(bench.shown_watch, watches.size() - 1);
        // The one that has just stopped play is what the player wants to see.
        const Instant at = bench.inspection.at();
        const bool is_new = std::exchange(revealed_, at) != at;
        if (const Watch* stop = bench.inspection.stopped_by();
            is_new && stop && !std::ranges::binary_search(watches[bench.shown_watch].hits, at))
            bench.shown_watch = static_cast<std::size_t>(stop - watches.data());
        const std::vector<Instant>& hits = watches[bench.shown_watch].hits;
        if (hits.empty()) return bench.kit.note("watch.no_hits");
        if (is_new)
            Kit::reveal_row(
                2 * static_cast<std::size_t>(std::ranges::lower_bound(hits, at) - hits.begin()));
        Kit::rows(2 * hits.size(),
                  [&](std::size_t line) { draw_hit(bench, hits[line / 2], line); });
    });
}

}  // namespace cardhall::ui::inspect
