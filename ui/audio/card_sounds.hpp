// The sounds that a card may name for its effect.
#pragma once

#include "ui/audio/synth.hpp"

namespace cardhall::ui {

void synth_sparks(Synth& synth);
void synth_fire(Synth& synth);
void synth_water(Synth& synth);
void synth_frost(Synth& synth);
void synth_lightning(Synth& synth);
void synth_leaves(Synth& synth);
void synth_shadow(Synth& synth);
void synth_radiance(Synth& synth);
void synth_poison(Synth& synth);
void synth_blade(Synth& synth);
void synth_stone(Synth& synth);
void synth_roar(Synth& synth);
void synth_horn(Synth& synth);
void synth_bell(Synth& synth);
void synth_wings(Synth& synth);

}  // namespace cardhall::ui
