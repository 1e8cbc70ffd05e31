#pragma once

#include "ui/games/duel/table/table_model.hpp"

namespace cardhall::ui {

/// Draws a scene, layer by layer.
void paint(TableModel& model, const TableScene& scene, Time now);

// Its parts.
void paint_actor(TableModel& model, const Actor& actor);
/// The name plates, mana, pile counts, phase bar and prompt.
void paint_status_panels(TableModel& model, const TableScene& scene);
/// The hovered card, large, with its keywords, what changed its numbers and why it cannot act.
void paint_zoom(TableModel& model, const TableScene& scene, Time now);

/// Nothing unless that card is in the player's hand.
[[nodiscard]] std::optional<Pose> zoom_of_hand_card(const TableModel& model, const Actor& actor);
/// A card on the table is enlarged once the pointer has rested on it for this long.
inline constexpr Time zoom_delay{220};

}  // namespace cardhall::ui
