#include "ui/platform/sounds.hpp"

#include <array>
#include <cmath>
#include <string_view>

namespace cardhall::ui {
namespace {

constexpr auto wood_overtones = std::to_array<Overtone>(
    {{1, 1, 1}, {1.58F, 0.45F, 0.7F}, {2.57F, 0.3F, 0.5F}, {4.1F, 0.12F, 0.3F}});
constexpr auto glass_overtones =
    std::to_array<Overtone>({{1, 1, 1}, {2.32F, 0.4F, 0.6F}, {4.25F, 0.15F, 0.35F}});
constexpr auto chime_overtones = std::to_array<Overtone>(
    {{1, 1, 1}, {2, 0.25F, 0.7F}, {3.01F, 0.1F, 0.4F}, {5.4F, 0.05F, 0.15F}});
constexpr auto steel_overtones = std::to_array<Overtone>(
    {{1, 0.7F, 0.8F}, {1.47F, 1, 1}, {1.48F, 0.5F, 1}, {2.09F, 0.7F, 0.7F}, {3.37F, 0.4F, 0.5F}});
constexpr auto drum_overtones = std::to_array<Overtone>(
    {{1, 1, 1}, {1.5F, 0.6F, 0.8F}, {1.98F, 0.4F, 0.6F}, {2.44F, 0.3F, 0.4F}});
/// The minor third at 1.19 is what makes a bell sound solemn.
constexpr auto bell_overtones = std::to_array<Overtone>({{0.5F, 0.5F, 1.2F},
                                                         {1, 0.8F, 1},
                                                         {1.006F, 0.3F, 1},
                                                         {1.19F, 0.6F, 0.8F},
                                                         {1.5F, 0.25F, 0.6F},
                                                         {2, 0.8F, 0.6F},
                                                         {2.66F, 0.3F, 0.4F},
                                                         {3.01F, 0.35F, 0.3F},
                                                         {4.17F, 0.2F, 0.2F}});

/// The pitch of a note written as "A4" or "C#6".
float note_hertz(std::string_view name) {
    const auto letter = static_cast<int>(std::string_view("C D EF G A B").find(name.front()));
    const int above_a4 = 12 * (name.back() - '4') + letter - 9 + (name[1] == '#' ? 1 : 0);
    return 440 * std::exp2(static_cast<float>(above_a4) / 12);
}

/// A fizz that flies upward and sheds glints.
void voice_sparks(Synth& synth) {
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
void voice_fire(Synth& synth) {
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
void voice_water(Synth& synth) {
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
void voice_frost(Synth& synth) {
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
void voice_lightning(Synth& synth) {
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
void voice_leaves(Synth& synth) {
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
void voice_shadow(Synth& synth) {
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
void voice_radiance(Synth& synth) {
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
void voice_poison(Synth& synth) {
    synth.bubbles({.seconds = 0.55F, .count = 11, .decay = 0.17F, .pitch = {290, 190}});
    synth.noise({.gain = 0.35F, .attack = 0.03F, .decay = 0.35F}, {1300, 380}, 7, {35, 0.8F});
    synth.noise({.at = 0.05F, .gain = 0.13F, .attack = 0.15F, .hold = 0.1F, .decay = 0.6F},
                {5200, 3800}, 2, {120, 0.7F});
    synth.reverberate(0.2F, 0.4F);
}

/// A swing, the cut, and steel left ringing.
void voice_blade(Synth& synth) {
    synth.noise({.gain = 0.7F, .attack = 0.09F, .decay = 0.1F}, {700, 5200}, 2.5F);
    synth.noise({.at = 0.085F, .decay = 0.06F}, {3600, 2000}, 0.8F);
    synth.strike({.at = 0.085F, .gain = 0.45F, .decay = 0.6F}, 1480, steel_overtones);
    synth.strike({.at = 0.085F, .gain = 0.5F, .decay = 0.08F}, 260, wood_overtones);
    synth.reverberate(0.2F, 0.5F);
}

/// A boulder lands, bounces once and scatters grit.
void voice_stone(Synth& synth) {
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
void voice_roar(Synth& synth) {
    synth.growl({.attack = 0.11F, .hold = 0.3F, .decay = 0.55F}, {165, 95}, {820, 480});
    synth.growl({.at = 0.02F, .gain = 0.7F, .attack = 0.14F, .hold = 0.25F, .decay = 0.55F},
                {88, 58}, {520, 330});
    synth.noise({.gain = 0.07F, .attack = 0.14F, .hold = 0.2F, .decay = 0.5F}, {2400, 1300}, 2,
                {35, 0.7F});
    synth.reverberate(0.3F, 0.6F);
}

/// A call that rises by a fifth.
void voice_horn(Synth& synth) {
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
void voice_bell(Synth& synth) {
    synth.strike({.attack = 0.002F, .decay = 1.6F}, note_hertz("D5"), bell_overtones);
    synth.noise({.gain = 0.6F, .decay = 0.03F}, {2200}, 1);
    synth.reverberate(0.3F, 0.8F);
}

/// Three beats that draw away.
void voice_wings(Synth& synth) {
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

void voice_click(Synth& synth) {
    synth.strike({.decay = 0.035F}, 1050, wood_overtones);
    synth.noise({.gain = 0.35F, .decay = 0.012F}, {3000}, 1);
}

/// A card slides off the deck, and its edge flicks free.
void voice_deal(Synth& synth) {
    synth.noise({.gain = 0.6F, .attack = 0.06F, .decay = 0.13F}, {1500, 4200}, 1, {220, 0.4F});
    synth.noise({.gain = 0.2F, .attack = 0.04F, .decay = 0.1F}, {600, 900}, 1);
    synth.noise({.at = 0.085F, .gain = 0.7F, .decay = 0.025F}, {2300}, 1.5F);
}

/// The air under a card, then its pat on the cloth.
void voice_play(Synth& synth) {
    synth.noise({.gain = 0.15F, .attack = 0.025F, .decay = 0.04F}, {1800, 900}, 1);
    synth.noise({.at = 0.025F, .attack = 0.002F, .decay = 0.09F}, {750, 320}, 1);
    synth.tone({.at = 0.025F, .gain = 0.6F, .attack = 0.002F, .decay = 0.11F}, {250, 130});
    synth.noise({.at = 0.025F, .gain = 0.3F, .decay = 0.025F}, {2400}, 1);
    synth.reverberate(0.1F, 0.25F);
}

/// The weight is in the bass, but the knock and slap carry it on small loudspeakers.
void voice_hit(Synth& synth) {
    synth.tone({.gain = 0.7F, .decay = 0.22F}, {170, 55});
    synth.strike({.gain = 0.8F, .decay = 0.16F}, 245, wood_overtones);
    synth.noise({.hold = 0.012F, .decay = 0.16F}, {800, 260}, 1);
    synth.noise({.gain = 0.45F, .decay = 0.04F}, {2200, 1200}, 0.8F);
    synth.reverberate(0.15F, 0.3F);
}

/// Something cracks, crumbles and lands.
void voice_death(Synth& synth) {
    synth.noise({.gain = 0.7F, .decay = 0.07F}, {1500, 800}, 1.5F);
    synth.tone({.gain = 0.35F, .attack = 0.02F, .hold = 0.1F, .decay = 0.5F}, {370, 90});
    synth.noise({.gain = 0.45F, .attack = 0.05F, .hold = 0.1F, .decay = 0.55F}, {900, 180}, 1,
                {45, 0.8F});
    synth.crackle({.at = 0.02F,
                   .seconds = 0.52F,
                   .count = 32,
                   .gain = 0.8F,
                   .decay = 0.035F,
                   .pitch = {1900, 450}});
    synth.strike({.at = 0.3F, .gain = 0.5F, .attack = 0.004F, .decay = 0.22F}, 125, wood_overtones);
    synth.reverberate(0.25F, 0.5F);
}

/// A run up a harp, over a warm breath.
void voice_heal(Synth& synth) {
    float at = 0;
    for (const char* name : {"G4", "B4", "D5", "G5", "B5"}) {
        synth.pluck({.at = at, .gain = 0.5F, .attack = 0.006F, .decay = 0.8F}, note_hertz(name));
        at += 0.055F;
    }
    synth.tone({.gain = 0.15F, .attack = 0.2F, .decay = 0.7F}, {note_hertz("G5")});
    synth.noise({.gain = 0.03F, .attack = 0.22F, .decay = 0.5F}, {2500, 6000}, 3);
    synth.reverberate(0.45F, 0.7F);
}

/// Two glasses, nearly in tune.
void voice_shield(Synth& synth) {
    synth.strike({.decay = 0.55F}, note_hertz("E6"), glass_overtones);
    synth.strike({.gain = 0.4F, .decay = 0.6F}, note_hertz("E6") + 9, glass_overtones);
    synth.tone({.gain = 0.3F, .attack = 0.004F, .decay = 0.25F}, {note_hertz("E5")});
    synth.noise({.gain = 0.3F, .decay = 0.015F}, {5000}, 1);
    synth.reverberate(0.3F, 0.5F);
}

/// Two knocks that fall, like a shake of the head.
void voice_refusal(Synth& synth) {
    synth.strike({.attack = 0.003F, .decay = 0.12F}, 294, wood_overtones);
    synth.noise({.gain = 0.2F, .decay = 0.03F}, {700}, 1);
    synth.strike({.at = 0.115F, .gain = 0.9F, .attack = 0.003F, .decay = 0.16F}, 233,
                 wood_overtones);
    synth.noise({.at = 0.115F, .gain = 0.2F, .decay = 0.03F}, {600}, 1);
    synth.reverberate(0.1F, 0.25F);
}

/// A chime that rises by a fourth, with a string under each note.
void voice_your_turn(Synth& synth) {
    synth.strike({.gain = 0.7F, .attack = 0.004F, .decay = 0.7F}, note_hertz("D5"),
                 chime_overtones);
    synth.pluck({.gain = 0.35F, .attack = 0.004F, .decay = 0.6F}, note_hertz("D4"));
    synth.strike({.at = 0.13F, .attack = 0.004F, .decay = 0.95F}, note_hertz("G5"),
                 chime_overtones);
    synth.pluck({.at = 0.13F, .gain = 0.4F, .attack = 0.004F, .decay = 0.9F}, note_hertz("G4"));
    synth.reverberate(0.35F, 0.7F);
}

/// Tick, tock.
void voice_timer(Synth& synth) {
    synth.strike({.decay = 0.05F}, 1320, wood_overtones);
    synth.noise({.gain = 0.5F, .decay = 0.012F}, {3800}, 2);
    synth.strike({.at = 0.25F, .decay = 0.07F}, 880, wood_overtones);
    synth.noise({.at = 0.25F, .gain = 0.5F, .decay = 0.012F}, {2500}, 2);
    synth.reverberate(0.2F, 0.3F);
}

/// Pitched above a real heart, which a laptop could not play.
void voice_heartbeat(Synth& synth) {
    for (const auto& [at, gain, pitch] :
         {std::array{0.0F, 1.0F, 115.0F}, std::array{0.21F, 0.75F, 135.0F}}) {
        synth.tone({.at = at, .gain = 0.8F * gain, .attack = 0.008F, .decay = 0.22F},
                   {pitch, 0.45F * pitch});
        synth.tone({.at = at, .gain = 0.8F * gain, .attack = 0.008F, .decay = 0.16F},
                   {2.5F * pitch, 1.4F * pitch});
        synth.noise({.at = at, .gain = 0.3F * gain, .attack = 0.008F, .decay = 0.1F},
                    {3.5F * pitch, 2 * pitch}, 1.5F);
    }
    synth.reverberate(0.1F, 0.3F);
}

/// A fanfare climbs to a major chord, with a drum, a cymbal and chimes.
void voice_victory(Synth& synth) {
    float at = 0;
    for (const char* name : {"G3", "C4", "E4", "G4", "E4"}) {
        synth.brass({.at = at, .gain = 0.7F, .attack = 0.02F, .hold = 0.07F, .decay = 0.16F},
                    note_hertz(name), 5);
        at += 0.13F;
    }
    for (const char* name : {"C3", "G3", "E4", "G4"}) {
        synth.brass({.at = at, .gain = 0.35F, .attack = 0.05F, .hold = 0.6F, .decay = 1.1F},
                    note_hertz(name), 5);
    }
    synth.brass({.at = at, .gain = 0.7F, .attack = 0.03F, .hold = 0.65F, .decay = 1.1F},
                note_hertz("C5"), 5);
    synth.strike({.at = at, .gain = 0.6F, .attack = 0.003F, .decay = 0.9F}, note_hertz("C3"),
                 drum_overtones);
    synth.noise({.at = at - 0.15F, .gain = 0.1F, .attack = 0.16F, .decay = 1.6F}, {6500, 5000},
                0.8F);
    for (const char* name : {"C6", "E6", "G6", "C7"}) {
        at += 0.09F;
        synth.strike({.at = at, .gain = 0.2F, .decay = 1.1F}, note_hertz(name), chime_overtones);
    }
    synth.reverberate(0.4F, 1.2F);
}

/// Dull horns sink to a minor chord, and a bell tolls.
void voice_defeat(Synth& synth) {
    float at = 0;
    for (const char* name : {"G4", "F4", "D#4"}) {
        synth.brass({.at = at, .gain = 0.6F, .attack = 0.06F, .hold = 0.19F, .decay = 0.35F},
                    note_hertz(name), 2.5F);
        at += 0.3F;
    }
    synth.brass({.gain = 0.3F, .attack = 0.15F, .hold = 0.65F, .decay = 0.4F}, note_hertz("G#3"),
                3);
    for (const char* name : {"C3", "D#3", "G3", "C4"}) {
        synth.brass({.at = at, .gain = 0.35F, .attack = 0.1F, .hold = 0.4F, .decay = 1.3F},
                    note_hertz(name), 3.5F);
    }
    synth.strike({.at = at, .gain = 0.3F, .attack = 0.003F, .decay = 2}, note_hertz("C4"),
                 bell_overtones);
    synth.strike({.at = at, .gain = 0.5F, .attack = 0.004F, .decay = 1}, note_hertz("C2"),
                 drum_overtones);
    synth.reverberate(0.45F, 1.3F);
}

/// A chord with no third, which is neither major nor minor.
void voice_tie(Synth& synth) {
    float at = 0;
    for (const char* name : {"D4", "A4", "G4", "D5"}) {
        synth.pluck({.at = at, .gain = 0.8F, .attack = 0.003F, .decay = 1.3F}, note_hertz(name));
        at += 0.16F;
    }
    for (const char* name : {"D3", "A3", "E4"}) {
        synth.brass({.at = 0.42F, .gain = 0.25F, .attack = 0.15F, .hold = 0.35F, .decay = 0.9F},
                    note_hertz(name), 3);
    }
    synth.strike({.at = 0.48F, .gain = 0.25F, .attack = 0.003F, .decay = 1.3F}, note_hertz("A5"),
                 chime_overtones);
    synth.reverberate(0.4F, 1.1F);
}

struct SoundRecipe {
    void (*voice)(Synth&) = nullptr;
    float seconds = 0;
    float decibels = 0;
};

/// The more often a sound is heard, the shorter and quieter it is.
SoundRecipe sound_recipe(Sound sound) {
    switch (sound) {
        case Sound::sparks: return {voice_sparks, 0.6F, -23};
        case Sound::fire: return {voice_fire, 0.85F, -20};
        case Sound::water: return {voice_water, 0.8F, -21};
        case Sound::frost: return {voice_frost, 0.85F, -23};
        case Sound::lightning: return {voice_lightning, 0.9F, -20};
        case Sound::leaves: return {voice_leaves, 0.7F, -24};
        case Sound::shadow: return {voice_shadow, 0.9F, -22};
        case Sound::radiance: return {voice_radiance, 0.9F, -22};
        case Sound::poison: return {voice_poison, 0.8F, -23};
        case Sound::blade: return {voice_blade, 0.6F, -22};
        case Sound::stone: return {voice_stone, 0.7F, -21};
        case Sound::roar: return {voice_roar, 0.9F, -19};
        case Sound::horn: return {voice_horn, 0.9F, -20};
        case Sound::bell: return {voice_bell, 0.9F, -21};
        case Sound::wings: return {voice_wings, 0.75F, -23};
        case Sound::click: return {voice_click, 0.06F, -35};
        case Sound::deal: return {voice_deal, 0.2F, -32};
        case Sound::play: return {voice_play, 0.22F, -29};
        case Sound::hit: return {voice_hit, 0.32F, -24};
        case Sound::death: return {voice_death, 0.75F, -24};
        case Sound::heal: return {voice_heal, 0.8F, -25};
        case Sound::shield: return {voice_shield, 0.55F, -26};
        case Sound::refusal: return {voice_refusal, 0.3F, -29};
        case Sound::your_turn: return {voice_your_turn, 0.9F, -24};
        case Sound::timer: return {voice_timer, 0.45F, -31};
        case Sound::heartbeat: return {voice_heartbeat, 0.55F, -28};
        case Sound::victory: return {voice_victory, 2.4F, -18};
        case Sound::defeat: return {voice_defeat, 2.5F, -21};
        case Sound::tie: return {voice_tie, 1.8F, -21};
    }
    return {voice_click, 0.06F, -35};
}

}  // namespace

Samples synthesise(Sound sound) {
    const SoundRecipe recipe = sound_recipe(sound);
    // Seeded by name, so that adding a sound to the list changes no other.
    std::uint32_t seed = 0;
    for (const char letter : name_of(sound)) seed = 131 * seed + static_cast<std::uint8_t>(letter);
    Synth synth(recipe.seconds, seed);
    recipe.voice(synth);
    return synth.master(recipe.decibels);
}

}  // namespace cardhall::ui
