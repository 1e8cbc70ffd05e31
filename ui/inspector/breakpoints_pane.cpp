#include <fmt/format.h>

#include "ui/inspector/panes.hpp"

namespace cardhall::ui::inspect {
namespace {

constexpr float hit_indent = 58;

enum class BreakScope : std::uint8_t { any_card, picked_card, any_copy };

void draw_watches(InspectorContext& context) {
    const InspectorWidgets& widgets = context.widgets;
    const std::span<Watch> watches = context.inspection.watches();
    if (watches.empty()) return widgets.note("watch.hint");
    std::optional<std::size_t> removed;
    for (std::size_t i = 0; i < watches.size(); ++i) {
        Watch& watch = watches[i];
        ImGui::PushID(static_cast<int>(i));
        if (widgets.small_button("watch.remove", watch.label)) removed = i;
        ImGui::SameLine();
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
        ImGui::Checkbox("##is_on", &watch.is_on);
        ImGui::PopStyleVar();
        widgets.landmark("watch.is_on", watch.label);
        InspectorWidgets::tip(widgets.say("watch.is_on"));
        ImGui::SameLine(0, 8);
        const InspectorWidgets::Row row{.text = watch.label,
                                        .colour = watch.is_on ? inks::plain : inks::faint,
                                        .aside = std::to_string(watch.hits.size()),
                                        .is_selected = i == context.shown_watch};
        if (widgets.row("watch", i, row).is_clicked) context.shown_watch = i;
        ImGui::PopID();
    }
    if (removed) context.inspection.unwatch(*removed);
}

/// What an entry did to the value that is watched, such as "4 → 2".
std::string change_of(const LogEntry& entry, const std::string& value) {
    const auto found = std::ranges::find(entry.changes, value, &ValueChange::name);
    return found == entry.changes.end() ? "" : fmt::format("{} → {}  ", found->from, found->to);
}

}  // namespace

void BreakpointsPane::draw_form(InspectorContext& context) {
    const InspectorWidgets& widgets = context.widgets;
    const std::optional<Inspection::Picked>& picked = context.inspection.picked();
    std::vector<std::string> events{widgets.say("watch.any_event")};
    std::ranges::copy(context.inspection.entry_names(), std::back_inserter(events));
    auto event = static_cast<std::size_t>(std::ranges::find(events, event_) - events.begin());
    ImGui::AlignTextToFramePadding();
    widgets.note("watch.stop_at");
    ImGui::SameLine();
    widgets.choose("watch.event", events, event, 150);
    event_ = event == 0 ? "" : events[event];

    std::vector<std::string> scopes{widgets.say("watch.any_card")};
    if (picked && !picked->row.id.empty()) {
        scopes.push_back(picked->row.name);
        scopes.push_back(widgets.say("watch.any_copy", {{"card", picked->row.name}}));
    }
    ImGui::SameLine();
    widgets.choose("watch.scope", scopes, scope_, 240);

    Breakpoint point{.event = event_};
    const auto scope = static_cast<BreakScope>(scope_);
    if (picked && scope == BreakScope::picked_card) point.card = picked->lineage;
    if (picked && scope != BreakScope::any_card && point.card == CardKey::none)
        point.card_id = picked->row.id;
    ImGui::SameLine();
    if (!widgets.button("watch.add", point != Breakpoint{})) return;
    context.watch(point, event_.empty()                  ? scopes[scope_]
                         : scope == BreakScope::any_card ? event_
                                                         : scopes[scope_] + " · " + event_);
}

void BreakpointsPane::list_hit(const InspectorContext& context, const Watch& watch, Instant hit) {
    const LogEntry& entry = context.inspection.entry(hit);
    const float width = ImGui::GetWindowWidth() - hit_indent - 24;
    InspectorWidgets::Row first{.tag = context.turn_of(hit), .tag_colour = inks::heading};
    const auto add = [&](const std::string& text, Colour colour) {
        for (std::string& line : InspectorWidgets::wrapped(text, width)) {
            InspectorWidgets::Row row = std::exchange(first, {.indent = hit_indent});
            if (!row.tag.empty()) row.tag_width = hit_indent;
            row.text = std::move(line);
            row.colour = colour;
            lines_.emplace_back(hit, std::move(row));
        }
    };
    add(change_of(entry, watch.point.value) + entry.text,
        entry.has_failed ? inks::bad : inks::plain);
    if (watch.point.value.empty()) add(entry.result, inks::faint);
    // A buff that was lost or kept on the way is why a card's move changed its numbers.
    for (const LogEntry& other : context.inspection.log()[hit.step].entries) {
        if (!watch.point.value.empty() && other.parent == hit.entry &&
            other.kind == EntryKind::buff)
            add(other.text, colour_of(other));
    }
    std::string causes;
    for (const LogEntry* cause : context.causes_of(hit)) causes += "← " + cause->text + ' ';
    add(causes, inks::faint);
}

void BreakpointsPane::draw_hits(InspectorContext& context) {
    Inspection& inspection = context.inspection;
    const std::span<const Watch> watches = inspection.watches();
    context.shown_watch = std::min(context.shown_watch, watches.size() - 1);
    const Instant at = inspection.at();
    bool is_new = std::exchange(revealed_, at) != at;
    // The one that has just stopped play is what the player wants to see.
    if (const Watch* stop = inspection.stopped_by();
        is_new && stop && !std::ranges::binary_search(watches[context.shown_watch].hits, at))
        context.shown_watch = static_cast<std::size_t>(stop - watches.data());

    const Watch& watch = watches[context.shown_watch];
    if (const std::pair wanted(watch.point, inspection.revision());
        std::exchange(listed_for_, wanted) != wanted) {
        lines_.clear();
        for (const Instant hit : watch.hits) list_hit(context, watch, hit);
        is_new = true;
    }
    if (lines_.empty()) return context.widgets.note("watch.no_hits");
    if (is_new) {
        const auto after = std::ranges::partition_point(
            lines_, [&](const auto& line) { return line.first <= at; });
        InspectorWidgets::reveal_row(
            static_cast<std::size_t>(std::max<std::ptrdiff_t>(after - lines_.begin() - 1, 0)));
    }
    InspectorWidgets::rows(lines_.size(), [&](std::size_t index) {
        auto& [hit, row] = lines_[index];
        row.is_selected = hit == at;
        const InspectorWidgets::Touch touch = context.widgets.row("hit", index, row);
        if (touch.is_hovered) context.point_at(inspection.entry(hit));
        if (!touch.is_clicked) return;
        inspection.go_to(hit);
        revealed_ = hit;
    });
}

void BreakpointsPane::draw(InspectorContext& context) {
    draw_form(context);
    ImGui::Separator();
    InspectorWidgets::column("watches", 220, [&] { draw_watches(context); });
    InspectorWidgets::column("hits", 0, [&] {
        if (!context.inspection.watches().empty()) draw_hits(context);
    });
}

}  // namespace cardhall::ui::inspect
