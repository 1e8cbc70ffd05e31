#include "ui/audio/synth.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "ui/platform/geometry.hpp"

namespace cardhall::ui {
namespace {

constexpr float sample_seconds = 1.0F / sample_rate;

std::size_t samples_in(float seconds) {
    return static_cast<std::size_t>(seconds * sample_rate);
}

/// What is left of a sound that falls by 60 dB while `progress` goes from 0 to 1.
float amplitude_left(float progress) {
    return std::exp(-6.908F * progress);
}

float envelope_level(const Envelope& envelope, float seconds) {
    if (seconds < envelope.attack) {
        const float rise = seconds / envelope.attack;
        return rise * rise * (3 - 2 * rise);
    }
    const float falling = seconds - envelope.attack - envelope.hold;
    return falling <= 0 ? 1 : amplitude_left(falling / envelope.decay);
}

float hertz_along(Glide glide, float progress) {
    if (glide.from == glide.to) return glide.from;
    return glide.from * std::pow(glide.to / glide.from, progress);
}

/// A gentle low-pass filter. Its input less its output is a high-pass.
class OnePoleFilter {
public:
    explicit OnePoleFilter(float hertz) : pull_(1 - std::exp(-2 * pi * hertz * sample_seconds)) {}

    float low(float input) { return state_ += pull_ * (input - state_); }
    float high(float input) { return input - low(input); }

private:
    float pull_;
    float state_ = 0;
};

/// A state-variable filter in the trapezoidal form, which stays stable while it is swept.
class SweptFilter {
public:
    struct Bands {
        float low;
        float band;
    };

    void tune(float hertz, float resonance) {
        slope_ = std::tan(pi * std::min(hertz * sample_seconds, 0.45F));
        scale_ = 1 / (1 + slope_ * (slope_ + 1 / resonance));
    }

    Bands pass(float input) {
        const float band = scale_ * (band_ + slope_ * (input - low_));
        const float low = low_ + slope_ * band;
        band_ = 2 * band - band_;
        low_ = 2 * low - low_;
        return {low, band};
    }

private:
    float slope_ = 0;
    float scale_ = 0;
    float band_ = 0;
    float low_ = 0;
};

/// A sawtooth whose edge is rounded over two samples, or its high harmonics would alias.
class SawOscillator {
public:
    void tune(float hertz) { step_ = hertz * sample_seconds; }

