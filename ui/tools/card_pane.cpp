#include <fmt/format.h>

#include <charconv>

#include "engine/core/json_writer.hpp"
#include "ui/tools/panes.hpp"

namespace cardhall::ui::inspect {
namespace {

/// Whose values are listed: a card's, or else a seat's.
struct Owner {
    std::string name;
    CardPlace place;
    bool is_card = false;
    CardKey lineage{};
};

void draw_number_field(Bench& bench, const Owner& owner, const Reading& value) {
    const auto set = [&](int number) {
        bench.edit({.kind = owner.is_card ? EditKind::set_card : EditKind::set_seat,
                    .place = owner.place,
                    .value = value.name,
                    .number = number});
    };
    int number = *value.settable;
    if (bench.kit.small_button("value.less", value.label)) set(number - 1);
    ImGui::SameLine(0, 2);
    ImGui::SetNextItemWidth(44);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {4, 0});
    std::string typed = std::to_string(number);
    typed.resize(8);
    const bool is_entered =
        ImGui::InputText("##number", typed.data(), typed.size(),
                         ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_CharsDecimal |
                             ImGuiInputTextFlags_AutoSelectAll);
    ImGui::PopStyleVar();
    bench.kit.landmark("value.field", value.label);
    if (is_entered &&
        std::from_chars(typed.data(), typed.data() + typed.size(), number).ec == std::errc())
        set(number);
    ImGui::SameLine(0, 2);
    if (bench.kit.small_button("value.more", value.label)) set(number + 1);
}

void draw_value(Bench& bench, const Owner& owner, const Reading& value) {
    const Kit& kit = bench.kit;
    ImGui::TableNextColumn();
    kit.text("value.label", value.label, inks::faint);
    ImGui::TableNextColumn();
    kit.text("value.base", value.base, inks::faint);
    ImGui::TableNextColumn();
    if (value.settable && bench.can_edit()) {
        draw_number_field(bench, owner, value);
    } else {
        const bool differs = !value.base.empty() && value.base != value.now;
        kit.text("value." + value.name, value.now, differs ? inks::running : inks::plain);
    }
    ImGui::TableNextColumn();
    const bool has_history = !owner.is_card || owner.lineage != CardKey::none;
    if (!has_history || !bench.inspection.can_watch(value) ||
        !kit.small_button("value.who", value.label))
        return;
    bench.watch({.card = owner.lineage,
                 .seat = owner.is_card ? std::nullopt : owner.place.seat,
                 .value = value.name},
                kit.say("watch.value", {{"whose", owner.name}, {"value", value.label}}));
}

void draw_values(Bench& bench, const Owner& owner, std::span<const Reading> values) {
    ImGui::Separator();
    if (values.empty() || !ImGui::BeginTable("values", 4, ImGuiTableFlags_RowBg)) return;
    ImGui::TableSetupColumn("label", ImGuiTableColumnFlags_WidthFixed, 76);
    ImGui::TableSetupColumn("base", ImGuiTableColumnFlags_WidthStretch, 0.6F);
    ImGui::TableSetupColumn("now", ImGuiTableColumnFlags_WidthStretch, 1);
    ImGui::TableSetupColumn("who", ImGuiTableColumnFlags_WidthFixed, 48);
    ImGui::TableNextRow();
    const bool has_bases = !std::ranges::all_of(values, &std::string::empty, &Reading::base);
    if (has_bases && ImGui::TableSetColumnIndex(1))
        bench.kit.text("base", bench.kit.say("base"), inks::heading);
    if (ImGui::TableSetColumnIndex(2))
        bench.kit.text("current", bench.kit.say("current"), inks::heading);
    for (const Reading& value : values) {
        ImGui::TableNextRow();
        ImGui::PushID(value.name.c_str());
        draw_value(bench, owner, value);
        ImGui::PopID();
    }
    ImGui::EndTable();
}

void draw_modifiers(const Kit& kit, std::span<const Modifier> modifiers) {
    if (modifiers.empty()) return;
    kit.heading("modifiers");
    for (const Modifier& one : modifiers) {
        kit.text("modifier", kit.say("pair", {{"name", one.source}, {"text", one.change}}));
        ImGui::Indent();
        kit.text("modifier.expiry", one.expiry, inks::faint);
        ImGui::Unindent();
    }
}

void draw_effects(const Kit& kit, std::span<const EffectLine> lines) {
    if (lines.empty()) return;
    kit.heading("effects");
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
        kit.text(line.is_running ? "effect.running" : "effect", line.name,
                 line.is_running   ? inks::running
                 : line.depth == 0 ? inks::violet
                                   : inks::cool);
        if (!line.text.empty()) {
            if (is_beside) ImGui::SameLine();
            kit.text("effect.text", line.text);
        }
        if (!line.failure.empty())
            kit.text("effect.failure", kit.say("fails_now", {{"why", line.failure}}), inks::bad);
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

void draw_hooks(Bench& bench, std::span<const Instant> hooks) {
    const Kit& kit = bench.kit;
    if (hooks.empty()) return;
    kit.heading("hooks");
    for (std::size_t i = 0; i < hooks.size(); ++i) {
        const LogEntry& entry = bench.inspection.entry(hooks[i]);
        const Kit::Touch touch = kit.row("hook", i,
                                         {.text = entry.text,
                                          .tag = entry.hook,
                                          .tag_colour = colour_of(entry),
                                          .aside = bench.turn_of(hooks[i])});
        Kit::tip(entry.text + (entry.result.empty() ? "" : '\n' + entry.result));
        if (!touch.is_clicked) continue;
        bench.inspection.go_to(hooks[i]);
        bench.wanted_tab = Tab::log;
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

void draw_definition(Bench& bench, const std::string& definition) {
    const Result<Json> json = parse_json(definition);
    if (!json) return;
    std::string text;
    indent_json(*json, 0, text);
    bench.kit.heading("definition");
    ImGui::SameLine();
    if (bench.kit.small_button("definition.copy", "")) {
        ImGui::SetClipboardText(text.c_str());
        bench.tell(bench.kit.say("copied"));
    }
    bench.kit.text("definition.text", text, rgb(0xc9d1e2));
}

void draw_title(Bench& bench, const Inspection::Picked& picked) {
    const Kit& kit = bench.kit;
    const CardRow& card = picked.row;
    ImGui::PushFont(kit.gui().font(GuiFont::body));
    kit.text("card.name", card.name, colour_of(card.state));
    ImGui::PopFont();
    if (!picked.is_in_sight) {
        kit.note("card.gone");
    } else if (picked.sheet) {
        std::string line = picked.sheet->type_line + " · " + card.id;
        if (card.state != CardState::plain)
            line += " · " + kit.catalogue().name("card_state", card.state);
        kit.text("card.type", line, inks::faint);
    }
    kit.check("card.pin", bench.inspection.is_pinned);
    ImGui::SameLine();
    if (kit.button("card.break", picked.lineage != CardKey::none))
        bench.watch({.card = picked.lineage}, card.name);
    if (!bench.can_edit() || !picked.is_in_sight) return;
    ImGui::SameLine();
    if (kit.button("card.remove")) bench.edit({.kind = EditKind::remove, .place = card.place});
}

void draw_picked_seat(Bench& bench, Seat seat) {
    const std::vector<SeatList>& seats = bench.inspection.still().seats;
    const auto found = std::ranges::find(seats, seat, &SeatList::seat);
    if (found == seats.end()) return;
    ImGui::PushFont(bench.kit.gui().font(GuiFont::body));
    bench.kit.text("card.name", found->title, inks::heading);
    ImGui::PopFont();
    draw_values(bench, {found->title, {seat}}, found->values);
}

}  // namespace

void draw_card(Bench& bench) {
    const Kit& kit = bench.kit;
    if (const std::optional<Seat> seat = bench.inspection.picked_seat())
        return draw_picked_seat(bench, *seat);
    if (!bench.inspection.picked()) return kit.note("card.hint");
    const Inspection::Picked& picked = *bench.inspection.picked();
    draw_title(bench, picked);
    if (!picked.sheet) return draw_hooks(bench, picked.hooks);

    const CardSheet& sheet = *picked.sheet;
    if (!sheet.rules_text.empty()) kit.text("card.rules", sheet.rules_text);
    draw_values(bench, {picked.row.name, picked.row.place, true, picked.lineage},
                picked.row.values);
    draw_modifiers(kit, sheet.modifiers);
    if (!sheet.hindrances.empty()) kit.heading("hindrances");
    for (const std::string& reason : sheet.hindrances) kit.text("hindrance", reason, inks::bad);
    draw_effects(kit, sheet.effects);
    draw_hooks(bench, picked.hooks);
    draw_definition(bench, sheet.definition);
}

}  // namespace cardhall::ui::inspect
