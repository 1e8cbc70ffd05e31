#pragma once

// What the tables of all games are made of. The sketch's units are the table's.

#include "ui/scene/sketch.hpp"

namespace cardhall::ui {

/// Planks, over the whole sketch.
void paint_wood(Sketch& sketch);
/// Cloth with a compass rose woven into its middle, in a raised brass rim.
void paint_cloth(Sketch& sketch, Rect rect, Colour cloth);
/// A hollow lined with leather, for something to lie in.
void paint_tray(Sketch& sketch, const Figure& tray);
/// The last step: a lamp over `centre`, and dusk at the edges.
void paint_lamplight(Sketch& sketch, Point centre);

}  // namespace cardhall::ui
