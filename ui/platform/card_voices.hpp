// The sounds that a card may name for its effect.
#pragma once

#include "ui/platform/synth.hpp"

namespace cardhall::ui {

void voice_sparks(Synth& synth);
void voice_fire(Synth& synth);
void voice_water(Synth& synth);
void voice_frost(Synth& synth);
void voice_lightning(Synth& synth);
void voice_leaves(Synth& synth);
void voice_shadow(Synth& synth);
void voice_radiance(Synth& synth);
void voice_poison(Synth& synth);
void voice_blade(Synth& synth);
void voice_stone(Synth& synth);
void voice_roar(Synth& synth);
void voice_horn(Synth& synth);
void voice_bell(Synth& synth);
void voice_wings(Synth& synth);

}  // namespace cardhall::ui
