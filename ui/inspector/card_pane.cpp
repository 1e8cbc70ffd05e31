#include <fmt/format.h>

#include <charconv>

#include "engine/core/json_writer.hpp"
#include "ui/inspector/panes.hpp"

namespace cardhall::ui::inspect {
namespace {

/// Whose values are listed: a card's, or else a seat's.
struct Owner {
    std::string name;
    CardPlace place;
    bool is_card = false;
    CardKey lineage{};
};

void draw_number_field(InspectorContext& context, const Owner& owner, const Reading& value) {
    const auto set = [&](int number) {
        context.edit({.kind = owner.is_card ? EditKind::set_card : EditKind::set_seat,
                      .place = owner.place,
                      .value = value.name,
                      .number = number});
    };
    int number = *value.settable;
    if (context.widgets.small_button("value.less", value.label)) set(number - 1);
    ImGui::SameLine(0, 2);
    ImGui::SetNextItemWidth(44);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {4, 0});
    std::string typed = std::to_string(number);
    typed.resize(8);
    const PaneFocus::Keyed keyed = context.widgets.focus().stop("number", PaneFocus::Kind::field);
    const bool is_entered =
        ImGui::InputText("##number", typed.data(), typed.size(),
                         ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_CharsDecimal |
                             ImGuiInputTextFlags_AutoSelectAll);
    ImGui::PopStyleVar();
    context.widgets.focus().ring(keyed);
    context.widgets.landmark("value.field", value.label);
    if (is_entered &&
        std::from_chars(typed.data(), typed.data() + typed.size(), number).ec == std::errc())
        set(number);
    ImGui::SameLine(0, 2);
    if (context.widgets.small_button("value.more", value.label)) set(number + 1);
}

void draw_value(InspectorContext& context, const Owner& owner, const Reading& value) {
    const InspectorWidgets& widgets = context.widgets;
    ImGui::TableNextColumn();
    widgets.text("value.label", value.label, inks::faint);
    ImGui::TableNextColumn();
    widgets.text("value.base", value.base, inks::faint);
    ImGui::TableNextColumn();
    if (value.settable && context.can_edit()) {
        draw_number_field(context, owner, value);
    } else {
        const bool differs = !value.base.empty() && value.base != value.now;
        widgets.text("value." + value.name, value.now, differs ? inks::running : inks::plain);
    }
    ImGui::TableNextColumn();
    const bool has_history = !owner.is_card || owner.lineage != CardKey::none;
    if (!has_history || !context.inspection.can_watch(value) ||
        !widgets.small_button("value.who", value.label))
        return;
    context.watch({.card = owner.lineage,
                   .seat = owner.is_card ? std::nullopt : owner.place.seat,
                   .value = value.name},
                  widgets.say("watch.value", {{"whose", owner.name}, {"value", value.label}}));
}

void draw_values(InspectorContext& context, const Owner& owner, std::span<const Reading> values) {
    ImGui::Separator();
    if (values.empty() || !ImGui::BeginTable("values", 4, ImGuiTableFlags_RowBg)) return;
    ImGui::TableSetupColumn("label", ImGuiTableColumnFlags_WidthFixed, 76);
    ImGui::TableSetupColumn("base", ImGuiTableColumnFlags_WidthStretch, 0.6F);
    ImGui::TableSetupColumn("now", ImGuiTableColumnFlags_WidthStretch, 1);
    ImGui::TableSetupColumn("who", ImGuiTableColumnFlags_WidthFixed, 48);
    ImGui::TableNextRow();
    const bool has_bases = !std::ranges::all_of(values, &std::string::empty, &Reading::base);
    if (has_bases && ImGui::TableSetColumnIndex(1))
        context.widgets.text("base", context.widgets.say("base"), inks::heading);
    if (ImGui::TableSetColumnIndex(2))
        context.widgets.text("current", context.widgets.say("current"), inks::heading);
    for (const Reading& value : values) {
        ImGui::TableNextRow();
        ImGui::PushID(value.name.c_str());
        draw_value(context, owner, value);
        ImGui::PopID();
    }
    ImGui::EndTable();
}

void draw_modifiers(const InspectorWidgets& widgets, std::span<const Modifier> modifiers) {
    if (modifiers.empty()) return;
    widgets.heading("modifiers");
    for (const Modifier& one : modifiers) {
        widgets.text("modifier", widgets.say("pair", {{"name", one.source}, {"text", one.change}}));
        ImGui::Indent();
        widgets.text("modifier.expiry", one.expiry, inks::faint);
        ImGui::Unindent();
    }
}

void draw_effects(const InspectorWidgets& widgets, std::span<const EffectLine> lines) {
    if (lines.empty()) return;
    widgets.heading("effects");
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const EffectLine& line : lines) {
        const float indent = 1 + 10 * static_cast<float>(std::min<std::size_t>(line.depth, 12));
        ImGui::Indent(indent);
        const ImVec2 from = ImGui::GetCursorScreenPos();
        const float width = ImGui::GetContentRegionAvail().x;
        // A long name has its text under it, and not in a sliver beside it.
        const float name_width = ImGui::CalcTextSize(line.name.c_str()).x + 6;
        const bool is_beside = name_width < width / 3;
        list.ChannelsSplit(2);
        list.ChannelsSetCurrent(1);
        widgets.text(line.is_running ? "effect.running" : "effect", line.name,
                     line.is_running   ? inks::running
                     : line.depth == 0 ? inks::violet
                                       : inks::cool);
        if (!line.text.empty()) {
            if (is_beside) ImGui::SameLine();
            widgets.text("effect.text", line.text);
        }
        if (!line.failure.empty())
            widgets.text("effect.failure", widgets.say("fails_now", {{"why", line.failure}}),
                         inks::bad);
        list.ChannelsSetCurrent(0);
        if (line.is_running) {
            list.AddRectFilled({from.x - 3, from.y - 1},
                               {from.x + width, ImGui::GetItemRectMax().y + 1},
                               packed(rgb(0x4a3c1c)));
        }
        list.ChannelsMerge();
        ImGui::Unindent(indent);
    }
}

