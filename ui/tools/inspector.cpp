#include "ui/tools/inspector.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include "engine/core/json_writer.hpp"
#include "ui/tables/duel/paint.hpp"

namespace cardhall::ui {
namespace {

// Cards' and players' names may hold ImGui's markup, so they are never labels or formats.
void put_text(const std::string& text) {
    ImGui::TextUnformatted(text.c_str());
}

void put_heading(const std::string& text) {
    ImGui::Spacing();
    ImGui::TextColored({0.85F, 0.7F, 0.37F, 1}, "%s", text.c_str());
}

bool open_branch(const std::string& id, const std::string& text, bool is_open_at_first) {
    return ImGui::TreeNodeEx(id.c_str(), is_open_at_first ? ImGuiTreeNodeFlags_DefaultOpen : 0,
                             "%s", text.c_str());
}

/// One member a line, but short lists and objects whole.
void indent_json(const Json& value, std::size_t depth, std::string& text) {
    const std::string whole = to_raw(value).text;
    if (value.items.empty() || whole.size() + value.key.size() + 2 * depth < 28) {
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

template <class Set>
std::string names_of(const Set& set) {
    std::string text;
    for (const auto value : set)
        text += fmt::format("{}{}", text.empty() ? "" : ", ", name_of(value));
    return text.empty() ? "–" : text;
}

void draw_values(const TableModel& model, const duel::CardView& card) {
    const duel::Definition& definition = model.pool[card.id];
    if (!ImGui::BeginTable("values", 3, ImGuiTableFlags_RowBg | ImGuiTableFlags_SizingStretchSame))
        return;
    const float label_width = ImGui::CalcTextSize(model.say("inspector.keywords").c_str()).x + 4;
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, label_width);
    const auto row = [&](std::string_view key, const std::string& base,
                         const std::string& current) {
        for (const std::string& cell : {key.empty() ? "" : model.say(key), base, current}) {
            ImGui::TableNextColumn();
            put_text(cell);
        }
    };
    row("", model.say("inspector.base"), model.say("inspector.current"));
    row("inspector.cost", std::to_string(definition.cost), std::to_string(card.cost));
    row("inspector.attack", std::to_string(definition.attack), std::to_string(card.attack));
    row("inspector.health", std::to_string(definition.health),
        fmt::format("{} / {}", card.health, card.max_health));
    row("inspector.keywords", names_of(definition.keywords), names_of(card.keywords));
    row("inspector.marks", "", names_of(card.marks));
    ImGui::EndTable();
}

void draw_details(const TableModel& model, const duel::CardView& card) {
    const duel::Definition& definition = model.pool[card.id];
    const Language language = model.easel.catalogue.language();
    put_heading(fmt::format("{}  ({})", definition.name(language), definition.id));
    draw_values(model, card);

    put_heading(model.say("inspector.buffs"));
    if (card.buffs.empty() && card.auras.empty()) put_text("–");
    for (const duel::Buff& buff : card.buffs) {
        put_text(fmt::format("{}: {}", model.pool[model.pool[buff.node].owner].name(language),
                             change_text(model, buff)));
    }
    for (const duel::AuraShare& aura : card.auras) {
        put_text(fmt::format(
            "{}: {}", model.say("note.aura", {{"card", model.pool[aura.source].name(language)}}),
            change_text(model, aura)));
    }

    put_heading(model.say("inspector.definition"));
    std::string text;
    indent_json(parse_json(definition.source.text).value_or(Json{}), 0, text);
    put_text(text);
}

}  // namespace

void Inspector::draw_row(const TableModel& model, const duel::CardView& card) {
    const bool is_known = card.id != duel::CardId::none;
    std::string text = is_known ? model.pool[card.id].name(model.easel.catalogue.language())
                                : model.say("inspector.hidden");
    if (card.max_health > 0) text += fmt::format("  {}/{}", card.attack, card.health);
    if (card.handle != duel::Handle::none) text += fmt::format("  #{}", index_of(card.handle));
    const bool is_selected =
        selected_ && selected_->handle == card.handle && selected_->id == card.id;
    const ImGuiTreeNodeFlags flags = ImGuiTreeNodeFlags_Leaf | ImGuiTreeNodeFlags_NoTreePushOnOpen |
                                     ImGuiTreeNodeFlags_SpanFullWidth |
                                     (is_selected ? ImGuiTreeNodeFlags_Selected : 0);
    ImGui::TreeNodeEx("card", flags, "%s", text.c_str());
    if (is_known && ImGui::IsItemHovered()) selected_ = card;
}

void Inspector::draw_zones(const TableModel& model, Seat seat) {
    using duel::Zone;
    const duel::SideView& side = model.playback.board()[seat];
    for (const Zone zone : enum_values<Zone>) {
        if (zone == Zone::nowhere) continue;
        const bool is_pile = !duel::instance_zones.has(zone);
        std::vector<duel::CardView> cards =
            is_pile ? std::vector<duel::CardView>() : side.row(zone);
        if (is_pile) {
            for (const duel::CardId id : zone == Zone::deck
                                             ? model.view().decks.at(index_of(seat)).contents
                                             : side.pile(zone)) {
                cards.push_back(model.faces.printed(id));
            }
        }
        const std::size_t count = zone == Zone::deck ? side.deck : cards.size();
        const std::string title =
            fmt::format("{} ({})", model.easel.catalogue.name("zone", zone), count);
        if (count == 0 || !open_branch(std::string(name_of(zone)), title,
                                       zone == Zone::battlefield || zone == Zone::chain ||
                                           (zone == Zone::hand && seat == model.me)))
            continue;
        for (std::size_t i = 0; i < cards.size(); ++i) {
            ImGui::PushID(static_cast<int>(i));
            draw_row(model, cards[i]);
            ImGui::PopID();
        }
        ImGui::TreePop();
    }
}

void Inspector::draw(const TableModel& model) {
    const duel::Board& board = model.playback.board();
    const duel::CardView* hovered = model.hovered ? board.find(model.hovered->card) : nullptr;
    if (hovered != nullptr && hovered->id != duel::CardId::none) selected_ = *hovered;
    if (const duel::CardView* live = selected_ ? board.find(selected_->handle) : nullptr)
        selected_ = *live;

    ImGui::BeginChild("zones", {0, ImGui::GetContentRegionAvail().y * 0.4F}, false,
                      ImGuiWindowFlags_HorizontalScrollbar);
    for (const Seat seat : {model.me, duel::other(model.me)}) {
        if (!open_branch(fmt::format("seat {}", index_of(seat)), model.voice.name(seat), true))
            continue;
        draw_zones(model, seat);
        ImGui::TreePop();
    }
    ImGui::EndChild();
    ImGui::Separator();
    ImGui::BeginChild("card");
    ImGui::PushTextWrapPos();
    selected_ ? draw_details(model, *selected_) : put_text(model.say("inspector.hint"));
    ImGui::PopTextWrapPos();
    ImGui::EndChild();
}

}  // namespace cardhall::ui
