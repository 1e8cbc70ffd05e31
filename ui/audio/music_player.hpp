#pragma once

#include <array>
#include <atomic>
#include <span>
#include <thread>

#include "ui/audio/music.hpp"

namespace cardhall::ui {

/// Loops one piece at a time, and fades from one to the next. One thread tells it what to play, and
/// another may take its samples.
class MusicPlayer {
public:
    /// `gain` runs from 0 to 1. A piece is composed on another thread when it is first to be heard.
    void play(Piece piece, float gain);
    /// Adds what comes next. A piece that has faded out goes on later from where it was.
    void mix_into(std::span<std::int16_t> samples);
    [[nodiscard]] bool has_composed(Piece piece) const {
        return tracks_.at(index_of(piece)).is_made;
    }

private:
    struct Track {
        Samples samples;  ///< the composer's, until it `is_made`
        std::atomic<bool> is_made = false;
        std::atomic<float> wanted_gain = 0;
        float gain = 0;
        std::size_t next = 0;
        std::jthread composer;  // last, so that it stops first
    };

    std::array<Track, enum_count<Piece>> tracks_;
};

}  // namespace cardhall::ui
