#pragma once

#include "ui/games/duel/table/table_model.hpp"

namespace cardhall::ui {

/// Sends every card towards where it now belongs, and describes the frame.
void arrange(TableModel& model, TableScene& scene, Time now);

/// What the pointer can reach in a scene.
void find_hits(const TableScene& scene, HitScene<Spot>& hits);

// The parts of `arrange`, in the order that they are added.
void arrange_cards(TableModel& model, TableScene& scene, Time now);
void arrange_controls(const TableModel& model, TableScene& scene);
void arrange_fuse(const TableModel& model, TableScene& scene, Time now);
void arrange_dialog(const TableModel& model, TableScene& scene);
void arrange_hint(const TableModel& model, TableScene& scene);

}  // namespace cardhall::ui