void draw_hooks(InspectorContext& context, std::span<const Instant> hooks) {
    const InspectorWidgets& widgets = context.widgets;
    if (hooks.empty()) return;
    widgets.heading("hooks");
    for (std::size_t i = 0; i < hooks.size(); ++i) {
        const LogEntry& entry = context.inspection.entry(hooks[i]);
        const InspectorWidgets::Touch touch = widgets.row("hook", i,
                                                          {.text = entry.text,
                                                           .tag = entry.hook,
                                                           .tag_colour = colour_of(entry),
                                                           .aside = context.turn_of(hooks[i])});
        InspectorWidgets::tip(entry.text + (entry.result.empty() ? "" : '\n' + entry.result));
        if (!touch.is_clicked) continue;
        context.inspection.go_to(hooks[i]);
        context.wanted_tab = Tab::log;
    }
}

/// One member a line, but short lists and objects whole.
void indent_json(const Json& value, std::size_t depth, std::string& text) {
    const std::string whole = to_raw(value).text;
    if (value.items.empty() || whole.size() + value.key.size() + 2 * depth < 40) {
        text += whole;
        return;
    }
    const bool is_object = value.kind == Json::Kind::object;
    text += is_object ? '{' : '[';
    for (const Json& item : value.items) {
        text += fmt::format("{}\n{:{}}{}", &item == value.items.data() ? "" : ",", "",
                            2 * depth + 2, is_object ? fmt::format("\"{}\": ", item.key) : "");
        indent_json(item, depth + 1, text);
    }
    text += fmt::format("\n{:{}}{}", "", 2 * depth, is_object ? '}' : ']');
}

void draw_definition(InspectorContext& context, const std::string& definition) {
    const Result<Json> json = parse_json(definition);
    if (!json) return;
    std::string text;
    indent_json(*json, 0, text);
    context.widgets.heading("definition");
    ImGui::SameLine();
    if (context.widgets.small_button("definition.copy", "")) {
        ImGui::SetClipboardText(text.c_str());
        context.tell(context.widgets.say("copied"));
    }
    context.widgets.text("definition.text", text, rgb(0xc9d1e2));
}

void draw_title(InspectorContext& context, const Inspection::Picked& picked) {
    const InspectorWidgets& widgets = context.widgets;
    const CardRow& card = picked.row;
    ImGui::PushFont(widgets.gui().font(GuiFont::body));
    widgets.text("card.name", card.name, colour_of(card.state));
    ImGui::PopFont();
    if (!picked.is_in_sight) {
        widgets.note("card.gone");
    } else if (picked.details) {
        std::string line = picked.details->type_line + " · " + card.id;
        if (card.state != CardState::plain)
            line += " · " + widgets.catalogue().name("card_state", card.state);
        widgets.text("card.type", line, inks::faint);
    }
    widgets.check("card.pin", context.inspection.is_pinned);
    ImGui::SameLine();
    if (widgets.button("card.break", picked.lineage != CardKey::none))
        context.watch({.card = picked.lineage}, card.name);
    if (!context.can_edit() || !picked.is_in_sight) return;
    ImGui::SameLine();
    if (widgets.button("card.remove"))
        context.edit({.kind = EditKind::remove, .place = card.place});
}

void draw_picked_seat(InspectorContext& context, Seat seat) {
    const std::vector<SeatList>& seats = context.inspection.snapshot().seats;
    const auto found = std::ranges::find(seats, seat, &SeatList::seat);
    if (found == seats.end()) return;
    ImGui::PushFont(context.widgets.gui().font(GuiFont::body));
    context.widgets.text("card.name", found->title, inks::heading);
    ImGui::PopFont();
    draw_values(context, {found->title, {seat}}, found->values);
}

}  // namespace

void draw_card(InspectorContext& context) {
    const InspectorWidgets& widgets = context.widgets;
    if (const std::optional<Seat> seat = context.inspection.picked_seat())
        return draw_picked_seat(context, *seat);
    if (!context.inspection.picked()) return widgets.note("card.hint");
    const Inspection::Picked& picked = *context.inspection.picked();
    draw_title(context, picked);
    if (!picked.details) return draw_hooks(context, picked.hooks);

    const CardDetails& details = *picked.details;
    if (!details.rules_text.empty()) widgets.text("card.rules", details.rules_text);
    draw_values(context, {picked.row.name, picked.row.place, true, picked.lineage},
                picked.row.values);
    draw_modifiers(widgets, details.modifiers);
    if (!details.hindrances.empty()) widgets.heading("hindrances");
    for (const std::string& reason : details.hindrances)
        widgets.text("hindrance", reason, inks::bad);
    draw_effects(widgets, details.effects);
    draw_hooks(context, picked.hooks);
    draw_definition(context, details.definition);
}

}  // namespace cardhall::ui::inspect
