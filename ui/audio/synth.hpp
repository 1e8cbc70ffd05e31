#pragma once

#include <cstdint>
#include <random>
#include <span>
#include <vector>

namespace cardhall::ui {

/// Most devices run at this rate, so most are spared a resampler.
inline constexpr int sample_rate = 48'000;

/// One channel, at `sample_rate`.
using Samples = std::vector<std::int16_t>;

/// When a layer sounds, in seconds. It rises to `gain`, holds, then falls by 60 dB over `decay`.
struct Envelope {
    float at = 0;
    float gain = 1;
    float attack = 0.001F;
    float hold = 0;
    float decay = 0.1F;
};

/// A frequency in hertz that slides, evenly in pitch, over the length of its layer.
struct Glide {
    float from = 0;
    float to = from;
};

/// An uneven trembling of loudness, as of flames or leaves. `depth` runs from 0 to 1.
struct Flutter {
    float rate = 0;
    float depth = 0;
};

/// One of the ways in which a struck thing rings, relative to its pitch and envelope.
struct Overtone {
    float ratio = 1;
    float gain = 1;
    float life = 1;
};

/// Many small events that thin out and fade over `seconds`, each near the pitch of its moment.
struct Shower {
    float at = 0;
    float seconds = 0;
    int count = 0;
    float gain = 1;
    float decay = 0.02F;
    Glide pitch;
};

/// A sound in the making: each instrument adds a layer, and `master` gives the result. The same
/// seed and layers always give the same samples.
class Synth {
public:
    Synth(float seconds, std::uint32_t seed);

    void tone(const Envelope& envelope, Glide pitch);
    /// A band of noise: a breath at a `resonance` of 1, nearly a whistle at 10.
    void noise(const Envelope& envelope, Glide centre, float resonance, Flutter flutter = {});
    void strike(const Envelope& envelope, float pitch, std::span<const Overtone> material);
    void pluck(const Envelope& envelope, float pitch);
    /// Two players, slightly apart. At its loudest the tone opens up to harmonic `brightness`.
    void brass(const Envelope& envelope, float pitch, float brightness);
    /// A rough voice, through a mouth whose lowest resonance is `vowel`.
    void growl(const Envelope& envelope, Glide pitch, Glide vowel);

    void crackle(const Shower& shower);
    void bubbles(const Shower& shower);
    void tinkle(const Shower& shower, std::span<const Overtone> material);

    /// Puts the layers so far in a small room that rings for `seconds`.
    void reverberate(float wet, float seconds);

    /// The sound, centred and at rest at both ends. Its loudest tenth of a second is at `decibels`
    /// of full scale, or lower if its peak would leave no room to mix others with it.
    [[nodiscard]] Samples master(float decibels) const;
    /// Adds the sound, centred and a little dulled, from `start` on, and round to the beginning.
    void add_to_loop(Samples& loop, std::size_t start, float gain) const;

    /// Evenly spread over -1 to 1.
    float random();

private:
    template <class Tune, class Next>
    void add_layer(const Envelope& envelope, Tune tune, Next next);
    template <class Grain>
    void scatter(const Shower& shower, Grain grain);

    std::vector<float> mix_;
    std::minstd_rand random_;
};

}  // namespace cardhall::ui
