#include <fmt/format.h>

#include "engine/core/unicode.hpp"
#include "ui/inspector/panes.hpp"

namespace cardhall::ui::inspect {
namespace {

constexpr std::size_t failed_kind = 1;
constexpr std::size_t first_entry_kind = 2;
constexpr float log_indent = 12;
constexpr std::size_t deepest_indent = 14;
constexpr float details_width = 220;

std::vector<std::pair<std::string, std::string>> fields_of(const InspectorWidgets& widgets,
                                                           const LogEntry& entry) {
    std::vector<std::pair<std::string, std::string>> fields;
    for (const auto& [key, text] : {std::pair{"source", &entry.source},
                                    {"target", &entry.target},
                                    {"parameters", &entry.parameters},
                                    {"result", &entry.result}}) {
        if (!text->empty()) fields.emplace_back(widgets.say(std::string("entry.") + key), *text);
    }
    return fields;
}

void draw_details(const InspectorContext& context, std::optional<Instant> at) {
    const InspectorWidgets& widgets = context.widgets;
    if (!at) return widgets.note("entry.hint");
    const LogEntry& entry = context.inspection.entry(*at);
    widgets.text(
        "entry.kind",
        fmt::format("{} · {} · {}", event_label(widgets.catalogue(), entry.name),
                    context.turn_of(*at), clock_text(context.inspection.log()[at->step].at)),
        colour_of(entry));
    widgets.text("entry.text", entry.text);
    for (const auto& [name, text] : fields_of(widgets, entry)) {
        widgets.text("entry.field", widgets.say("pair", {{"name", name}, {"text", text}}),
                     entry.has_failed && text == entry.result ? inks::bad : rgb(0xc9d1e2));
    }
    const std::vector<const LogEntry*> causes = context.causes_of(*at);
    if (!causes.empty()) widgets.heading("entry.causes");
    for (const LogEntry* cause : causes)
        widgets.text("entry.cause", "← " + cause->text, inks::faint);
}

}  // namespace

void LogPane::draw_filters(InspectorContext& context) {
    const InspectorWidgets& widgets = context.widgets;
    if (widgets.search("log.search", search_, 170)) filter_.text = fold_name(search_);
    std::vector<std::string> kinds{widgets.say("log.all"), widgets.say("log.failed")};
    for (const EntryKind kind : enum_values<EntryKind>)
        kinds.push_back(widgets.catalogue().name("entry", kind));
    ImGui::SameLine();
    widgets.choose("log.kind", kinds, filter_.kind, 120);
    ImGui::SameLine();
    widgets.check("log.only_picked", only_picked_);
    ImGui::SameLine();
    widgets.check("log.minor", context.inspection.shows_minor);
    ImGui::SameLine(0, 14);
    if (widgets.button("log.copy")) {
        ImGui::SetClipboardText(text_of_lines(context).c_str());
        context.tell(widgets.say("copied"));
    }
    ImGui::SameLine(0, 2);
    if (widgets.button("log.export")) context.save("logs", ".txt", text_of_lines(context));

    filter_.shows_minor = context.inspection.shows_minor;
    filter_.card.reset();
    const std::optional<Inspection::Picked>& picked = context.inspection.picked();
    if (!only_picked_ || !picked) return;
    filter_.card = picked->lineage == CardKey::none ? Breakpoint{.card_id = picked->row.id}
                                                    : Breakpoint{.card = picked->lineage};
}

bool LogPane::matches(const InspectorContext& context, Instant at) {
    const LogEntry& entry = context.inspection.entry(at);
    // Someone who asks about one card wants to hear of the moments that it let pass, too.
    const bool is_minor =
        context.inspection.is_minor(at) && (!filter_.card || entry.kind != EntryKind::check);
    if (is_minor && !filter_.shows_minor) return false;
    if (filter_.kind == failed_kind && !entry.has_failed) return false;
    if (filter_.kind >= first_entry_kind && filter_.kind - first_entry_kind != index_of(entry.kind))
        return false;
    if (filter_.card && !std::ranges::binary_search(card_hits_, at)) return false;
    if (filter_.text.empty()) return true;
    const auto [words, is_new] = folded_.try_emplace(at);
    if (is_new) {
        words->second = fold_name(entry.text + entry.name + entry.source + entry.target +
                                  entry.parameters + entry.result);
    }
    return words->second.find(filter_.text) != std::string::npos;
}

void LogPane::list_step(const InspectorContext& context, std::size_t step) {
    const std::vector<LogEntry>& entries = context.inspection.log()[step].entries;
    std::vector<std::vector<std::size_t>> children(entries.size());  // the last first
    std::vector<bool> is_match(entries.size());
    for (std::size_t i = entries.size(); i-- > 0;) {
        is_match[i] = matches(context, {step, i}) || Instant{step, i} == forced_;
        if (const std::optional<std::size_t> parent = entries[i].parent;
            parent && (is_match[i] || !children[i].empty()))
            children[*parent].push_back(i);
    }
    if (!is_match[0] && children[0].empty()) return;
    for (std::vector<std::pair<std::size_t, std::size_t>> due{{0, 0}}; !due.empty();) {
        const auto [entry, depth] = due.back();
        due.pop_back();
        lines_.push_back({{step, entry}, depth, !children[entry].empty(), !is_match[entry]});
        if (const LogEntry& one = entries[entry];
            one.kind == EntryKind::check && one.has_failed && !one.result.empty())
            lines_.push_back({.at = {step, entry}, .depth = depth + 1, .is_reason = true});
        if (closed_.contains({step, entry})) continue;
        for (const std::size_t child : children[entry]) due.emplace_back(child, depth + 1);
    }
}

void LogPane::list(const InspectorContext& context) {
    const Inspection& inspection = context.inspection;
    if (std::exchange(edition_, inspection.edition()) != inspection.edition()) {
        folded_.clear();
        closed_.clear();
        listed_with_.reset();
    }
    const std::optional<Instant> cursor = inspection.cursor();
    if (cursor && cursor != revealed_ && cursor->entry != Instant::end &&
        std::ranges::count(lines_, *cursor, &Line::at) == 0) {
        forced_ = cursor;
        for (const std::size_t cause : causes_of(inspection.log()[cursor->step], cursor->entry))
            closed_.erase({cursor->step, cause});
        listed_with_.reset();
    } else if (forced_ && forced_ != cursor) {
        forced_.reset();
        listed_with_.reset();
    }
    if (listed_with_ != filter_) {
        if (listed_with_) revealed_.reset();
        listed_with_ = filter_;
        listed_steps_ = 0;
        lines_.clear();
    }
    if (listed_steps_ == inspection.log().size()) return;
    if (filter_.card) card_hits_ = hits_of(*filter_.card, inspection.log());
    while (listed_steps_ < inspection.log().size()) list_step(context, listed_steps_++);
}

InspectorWidgets::Row LogPane::row_for(const InspectorContext& context, const Line& line) const {
    const LogEntry& entry = context.inspection.entry(line.at);
    const Instant at = context.inspection.at();
    InspectorWidgets::Row row{
        .text = entry.text,
        .colour = entry.has_failed ? inks::bad : inks::plain,
        .tag_colour = colour_of(entry),
        .indent = log_indent * static_cast<float>(std::min(line.depth, deepest_indent) + 1),
        .is_selected = line.at == at};
    if (line.is_context || line.at > context.inspection.shown()) row.colour = inks::faint;
    if (line.has_children) row.is_open = !closed_.contains(line.at);
    if (line.is_reason) {
        row.text = context.widgets.say("log.reason", {{"why", entry.result}});
    } else if (line.depth == 0) {
        row.tag = context.turn_of(line.at);
        row.aside = clock_text(context.inspection.log()[line.at.step].at);
    } else {
        if (entry.kind != EntryKind::event)
            row.tag = context.widgets.catalogue().name("entry", entry.kind);
        if (entry.kind == EntryKind::node) row.tag = entry.name;
        if (entry.kind != EntryKind::check || !entry.has_failed) row.aside = entry.result;
    }
    return row;
}

bool LogPane::draw_line(InspectorContext& context, std::size_t index) {
    const Line& line = lines_[index];
    Inspection& inspection = context.inspection;
    const Instant at = inspection.at();
    const InspectorWidgets::Touch touch =
        context.widgets.row("log.line", index, row_for(context, line));
    // An instant at the end of a step lies between two lines.
    const bool ends_step = index + 1 == lines_.size() || lines_[index + 1].at.step > at.step;
    if (at.entry == Instant::end && line.at.step <= at.step && ends_step) {
        const ImVec2 end = ImGui::GetItemRectMax();
        ImGui::GetWindowDrawList()->AddRectFilled({ImGui::GetItemRectMin().x, end.y - 2},
                                                  {end.x, end.y - 1}, packed(inks::running));
    }

    if (touch.is_hovered) context.point_at(inspection.entry(line.at));
    if (touch.is_clicked && touch.is_on_knob) {
        if (!closed_.insert(line.at).second) closed_.erase(line.at);
        listed_with_.reset();
    } else if (touch.is_clicked) {
        inspection.go_to_entry(line.at);
        revealed_ = line.at;
    }
    return touch.is_hovered;
}

std::optional<Instant> LogPane::draw_lines(InspectorContext& context) {
    const Instant at = context.inspection.at();
    if (lines_.empty()) context.widgets.note("log.empty");
    if (std::exchange(revealed_, at) != at) {
        auto line = std::ranges::find(lines_, at, &Line::at);
        if (line == lines_.end()) {
            line = std::ranges::partition_point(
                lines_, [&](const Line& one) { return one.at.step <= at.step; });
            if (line != lines_.begin()) --line;
        }
        InspectorWidgets::reveal_row(static_cast<std::size_t>(line - lines_.begin()));
    }
    std::optional<Instant> hovered;
    InspectorWidgets::rows(lines_.size(), [&](std::size_t index) {
        if (draw_line(context, index)) hovered = lines_[index].at;
    });
    ImGui::Dummy({0, 1});
    return hovered;
}

std::string LogPane::text_of_lines(const InspectorContext& context) const {
    std::string text;
    for (const Line& line : lines_) {
        if (line.is_reason) continue;
        const LogEntry& entry = context.inspection.entry(line.at);
        if (line.depth == 0) {
            text += fmt::format("{}, {}\n", context.turn_of(line.at),
                                clock_text(context.inspection.log()[line.at.step].at));
        }
        text += fmt::format("{:{}}[{}{}] {}", "", 2 * line.depth + 2, entry.name,
                            entry.has_failed ? " !" : "", entry.text);
        for (const auto& [name, words] : fields_of(context.widgets, entry))
            text += " | " + context.widgets.say("pair", {{"name", name}, {"text", words}});
        text += '\n';
    }
    return text;
}

void LogPane::draw(InspectorContext& context) {
    const Inspection& inspection = context.inspection;
    list(context);
    draw_filters(context);
    if (const std::string trouble = inspection.trace().trouble(); !trouble.empty())
        context.widgets.text("log.trouble", trouble, inks::bad);
    ImGui::Dummy({0, 1});
    std::optional<Instant> detailed;
    context.widgets.column("lines", -details_width, [&] { detailed = draw_lines(context); });
    if (!detailed && inspection.at().entry != Instant::end) detailed = inspection.at();
    context.widgets.column("details", 0, [&] { draw_details(context, detailed); });
}

}  // namespace cardhall::ui::inspect
