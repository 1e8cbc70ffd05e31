#include "ui/audio/sounds.hpp"

#include "ui/audio/card_sounds.hpp"
#include "ui/audio/timbres.hpp"

namespace cardhall::ui {
namespace {

void synth_click(Synth& synth) {
    synth.strike({.decay = 0.035F}, 1050, wood_overtones);
    synth.noise({.gain = 0.35F, .decay = 0.012F}, {3000}, 1);
}

/// A card slides off the deck, and its edge flicks free.
void synth_deal(Synth& synth) {
    synth.noise({.gain = 0.6F, .attack = 0.06F, .decay = 0.13F}, {1500, 4200}, 1, {220, 0.4F});
    synth.noise({.gain = 0.2F, .attack = 0.04F, .decay = 0.1F}, {600, 900}, 1);
    synth.noise({.at = 0.085F, .gain = 0.7F, .decay = 0.025F}, {2300}, 1.5F);
}

/// The air under a card, then its pat on the cloth.
void synth_play(Synth& synth) {
    synth.noise({.gain = 0.15F, .attack = 0.025F, .decay = 0.04F}, {1800, 900}, 1);
    synth.noise({.at = 0.025F, .attack = 0.002F, .decay = 0.09F}, {750, 320}, 1);
    synth.tone({.at = 0.025F, .gain = 0.6F, .attack = 0.002F, .decay = 0.11F}, {250, 130});
    synth.noise({.at = 0.025F, .gain = 0.3F, .decay = 0.025F}, {2400}, 1);
    synth.reverberate(0.1F, 0.25F);
}

/// The weight is in the bass, but the knock and slap carry it on small loudspeakers.
void synth_hit(Synth& synth) {
    synth.tone({.gain = 0.7F, .decay = 0.22F}, {170, 55});
    synth.strike({.gain = 0.8F, .decay = 0.16F}, 245, wood_overtones);
    synth.noise({.hold = 0.012F, .decay = 0.16F}, {800, 260}, 1);
    synth.noise({.gain = 0.45F, .decay = 0.04F}, {2200, 1200}, 0.8F);
    synth.reverberate(0.15F, 0.3F);
}

/// Something cracks, crumbles and lands.
void synth_death(Synth& synth) {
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
void synth_heal(Synth& synth) {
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
void synth_shield(Synth& synth) {
    synth.strike({.decay = 0.55F}, note_hertz("E6"), glass_overtones);
    synth.strike({.gain = 0.4F, .decay = 0.6F}, note_hertz("E6") + 9, glass_overtones);
    synth.tone({.gain = 0.3F, .attack = 0.004F, .decay = 0.25F}, {note_hertz("E5")});
    synth.noise({.gain = 0.3F, .decay = 0.015F}, {5000}, 1);
    synth.reverberate(0.3F, 0.5F);
}

/// Two knocks that fall, like a shake of the head.
void synth_refusal(Synth& synth) {
    synth.strike({.attack = 0.003F, .decay = 0.12F}, 294, wood_overtones);
    synth.noise({.gain = 0.2F, .decay = 0.03F}, {700}, 1);
    synth.strike({.at = 0.115F, .gain = 0.9F, .attack = 0.003F, .decay = 0.16F}, 233,
                 wood_overtones);
    synth.noise({.at = 0.115F, .gain = 0.2F, .decay = 0.03F}, {600}, 1);
    synth.reverberate(0.1F, 0.25F);
}

/// A chime that rises by a fourth, with a string under each note.
void synth_your_turn(Synth& synth) {
    synth.strike({.gain = 0.7F, .attack = 0.004F, .decay = 0.7F}, note_hertz("D5"),
                 chime_overtones);
    synth.pluck({.gain = 0.35F, .attack = 0.004F, .decay = 0.6F}, note_hertz("D4"));
    synth.strike({.at = 0.13F, .attack = 0.004F, .decay = 0.95F}, note_hertz("G5"),
                 chime_overtones);
    synth.pluck({.at = 0.13F, .gain = 0.4F, .attack = 0.004F, .decay = 0.9F}, note_hertz("G4"));
    synth.reverberate(0.35F, 0.7F);
}

/// Tick, tock.
void synth_timer(Synth& synth) {
    synth.strike({.decay = 0.05F}, 1320, wood_overtones);
    synth.noise({.gain = 0.5F, .decay = 0.012F}, {3800}, 2);
    synth.strike({.at = 0.25F, .decay = 0.07F}, 880, wood_overtones);
    synth.noise({.at = 0.25F, .gain = 0.5F, .decay = 0.012F}, {2500}, 2);
    synth.reverberate(0.2F, 0.3F);
}

/// Pitched above a real heart, which a laptop could not play.
void synth_heartbeat(Synth& synth) {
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
void synth_victory(Synth& synth) {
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
void synth_defeat(Synth& synth) {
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
void synth_tie(Synth& synth) {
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
        case Sound::sparks: return {synth_sparks, 0.6F, -23};
        case Sound::fire: return {synth_fire, 0.85F, -20};
        case Sound::water: return {synth_water, 0.8F, -21};
        case Sound::frost: return {synth_frost, 0.85F, -23};
        case Sound::lightning: return {synth_lightning, 0.9F, -20};
        case Sound::leaves: return {synth_leaves, 0.7F, -24};
        case Sound::shadow: return {synth_shadow, 0.9F, -22};
        case Sound::radiance: return {synth_radiance, 0.9F, -22};
        case Sound::poison: return {synth_poison, 0.8F, -23};
        case Sound::blade: return {synth_blade, 0.6F, -22};
        case Sound::stone: return {synth_stone, 0.7F, -21};
        case Sound::roar: return {synth_roar, 0.9F, -19};
        case Sound::horn: return {synth_horn, 0.9F, -20};
        case Sound::bell: return {synth_bell, 0.9F, -21};
        case Sound::wings: return {synth_wings, 0.75F, -23};
        case Sound::click: return {synth_click, 0.06F, -35};
        case Sound::deal: return {synth_deal, 0.2F, -32};
        case Sound::play: return {synth_play, 0.22F, -29};
        case Sound::hit: return {synth_hit, 0.32F, -24};
        case Sound::death: return {synth_death, 0.75F, -24};
        case Sound::heal: return {synth_heal, 0.8F, -25};
        case Sound::shield: return {synth_shield, 0.55F, -26};
        case Sound::refusal: return {synth_refusal, 0.3F, -29};
        case Sound::your_turn: return {synth_your_turn, 0.9F, -24};
        case Sound::timer: return {synth_timer, 0.45F, -31};
        case Sound::heartbeat: return {synth_heartbeat, 0.55F, -28};
        case Sound::victory: return {synth_victory, 2.4F, -18};
        case Sound::defeat: return {synth_defeat, 2.5F, -21};
        case Sound::tie: return {synth_tie, 1.8F, -21};
    }
    return {synth_click, 0.06F, -35};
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
