#include "ui/inspector/pane_layout.hpp"

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "ui/inspector/pane_focus.hpp"

namespace cardhall::ui::inspect {
namespace {

constexpr float grip_thickness = 6;
constexpr float nudge_step = 32;

/// A line between panes. Its limits leave each pane room for its controls.
struct PaneEdge {
    const char* id;
    bool is_upright;
    float usual;
    float least;
    float most;
};
constexpr PaneEdge side_edge{"edge.side", true, 768, 704, 896};
constexpr PaneEdge pages_edge{"edge.pages", false, 432, 216, 560};
constexpr PaneEdge flow_edge{"edge.flow", false, 124, 60, 420};
constexpr PaneEdge card_edge{"edge.card", true, 976, 824, 1040};
constexpr float narrowest_tree = 120;

/// Outside any window, this is the storage of ImGui's own, which is never dropped.
float& place_of_edge(const PaneEdge& edge) {
    return *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID(edge.id), edge.usual);
}

void put_edge(const PaneEdge& edge, float place) {
    place_of_edge(edge) = std::clamp(std::round(place), edge.least, edge.most);
}

/// It lies in the padding of the pane after it. A double click puts it back.
void draw_grip(const InspectorWidgets& widgets, const PaneEdge& edge, Rect rect) {
    ImGui::SetNextWindowPos({rect.x, rect.y});
    ImGui::SetNextWindowSize({rect.width, rect.height});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::Begin(edge.id, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::InvisibleButton("grip", {rect.width, rect.height});
    widgets.landmark(edge.id, "");
    std::optional<float> wanted;
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(0, 1))
        wanted = (edge.is_upright ? ImGui::GetMousePos().x : ImGui::GetMousePos().y) -
                 grip_thickness / 2;
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(0)) wanted = edge.usual;
    const bool is_lit = ImGui::IsItemActive() || ImGui::IsItemHovered();
    const Rect mark =
        is_lit ? rect.inset(1)
               : Rect::around(rect.centre(), edge.is_upright ? Size{2, 32} : Size{32, 2});
    ImGui::GetWindowDrawList()->AddRectFilled({mark.x, mark.y}, {mark.right(), mark.bottom()},
                                              packed(is_lit ? inks::heading : inks::faint));
    ImGui::End();
    ImGui::PopStyleVar(2);
    if (wanted) put_edge(edge, *wanted);
}

PaneLayout layout_at_edges() {
    const float side = place_of_edge(side_edge);
    const float top = place_of_edge(pages_edge);
    const float flow = place_of_edge(flow_edge);
    const float card = std::max(place_of_edge(card_edge), side + narrowest_tree);
    const float right = table_area.right();
    const float bottom = table_area.bottom();
    const float unit = std::floor(std::min(side / 16, top / 9));
    const Rect table{std::floor((side - 16 * unit) / 2), 0, 16 * unit, 9 * unit};
    PaneLayout layout{table,
                      {0, top, side, bottom - top},
                      {side, 0, right - side, flow},
                      {side, flow, card - side, bottom - flow},
                      {card, flow, right - card, bottom - flow},
                      {{0, 0, table.x, table.height},
                       {table.right(), 0, side - table.right(), table.height},
                       {0, table.height, side, top - table.height}}};
    std::erase_if(layout.margins, [](const Rect& one) { return one.width < 1 || one.height < 1; });
    return layout;
}

}  // namespace

PaneLayout arrange_panes(const InspectorWidgets& widgets, Point nudge) {
    if (const std::optional<Pane> pane = widgets.focus().pane()) {
        const PaneEdge& upright = pane == Pane::tree || pane == Pane::card ? card_edge : side_edge;
        const PaneEdge& level = pane == Pane::pages ? pages_edge : flow_edge;
        put_edge(upright, place_of_edge(upright) + nudge.x * nudge_step);
        put_edge(level, place_of_edge(level) + nudge.y * nudge_step);
    }
    PaneLayout now = layout_at_edges();
    draw_grip(widgets, side_edge, {now.flow.x, 0, grip_thickness, table_area.height});
    draw_grip(widgets, pages_edge, {0, now.pages.y, now.pages.width, grip_thickness});
    draw_grip(widgets, flow_edge, {now.flow.x, now.tree.y, now.flow.width, grip_thickness});
    draw_grip(widgets, card_edge, {now.card.x, now.card.y, grip_thickness, now.card.height});
    return now;
}

}  // namespace cardhall::ui::inspect