    float next() {
        phase_ += step_;
        if (phase_ >= 1) phase_ -= 1;
        const float ramp = 2 * phase_ - 1;
        const float from_edge = std::min(phase_, 1 - phase_);
        if (from_edge >= step_) return ramp;
        const float nearness = 1 - from_edge / step_;
        return ramp - std::copysign(nearness * nearness, ramp);
    }

private:
    float step_ = 0;
    float phase_ = 0.5F;
};

/// The level of the loudest tenth of a second, weighted roughly as an ear hears a small
/// loudspeaker: bass counts for little and treble for more.
float heard_level(const std::vector<float>& sound) {
    OnePoleFilter bass(200);
    OnePoleFilter treble(2000);
    std::vector<float> window(samples_in(0.1F));
    std::size_t oldest = 0;
    float energy = 0;
    float most = 0;
    for (const float sample : sound) {
        float heard = bass.high(sample);
        heard += 0.8F * treble.high(heard);
        energy += heard * heard - window[oldest];
        window[oldest] = heard * heard;
        if (++oldest == window.size()) oldest = 0;
        most = std::max(most, energy);
    }
    return std::sqrt(most / static_cast<float>(window.size()));
}

}  // namespace

// The inaudible floor keeps the filters' tails out of denormal numbers, which are very slow.
Synth::Synth(float seconds, std::uint32_t seed)
    : mix_(samples_in(seconds), 1e-12F), random_(seed) {}

// The standard fixes what its generators give, but not what its distributions make of that.
float Synth::random() {
    return static_cast<float>(random_()) * (2 / static_cast<float>(std::minstd_rand::max())) - 1;
}

/// `next` gives each sample. The dearer `tune(progress, level)` runs only once in a short block.
template <class Tune, class Next>
void Synth::add_layer(const Envelope& envelope, Tune tune, Next next) {
    constexpr std::size_t block = 32;
    const float seconds = envelope.attack + envelope.hold + envelope.decay;
    const std::size_t first = samples_in(envelope.at);
    const std::size_t end = std::min(mix_.size(), first + samples_in(seconds));
    float gain = 0;
    for (std::size_t start = first; start < end; start += block) {
        const float elapsed = static_cast<float>(start + block - first) * sample_seconds;
        const float level = envelope_level(envelope, elapsed);
        tune(elapsed / seconds, level);
        const float step = (envelope.gain * level - gain) / block;
        for (float& sample : std::span(mix_).subspan(start, std::min(block, end - start))) {
            gain += step;
            sample += gain * next();
        }
    }
}

template <class Grain>
void Synth::scatter(const Shower& shower, Grain grain) {
    for (int i = 0; i < shower.count; ++i) {
        const float turn =
            (static_cast<float>(i) + 0.5F + 0.5F * random()) / static_cast<float>(shower.count);
        const float progress = turn * (0.4F + 0.6F * turn);
        const Envelope envelope{
            .at = shower.at + progress * shower.seconds,
            .gain = shower.gain * (1 - 0.85F * progress) * (0.7F + 0.3F * random()),
            .decay = shower.decay * (1 + 0.4F * random())};
        grain(envelope, hertz_along(shower.pitch, progress) * std::exp2(0.5F * random()));
    }
}

void Synth::tone(const Envelope& envelope, Glide pitch) {
    // A point that turns about the origin is far cheaper than a sine for each sample.
    float x = 1;
    float y = 0;
    float turn = 0;
    add_layer(
        envelope,
        [&](float progress, float) {
            if (turn != 0 && pitch.from == pitch.to) return;
            turn = 2 * std::sin(pi * hertz_along(pitch, progress) * sample_seconds);
        },
        [&] {
            x -= turn * y;
            return y += turn * x;
        });
}

void Synth::noise(const Envelope& envelope, Glide centre, float resonance, Flutter flutter) {
    // One filter alone lets so much past its skirts that every band would hiss.
    SweptFilter band;
    SweptFilter skirt;
    OnePoleFilter tremble(3 * flutter.rate);
    const float seconds = envelope.attack + envelope.hold + envelope.decay;
    float next_gust = 0;
    float gust = 1;
    float scale = 0;
    add_layer(
        envelope,
        [&](float progress, float) {
            const float hertz = hertz_along(centre, progress);
            band.tune(hertz, resonance);
            skirt.tune(2.5F * hertz, 0.7F);
            // Evens out the energy of narrow and wide bands, to about that of a tone.
            scale = 0.5F / std::sqrt(hertz * sample_seconds * resonance);
            if (flutter.depth > 0 && progress * seconds >= next_gust) {
                gust = 1 + flutter.depth * random();
                next_gust += (1 + 0.5F * random()) / flutter.rate;
            }
        },
        [&] {
            return scale * (1 + tremble.low(gust - 1)) * skirt.pass(band.pass(random()).band).low;
        });
}

void Synth::strike(const Envelope& envelope, float pitch, std::span<const Overtone> material) {
    for (const Overtone& overtone : material) {
        if (pitch * overtone.ratio > 14'000) continue;
        Envelope ring = envelope;
        ring.gain *= overtone.gain;
        ring.decay *= overtone.life;
        tone(ring, {pitch * overtone.ratio});
    }
}

// Karplus and Strong's string: a burst of noise goes round a loop that dulls it each time.
void Synth::pluck(const Envelope& envelope, float pitch) {
    // The dulling delays by half a sample, and an all-pass makes up the fraction, to be in tune.
    const float period = sample_rate / pitch - 0.5F;
    std::vector<float> loop(static_cast<std::size_t>(period - 0.1F));
    const auto length = static_cast<float>(loop.size());
    const float tuning = (1 - (period - length)) / (1 + (period - length));
    OnePoleFilter finger(4 * pitch);
    for (std::size_t i = 0; i < loop.size(); ++i) {
        // The string is drawn aside near one end, so the fundamental never rests on chance.
        const float along = static_cast<float>(i) / length;
        loop[i] = 2 * std::min(along / 0.15F, (1 - along) / 0.85F) + finger.low(random());
    }
    const float mean = std::accumulate(loop.begin(), loop.end(), 0.0F) / length;
    for (float& sample : loop) sample -= mean;

    std::size_t place = 0;
    // From anywhere else, the first time round would end in a click.
    float last = loop.back();
    float last_dulled = last;
    float last_tuned = last;
    add_layer(
        envelope, [](float, float) {},
        [&] {
            const float sample = loop[place];
            const float dulled = (sample + last) / 2;
            last_tuned = tuning * (dulled - last_tuned) + last_dulled;
            last_dulled = dulled;
            last = sample;
            loop[place] = last_tuned;
            if (++place == loop.size()) place = 0;
            return sample;
        });
}

void Synth::brass(const Envelope& envelope, float pitch, float brightness) {
    SawOscillator first;
    SawOscillator second;
    SweptFilter bore;
    const float seconds = envelope.attack + envelope.hold + envelope.decay;
    const float vibrato_rate = 5.2F + 0.5F * random();
    add_layer(
        envelope,
        [&](float progress, float level) {
            // Lips come up to a note from below, and vibrato grows as it is held.
            const float elapsed = progress * seconds;
            const float scoop = 0.04F * amplitude_left(std::min(elapsed / 0.15F, 2.0F));
            const float vibrato =
                0.005F * std::min(2 * elapsed, 1.0F) * std::sin(2 * pi * vibrato_rate * elapsed);
            first.tune(pitch * (0.999F - scoop + vibrato));
            second.tune(pitch * (1.003F - scoop - vibrato / 2));
            bore.tune(pitch * std::lerp(1.2F, brightness, level), 0.9F);
        },
        [&] { return bore.pass(0.7F * first.next() + 0.35F * second.next()).low; });
}

void Synth::growl(const Envelope& envelope, Glide pitch, Glide vowel) {
    SawOscillator throat;
    SawOscillator rattle;
    SweptFilter jaw;
    SweptFilter tongue;
    OnePoleFilter soften(2500);
    add_layer(
        envelope,
        [&](float progress, float level) {
            const float hertz = hertz_along(pitch, progress) * (0.75F + 0.25F * level);
            throat.tune(hertz * (1 + 0.1F * random()));
            rattle.tune(hertz * (0.27F + 0.1F * random()));
            const float opening = hertz_along(vowel, progress) * (0.6F + 0.4F * level);
            jaw.tune(opening, 3);
            tongue.tune(2.1F * opening, 4);
        },
        [&] {
            const float breath = 0.35F * random();
            const float voice = (throat.next() + breath) * (1 - 0.7F * rattle.next());
            const float mouth = jaw.pass(voice).band + 0.6F * tongue.pass(voice).band;
            return soften.low(2 * mouth / (1 + std::abs(mouth)));
        });
}

void Synth::crackle(const Shower& shower) {
    scatter(shower, [&](const Envelope& envelope, float pitch) { noise(envelope, {pitch}, 3); });
}

// A bubble's note rises as it nears the surface.
void Synth::bubbles(const Shower& shower) {
    scatter(shower, [&](Envelope envelope, float pitch) {
        envelope.attack = 0.004F;
        tone(envelope, {pitch, 2.4F * pitch});
    });
}

void Synth::tinkle(const Shower& shower, std::span<const Overtone> material) {
    scatter(shower,
            [&](const Envelope& envelope, float pitch) { strike(envelope, pitch, material); });
}

// Schroeder's design: echoes side by side, then all-passes in a row to smear them. The delays are
// primes, so that echoes seldom coincide.
void Synth::reverberate(float wet, float seconds) {
    std::vector<float> room(mix_.size());
    std::vector<float> line(mix_.size());
    for (const std::size_t delay : std::array{1087U, 1283U, 1447U, 1621U, 1811U, 2003U}) {
        const float feedback = amplitude_left(static_cast<float>(delay) * sample_seconds / seconds);
        OnePoleFilter walls(5000);
        line = mix_;
        for (std::size_t i = delay; i < line.size(); ++i) {
            const float echo = feedback * walls.low(line[i - delay]);
            line[i] += echo;
            room[i] += echo;
        }
    }
    for (const std::size_t delay : std::array{557U, 241U, 83U}) {
        for (std::size_t i = 0; i < line.size(); ++i) {
            const float delayed = i < delay ? 0 : line[i - delay];
            line[i] = room[i] + 0.6F * delayed;
            room[i] = delayed - 0.6F * line[i];
        }
    }
    for (std::size_t i = 0; i < mix_.size(); ++i) mix_[i] += 0.4F * wet * room[i];
}

Samples Synth::master(float decibels) const {
    std::vector<float> sound = mix_;
    OnePoleFilter offset(35);
    const float fade = 0.2F * static_cast<float>(sound.size());
    float peak = 0;
    for (std::size_t i = 0; i < sound.size(); ++i) {
        const float left = std::min(static_cast<float>(sound.size() - 1 - i) / fade, 1.0F);
        sound[i] = offset.high(sound[i]) * left * left * (3 - 2 * left);
        peak = std::max(peak, std::abs(sound[i]));
    }
    // The mixer adds sounds together and clips whatever passes full scale.
    constexpr float highest_peak = 0.45F;
    const float gain =
        32'767 * std::min(std::pow(10.0F, decibels / 20) / heard_level(sound), highest_peak / peak);
    Samples samples(sound.size());
    std::ranges::transform(sound, samples.begin(), [&](float sample) {
        return static_cast<std::int16_t>(gain * sample + std::copysign(0.5F, sample));
    });
    return samples;
}

void Synth::add_to_loop(Samples& loop, std::size_t start, float gain) const {
    OnePoleFilter offset(35);
    OnePoleFilter soften(4000);
    for (const float sample : mix_) {
        const float sum =
            static_cast<float>(loop[start]) + 32'767 * gain * soften.low(offset.high(sample));
        loop[start] = static_cast<std::int16_t>(
            std::clamp(sum + std::copysign(0.5F, sum), -32'767.F, 32'767.F));
        if (++start == loop.size()) start = 0;
    }
}

}  // namespace cardhall::ui
