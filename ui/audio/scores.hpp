#pragma once

#include <span>
#include <string_view>

#include "ui/audio/music.hpp"

namespace cardhall::ui {

enum class Lead : std::uint8_t { flute, bells, harp };

/// Some bars with one texture. Each of its texts has spaces between its parts.
struct MusicPassage {
    /// One a bar: a note, and then `m` for minor or `s` for a second in place of the third.
    std::string_view chords;
    /// What the harp plays in each bar, by half beats: a note of the chord from 0, the lowest, to
    /// 4, or `.` for none.
    std::string_view figure;
    /// Notes or `-` for rests, each with its beats after a colon if they are not one. `|` ends a
    /// bar.
    std::string_view tune;
    Lead lead = Lead::flute;
};

struct MusicScore {
    float beats_a_minute = 60;
    int beats_a_bar = 4;
    bool has_drum = false;
    std::span<const MusicPassage> passages;
};

[[nodiscard]] MusicScore score_of(Piece piece);

}  // namespace cardhall::ui
