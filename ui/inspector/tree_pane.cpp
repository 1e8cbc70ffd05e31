#include <fmt/format.h>

#include "engine/core/unicode.hpp"
#include "ui/inspector/panes.hpp"

namespace cardhall::ui::inspect {
namespace {

/// A longer pile starts closed.
constexpr std::size_t most_open_cards = 17;

}  // namespace

bool TreePane::is_wanted(const InspectorContext& context, const CardRow& card) const {
    return search_.empty() || card.name.find(search_) != std::string::npos ||
           (!folded_.empty() &&
            fold_name(card.name + card.id +
                      context.widgets.catalogue().name("card_state", card.state))
                    .find(folded_) != std::string::npos);
}

void TreePane::draw_zone(InspectorContext& context, const ZoneList& zone) const {
    const auto is_found = [&](const CardRow& card) { return is_wanted(context, card); };
    const auto is_picked = [&](const CardRow& card) { return card.place == picked_; };
    if (zone.count == 0 || (!search_.empty() && std::ranges::none_of(zone.cards, is_found))) return;

    ImGui::PushID(zone.name.c_str());
    ImGuiStorage& kept = *ImGui::GetStateStorage();
    const ImGuiID id = ImGui::GetID("is_open");
    if (reveals_picked_ && std::ranges::any_of(zone.cards, is_picked)) kept.SetBool(id, true);
    const bool is_all_hidden = std::ranges::all_of(zone.cards, &std::string::empty, &CardRow::id);
    const bool is_open = !search_.empty() || kept.GetBool(id, !zone.is_deck && !is_all_hidden &&
                                                                  zone.count <= most_open_cards);
    const InspectorWidgets::Row heading{
        .text = fmt::format("{} ({})", zone.title, zone.count),
        .colour = inks::faint,
        .indent = 12,
        .is_open = zone.cards.empty() ? std::nullopt : std::optional(is_open)};
    if (context.widgets.row("tree.zone", 0, heading).is_clicked) kept.SetBool(id, !is_open);
    for (std::size_t i = 0; is_open && i < zone.cards.size(); ++i) {
        const CardRow& card = zone.cards[i];
        if (!is_found(card)) continue;
        const InspectorWidgets::Touch touch = context.widgets.row(
            "tree.card", i,
            {.text = card.name,
             .colour = colour_of(card.state),
             .aside = card.brief,
             .indent = 19,
             .is_selected = is_picked(card),
             .is_lit = card.key != CardKey::none && card.key == context.on_table});
        if (reveals_picked_ && is_picked(card) && !ImGui::IsItemVisible()) ImGui::SetScrollHereY();
        if (touch.is_hovered) context.in_pane = card.key;
        if (touch.is_clicked) context.inspection.pick(card);
    }
    ImGui::PopID();
}

void TreePane::draw_seat(InspectorContext& context, const SeatList& seat) const {
    const InspectorWidgets::Row row{
        .text = seat.title,
        .colour = inks::heading,
        .is_selected = seat.seat && seat.seat == context.inspection.picked_seat()};
    if (context.widgets.row("tree.seat", 0, row).is_clicked && seat.seat)
        context.inspection.pick(*seat.seat);
    for (const ZoneList& zone : seat.zones) draw_zone(context, zone);
}

void TreePane::draw(InspectorContext& context) {
    const std::optional<Inspection::Picked>& picked = context.inspection.picked();
    const std::optional<CardPlace> place =
        picked && picked->is_in_sight ? std::optional(picked->row.place) : std::nullopt;
    reveals_picked_ = std::exchange(picked_, place) != place;
    if (context.widgets.search("tree.search", search_, -1)) folded_ = fold_name(search_);
    context.widgets.column("seats", 0, [&] {
        int number = 0;
        for (const SeatList& seat : context.inspection.snapshot().seats) {
            if (number > 0) ImGui::Separator();
            ImGui::PushID(number++);
            draw_seat(context, seat);
            ImGui::PopID();
        }
    });
}

}  // namespace cardhall::ui::inspect
