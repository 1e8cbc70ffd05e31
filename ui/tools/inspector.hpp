#pragma once

#include <optional>

#include "engine/duel/view/card_view.hpp"

namespace cardhall::ui {

struct TableModel;

/// Shows the cards by zone, and all about the one last hovered, on the table or in the list. It
/// has only the seat's view, so it knows no more than its player.
class Inspector {
public:
    /// Into the current ImGui window.
    void draw(const TableModel& model);

private:
    void draw_zones(const TableModel& model, Seat seat);
    void draw_row(const TableModel& model, const duel::CardView& card);

    std::optional<duel::CardView> selected_;
};

}  // namespace cardhall::ui
