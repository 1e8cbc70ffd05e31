#include <fmt/format.h>

#include "engine/core/unicode.hpp"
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
        const PaneFocus::Keyed keyed = widgets.focus().stop("is_on");
        ImGui::Checkbox("##is_on", &watch.is_on);
        widgets.focus().ring(keyed);
        if (keyed.is_pressed) watch.is_on = !watch.is_on;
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

void BreakpointsPane::draw_event_choice(const InspectorContext& context) {
    const InspectorWidgets& widgets = context.widgets;
    const bool is_typed = widgets.search("watch.find", event_search_, 120);
    const std::size_t revision = context.inspection.revision();
    if (std::exchange(events_revision_, revision) != revision || is_typed) {
        events_ = find_events(widgets.catalogue(), context.inspection.entry_names(), event_search_);
        if (event_search_.empty())
            events_.insert(events_.begin(), {"", widgets.say("watch.any_event")});
    }
    std::vector<std::string> labels;
    std::ranges::transform(events_, std::back_inserter(labels), &EventChoice::label);
    if (labels.empty()) labels.push_back(widgets.say("watch.no_event"));
    auto chosen = static_cast<std::size_t>(std::ranges::find(events_, event_, &EventChoice::name) -
                                           events_.begin());
    if (is_typed) chosen = 0;
    ImGui::SameLine(0, 2);
    widgets.choose("watch.event", labels, chosen, 240);
    event_ = events_.empty() ? "" : events_[chosen].name;
}

void BreakpointsPane::draw_form(InspectorContext& context) {
    const InspectorWidgets& widgets = context.widgets;
    const std::optional<Inspection::Picked>& picked = context.inspection.picked();
    ImGui::AlignTextToFramePadding();
    widgets.note("watch.stop_at");
    ImGui::SameLine();
    draw_event_choice(context);

    std::vector<std::string> scopes{widgets.say("watch.any_card")};
    if (picked && !picked->row.id.empty()) {
        scopes.push_back(picked->row.name);
        scopes.push_back(widgets.say("watch.any_copy", {{"card", picked->row.name}}));
    }
    ImGui::SameLine();
    widgets.choose("watch.scope", scopes, scope_, 200);

    Breakpoint point{.event = event_};
    const auto scope = static_cast<BreakScope>(scope_);
    if (picked && scope == BreakScope::picked_card) point.card = picked->lineage;
    if (picked && scope != BreakScope::any_card && point.card == CardKey::none)
        point.card_id = picked->row.id;
    ImGui::SameLine();
    if (!widgets.button("watch.add", point != Breakpoint{} && !events_.empty())) return;
    const std::string event = event_label(widgets.catalogue(), event_);
    context.watch(point, event_.empty()                  ? scopes[scope_]
                         : scope == BreakScope::any_card ? event
                                                         : scopes[scope_] + " · " + event);
}

void BreakpointsPane::list_hit(const InspectorContext& context, const Watch& watch, Instant hit) {
    const LogEntry& entry = context.inspection.entry(hit);
    const float width = ImGui::GetWindowWidth() - hit_indent - 24;
    InspectorWidgets::Row first{.tag = context.turn_of(hit), .tag_colour = inks::heading};
    const std::size_t lines_before = lines_.size();
    std::string words = first.tag;
    const auto add = [&](const std::string& text, Colour colour) {
        words += text;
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
    if (watch.point.value.empty()) {
        add(entry.result, inks::faint);
        // The values that it changed, which events of their own may tell.
        const Instant last = hit.entry == 0 ? hit : aftermath_of(hit, context.inspection.log());
        for (Instant at{hit.step, hit.entry + 1}; at <= last; ++at.entry) {
            const LogEntry& other = context.inspection.entry(at);
            if (!other.changes.empty())
                add(context.widgets.say("pair", {{"name", other.target}, {"text", other.result}}),
                    inks::faint);
        }
    }
    // A buff that was lost or kept on the way is why a card's move changed its numbers.
    for (const LogEntry& other : context.inspection.log()[hit.step].entries) {
        if (!watch.point.value.empty() && other.parent == hit.entry &&
            other.kind == EntryKind::buff)
            add(other.text, colour_of(other));
    }
    std::string causes;
    for (const LogEntry* cause : context.causes_of(hit)) causes += "← " + cause->text + ' ';
    add(causes, inks::faint);
    if (!hit_search_.empty() && fold_name(words).find(fold_name(hit_search_)) == std::string::npos)
        lines_.resize(lines_before);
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
    if (const std::tuple wanted(watch.point, inspection.revision(), hit_search_,
                                ImGui::GetWindowWidth());
        std::exchange(listed_for_, wanted) != wanted) {
        lines_.clear();
        for (const Instant hit : watch.hits) list_hit(context, watch, hit);
        is_new = true;
    }
    if (lines_.empty())
        return context.widgets.note(watch.hits.empty() ? "watch.no_hits" : "watch.none_fits");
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
        inspection.go_to_hit(watch, hit);
        revealed_ = hit;
    });
}

void BreakpointsPane::draw(InspectorContext& context) {
    draw_form(context);
    ImGui::Separator();
    context.widgets.column("watches", 220, [&] { draw_watches(context); });
    context.widgets.column("hits", 0, [&] {
        if (context.inspection.watches().empty()) return;
        context.widgets.search("watch.search", hit_search_, -1);
        context.widgets.column("lines", 0, [&] { draw_hits(context); });
    });
}

}  // namespace cardhall::ui::inspect
