#pragma once

// The words in which a card says how it looks and sounds. Packs name these, and the client makes
// them.

#include "engine/core/named_enum.hpp"

namespace cardhall {

/// What can stand behind a picture's glyph.
NAMED_ENUM(Backdrop, peaks, volcano, forest, waves, reef, storm, stars, cavern, ruins, dunes, rays,
           vortex);

/// The colours of a picture.
NAMED_ENUM(Light, fire, gold, blood, dusk, sea, ice, lagoon, night, moss, spring, autumn, violet,
           ghost, rose, stone, sand);

/// What flies, and what bursts, when a card acts.
NAMED_ENUM(Flourish, sparks, fire, water, frost, lightning, leaves, shadow, radiance, poison, blade,
           stone);

/// The first eleven go with the flourishes of the same names. Those from `click` on are the
/// table's own.
NAMED_ENUM(Sound, sparks, fire, water, frost, lightning, leaves, shadow, radiance, poison, blade,
           stone, roar, horn, bell, wings, click, deal, play, hit, death, heal, shield, refusal,
           your_turn, timer, heartbeat, victory, defeat, tie);

}  // namespace cardhall
