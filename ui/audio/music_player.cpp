#include "ui/audio/music_player.hpp"

#include <algorithm>
#include <cmath>

namespace cardhall::ui {
namespace {

/// Of the way to its wanted gain, for each sample: nine tenths of it in a second and a half.
constexpr float fade_pull = 1.5F / sample_rate;
constexpr float unheard_gain = 1e-4F;

}  // namespace

void MusicPlayer::play(Piece piece, float gain) {
    for (const Piece one : enum_values<Piece>)
        tracks_.at(index_of(one)).wanted_gain = one == piece ? gain : 0;
    Track& track = tracks_.at(index_of(piece));
    if (gain <= 0 || track.composer.joinable()) return;
    track.composer = std::jthread([&track, piece](const std::stop_token& stop) {
        track.samples = compose(piece, stop);
        track.is_made = !track.samples.empty();
    });
}

void MusicPlayer::mix_into(std::span<std::int16_t> samples) {
    for (Track& track : tracks_) {
        const float wanted = track.wanted_gain;
        if (!track.is_made || std::max(wanted, track.gain) < unheard_gain) continue;
        for (std::int16_t& sample : samples) {
            track.gain += fade_pull * (wanted - track.gain);
            const float sum = static_cast<float>(sample) +
                              track.gain * static_cast<float>(track.samples[track.next]);
            sample = static_cast<std::int16_t>(std::clamp(sum, -32'767.F, 32'767.F));
            if (++track.next == track.samples.size()) track.next = 0;
        }
    }
}

}  // namespace cardhall::ui
