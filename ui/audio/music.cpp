#include "ui/audio/music.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <vector>

#include "ui/audio/scores.hpp"
#include "ui/audio/timbres.hpp"

namespace cardhall::ui {
namespace {

/// Long enough for a passage's last notes, and the room, to fall silent.
constexpr float ringing_seconds = 8;
/// Under the game's sounds, and with room to add them.
constexpr float music_gain = 0.14F;

std::vector<std::string_view> parts_of(std::string_view text) {
    std::vector<std::string_view> parts;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = std::min(text.find(' ', at), text.size());
        parts.push_back(text.substr(at, end - at));
        at = end + 1;
    }
    return parts;
}

/// Open, with its root from G2 to F#3.
std::array<float, 5> notes_of_chord(std::string_view chord) {
    const float third = chord.ends_with('m') ? 15.F : chord.ends_with('s') ? 14.F : 16.F;
    float root = note_hertz(std::string(chord.substr(0, chord.find_first_of("ms"))) + '2');
    if (root < 95) root *= 2;
    std::array<float, 5> notes{0, 7, 12, third, 19};
    for (float& note : notes) note = root * std::exp2(note / 12);
    return notes;
}

/// Plays one passage.
class Players {
public:
    Players(const MusicScore& score, const MusicPassage& passage, std::uint32_t seed)
        : score_(score),
          passage_(passage),
          chords_(parts_of(passage.chords)),
          synth_(seconds() + ringing_seconds, seed) {}

    [[nodiscard]] float seconds() const { return bar() * static_cast<float>(chords_.size()); }

    const Synth& play() {
        float at = 0;
        for (const std::string_view chord : chords_) {
            accompany(notes_of_chord(chord), at);
            at += bar();
        }
        play_tune();
        synth_.reverberate(0.4F, 2.6F);
        return synth_;
    }

private:
    [[nodiscard]] float beat() const { return 60 / score_.beats_a_minute; }
    [[nodiscard]] float bar() const { return beat() * static_cast<float>(score_.beats_a_bar); }
    /// No two notes are played quite alike.
    float touch() { return 1 + 0.15F * synth_.random(); }

    void accompany(const std::array<float, 5>& notes, float at) {
        // Two voices a little apart on each note, which swell and ebb against each other.
        for (const float pitch : {notes[0], notes[2], notes[3], notes[4]}) {
            for (const float apart : {0.9985F, 1.0015F})
                synth_.tone({at, 0.075F * touch(), 0.4F * bar(), 0.45F * bar(), 2.6F},
                            {pitch * apart});
        }
        for (std::size_t i = 0; i < passage_.figure.size(); ++i) {
            if (passage_.figure[i] == '.') continue;
            const float late = 0.012F * (1 + synth_.random());
            synth_.pluck({at + late + beat() * static_cast<float>(i) / 2,
                          (i == 0 ? 0.5F : 0.36F) * touch(), 0.008F, 0, 4.5F},
                         notes.at(static_cast<std::size_t>(passage_.figure[i] - '0')));
        }
        if (!score_.has_drum) return;
        for (const float beats : {0.F, 0.4F, 2.F, 2.4F})
            synth_.strike({at + beats * beat(), 0.3F * touch(), 0.012F, 0, 0.6F}, 62,
                          drum_overtones);
    }

    void play_tune() {
        float at = 0;
        for (const std::string_view part : parts_of(passage_.tune)) {
            if (part == "|") continue;
            const std::size_t colon = part.find(':');
            const float length =
                beat() *
                static_cast<float>(colon == std::string_view::npos ? 1 : part.back() - '0');
            if (!part.starts_with('-')) play_note(note_hertz(part.substr(0, colon)), at, length);
            at += length;
        }
    }

    void play_note(float pitch, float at, float length) {
        if (passage_.lead == Lead::harp)
            return synth_.pluck({at, 0.62F * touch(), 0.006F, 0, 5}, pitch);
        if (passage_.lead == Lead::bells)
            return synth_.strike({at, 0.34F * touch(), 0.006F, 0, 3.6F}, pitch, chime_overtones);
        const float gain = 0.24F * touch();
        for (const Overtone& overtone : {Overtone{1, 1}, Overtone{2, 0.2F}, Overtone{3, 0.07F}})
            synth_.tone({at, gain * overtone.gain, 0.16F, length - 0.3F, 0.9F},
                        {pitch * overtone.ratio});
        synth_.noise({at, 0.05F * gain, 0.08F, 0, length}, {2 * pitch}, 6);
    }

    const MusicScore& score_;
    const MusicPassage& passage_;
    std::vector<std::string_view> chords_;
    Synth synth_;
};

}  // namespace

Samples compose(Piece piece, const std::stop_token& stop) {
    const MusicScore score = score_of(piece);
    const auto samples_of = [&](const MusicPassage& passage) {
        const auto beats = static_cast<float>(parts_of(passage.chords).size()) *
                           static_cast<float>(score.beats_a_bar);
        return static_cast<std::size_t>(beats * 60 / score.beats_a_minute * sample_rate);
    };
    std::size_t length = 0;
    for (const MusicPassage& passage : score.passages) length += samples_of(passage);
    Samples loop(length);
    std::size_t start = 0;
    for (const MusicPassage& passage : score.passages) {
        if (stop.stop_requested()) return {};
        Players(score, passage, static_cast<std::uint32_t>(start + 1))
            .play()
            .add_to_loop(loop, start, music_gain);
        start += samples_of(passage);
    }
    return loop;
}

}  // namespace cardhall::ui
