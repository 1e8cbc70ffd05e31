#include "ui/audio/card_sounds.hpp"

#include "ui/audio/timbres.hpp"

namespace cardhall::ui {

/// A fizz that flies upward and sheds glints.
void synth_sparks(Synth& synth) {
    synth.noise({.gain = 0.5F, .attack = 0.03F, .decay = 0.35F}, {1800, 6000}, 2, {60, 0.6F});
    synth.tone({.gain = 0.25F, .attack = 0.01F, .decay = 0.2F}, {700, 2400});
    synth.crackle(
        {.seconds = 0.35F, .count = 22, .gain = 0.8F, .decay = 0.012F, .pitch = {3000, 5000}});
    synth.tinkle({.at = 0.03F,
                  .seconds = 0.3F,
                  .count = 8,
                  .gain = 0.35F,
                  .decay = 0.2F,
                  .pitch = {1900, 3400}},
                 glass_overtones);
    synth.reverberate(0.3F, 0.5F);
}

/// A rush of air, the thump as it catches, and embers.
void synth_fire(Synth& synth) {
    synth.noise({.gain = 0.6F, .attack = 0.12F, .decay = 0.3F}, {350, 2200}, 1.2F, {30, 0.4F});
    synth.noise({.at = 0.07F, .attack = 0.05F, .hold = 0.08F, .decay = 0.8F}, {700, 180}, 0.8F,
                {28, 0.6F});
    synth.tone({.at = 0.09F, .gain = 0.6F, .attack = 0.01F, .decay = 0.35F}, {150, 50});
    synth.crackle({.at = 0.12F,
                   .seconds = 0.6F,
                   .count = 26,
                   .gain = 0.6F,
                   .decay = 0.012F,
                   .pitch = {2600, 1800}});
    synth.reverberate(0.2F, 0.5F);
}

/// A plunge, its spray, and bubbles.
void synth_water(Synth& synth) {
    synth.tone({.gain = 0.7F, .attack = 0.006F, .decay = 0.16F}, {190, 620});
    synth.noise({.gain = 0.5F, .attack = 0.07F, .decay = 0.6F}, {1100, 350}, 1.2F, {22, 0.6F});
    synth.noise({.at = 0.03F, .gain = 0.3F, .attack = 0.03F, .decay = 0.55F}, {3800, 2200}, 1,
                {70, 0.8F});
    synth.bubbles({.at = 0.05F,
                   .seconds = 0.55F,
                   .count = 24,
                   .gain = 0.7F,
                   .decay = 0.09F,
                   .pitch = {520, 1100}});
    synth.reverberate(0.3F, 0.5F);
}

/// A cold wind, then ice that cracks and falls.
void synth_frost(Synth& synth) {
    synth.noise({.gain = 0.4F, .attack = 0.1F, .decay = 0.7F}, {2600, 1100}, 9);
    synth.noise({.gain = 0.15F, .attack = 0.08F, .decay = 0.6F}, {6500, 4500}, 2);
    synth.crackle({.at = 0.06F,
                   .seconds = 0.14F,
                   .count = 12,
                   .gain = 0.9F,
                   .decay = 0.02F,
                   .pitch = {1100, 3200}});
    synth.tinkle({.at = 0.1F,
                  .seconds = 0.45F,
                  .count = 13,
                  .gain = 0.4F,
                  .decay = 0.3F,
                  .pitch = {3300, 2100}},
                 glass_overtones);
    synth.reverberate(0.4F, 0.7F);
}

/// The crack, the arc, and thunder after them.
void synth_lightning(Synth& synth) {
    synth.noise({.decay = 0.12F}, {4200, 1500}, 0.6F);
    synth.noise({.at = 0.045F, .gain = 0.8F, .hold = 0.04F, .decay = 0.3F}, {3200, 900}, 0.7F,
                {170, 1});
    synth.tone({.gain = 0.4F, .decay = 0.13F}, {3200, 180});
    synth.noise({.at = 0.07F, .gain = 0.8F, .attack = 0.05F, .hold = 0.12F, .decay = 0.9F},
                {380, 110}, 0.9F, {17, 0.8F});
    synth.crackle(
        {.seconds = 0.25F, .count = 16, .gain = 0.6F, .decay = 0.008F, .pitch = {5000, 2500}});
    synth.reverberate(0.35F, 0.8F);
}

/// Two gusts through a tree, and its twigs.
void synth_leaves(Synth& synth) {
    synth.noise({.gain = 0.6F, .attack = 0.1F, .decay = 0.4F}, {2000, 4200}, 1, {90, 0.9F});
    synth.noise({.at = 0.18F, .gain = 0.5F, .attack = 0.1F, .decay = 0.45F}, {3800, 1900}, 1,
                {75, 0.9F});
    synth.noise({.gain = 0.35F, .attack = 0.16F, .decay = 0.55F}, {450, 950}, 3);
    synth.tinkle({.at = 0.04F,
                  .seconds = 0.4F,
                  .count = 6,
                  .gain = 0.5F,
                  .decay = 0.05F,
                  .pitch = {900, 1300}},
                 wood_overtones);
    synth.reverberate(0.15F, 0.4F);
}

/// A breath drawn in, and a tritone that sinks.
void synth_shadow(Synth& synth) {
    synth.noise({.gain = 0.55F, .attack = 0.26F, .decay = 0.12F}, {300, 1500}, 4);
    synth.noise({.at = 0.22F, .gain = 0.5F, .attack = 0.04F, .decay = 0.7F}, {900, 240}, 6,
                {12, 0.5F});
    for (const float pitch : {110.0F, 220.0F, 226.0F, 311.0F, 466.0F}) {
        synth.tone({.gain = 0.25F, .attack = 0.24F, .hold = 0.08F, .decay = 0.7F},
                   {pitch * 1.1F, pitch * 0.75F});
    }
    synth.reverberate(0.5F, 0.8F);
}

/// A major chord that swells, doubled out of tune so that it shimmers.
void synth_radiance(Synth& synth) {
    float at = 0;
    for (const char* name : {"A4", "E5", "A5", "C#6", "E6"}) {
        synth.tone({.at = at, .gain = 0.3F, .attack = 0.12F, .hold = 0.1F, .decay = 0.8F},
                   {note_hertz(name)});
        synth.tone({.at = at, .gain = 0.15F, .attack = 0.16F, .hold = 0.1F, .decay = 0.8F},
                   {note_hertz(name) * 1.008F});
        at += 0.025F;
    }
    synth.noise({.gain = 0.08F, .attack = 0.2F, .decay = 0.6F}, {3500, 8000}, 2);
    synth.strike({.at = 0.14F, .gain = 0.2F, .decay = 0.7F}, note_hertz("A6"), chime_overtones);
    synth.reverberate(0.5F, 0.9F);
}

/// Thick, slow bubbles under an acid hiss.
void synth_poison(Synth& synth) {
    synth.bubbles({.seconds = 0.55F, .count = 11, .decay = 0.17F, .pitch = {290, 190}});
    synth.noise({.gain = 0.35F, .attack = 0.03F, .decay = 0.35F}, {1300, 380}, 7, {35, 0.8F});
    synth.noise({.at = 0.05F, .gain = 0.13F, .attack = 0.15F, .hold = 0.1F, .decay = 0.6F},
                {5200, 3800}, 2, {120, 0.7F});
    synth.reverberate(0.2F, 0.4F);
}

/// A swing, the cut, and steel left ringing.
void synth_blade(Synth& synth) {
    synth.noise({.gain = 0.7F, .attack = 0.09F, .decay = 0.1F}, {700, 5200}, 2.5F);
    synth.noise({.at = 0.085F, .decay = 0.06F}, {3600, 2000}, 0.8F);
    synth.strike({.at = 0.085F, .gain = 0.45F, .decay = 0.6F}, 1480, steel_overtones);
    synth.strike({.at = 0.085F, .gain = 0.5F, .decay = 0.08F}, 260, wood_overtones);
    synth.reverberate(0.2F, 0.5F);
}

/// A boulder lands, bounces once and scatters grit.
void synth_stone(Synth& synth) {
    synth.tone({.gain = 0.6F, .decay = 0.3F}, {140, 48});
    synth.noise({.hold = 0.02F, .decay = 0.3F}, {620, 200}, 1, {60, 0.5F});
    synth.noise({.gain = 0.6F, .decay = 0.05F}, {1900}, 1);
    synth.strike({.gain = 0.5F, .decay = 0.12F}, 330, wood_overtones);
    synth.noise({.at = 0.15F, .gain = 0.7F, .decay = 0.22F}, {480, 220}, 1.5F);
    synth.crackle({.at = 0.04F,
                   .seconds = 0.48F,
                   .count = 24,
                   .gain = 0.5F,
                   .decay = 0.03F,
                   .pitch = {1000, 1700}});
    synth.reverberate(0.25F, 0.5F);
}

/// Two throats make a larger beast than one.
void synth_roar(Synth& synth) {
    synth.growl({.attack = 0.11F, .hold = 0.3F, .decay = 0.55F}, {165, 95}, {820, 480});
    synth.growl({.at = 0.02F, .gain = 0.7F, .attack = 0.14F, .hold = 0.25F, .decay = 0.55F},
                {88, 58}, {520, 330});
    synth.noise({.gain = 0.07F, .attack = 0.14F, .hold = 0.2F, .decay = 0.5F}, {2400, 1300}, 2,
                {35, 0.7F});
    synth.reverberate(0.3F, 0.6F);
}

/// A call that rises by a fifth.
void synth_horn(Synth& synth) {
    synth.brass({.gain = 0.8F, .attack = 0.04F, .hold = 0.11F, .decay = 0.15F}, note_hertz("A3"),
                4);
    synth.brass({.at = 0.18F, .attack = 0.05F, .hold = 0.3F, .decay = 0.4F}, note_hertz("E4"),
                4.5F);
    synth.brass({.at = 0.18F, .gain = 0.35F, .attack = 0.07F, .hold = 0.28F, .decay = 0.4F},
                note_hertz("E3"), 5);
    synth.noise({.gain = 0.06F, .attack = 0.02F, .decay = 0.2F}, {1100}, 1.5F);
    synth.reverberate(0.4F, 0.8F);
}

/// A temple bell, and the knock of its clapper.
void synth_bell(Synth& synth) {
    synth.strike({.attack = 0.002F, .decay = 1.6F}, note_hertz("D5"), bell_overtones);
    synth.noise({.gain = 0.6F, .decay = 0.03F}, {2200}, 1);
    synth.reverberate(0.3F, 0.8F);
}

/// Three beats that draw away.
void synth_wings(Synth& synth) {
    float gain = 1;
    for (const float at : {0.0F, 0.19F, 0.37F}) {
        synth.noise({.at = at, .gain = gain, .attack = 0.06F, .decay = 0.18F}, {750, 200}, 1.3F);
        synth.noise({.at = at + 0.03F, .gain = 0.25F * gain, .attack = 0.03F, .decay = 0.14F},
                    {2800, 1400}, 1, {110, 0.8F});
        synth.tone({.at = at + 0.04F, .gain = 0.4F * gain, .attack = 0.02F, .decay = 0.12F},
                   {140, 70});
        gain *= 0.75F;
    }
    synth.reverberate(0.15F, 0.4F);
}

}  // namespace cardhall::ui
