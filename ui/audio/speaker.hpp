#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>

#include "engine/core/art.hpp"
#include "ui/audio/music.hpp"
#include "ui/platform/clock.hpp"

namespace cardhall {
class Intercom;
}

namespace cardhall::ui {

/// Plays the game's sounds. With no audio device it plays on, silent. It is used from one thread,
/// and as SDL_mixer is global only one Speaker at a time should have the device.
class Speaker {
public:
    /// `none` neither touches SDL's audio nor synthesises: for tests and screenshots.
    enum class Output : std::uint8_t { device, none };

    /// Returns once the device is open. The sounds are made on another thread, the table's first.
    explicit Speaker(Output output);
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    /// From 0, which is silent, to 100, where it starts. Voices and sounds under way follow it.
    void set_volume(int percent);

    /// Skips a sound that is not made yet, and drops one that has only just been played, as when
    /// several cards are hit together. When every channel is busy the oldest sound gives way.
    void play(Sound sound, Time now);

    /// Fades to that piece, at so many percent of the volume.
    void play_music(Piece piece, int percent);
    /// What it was last asked for, whether or not that can be heard.
    [[nodiscard]] std::optional<Piece> music() const { return music_; }

    /// Mixes in what is heard on `intercom`, until it is given another, or null.
    void play_voices(const std::shared_ptr<Intercom>& intercom);

    /// When `play` last took this sound, whether or not it could be heard.
    [[nodiscard]] std::optional<Time> last_played(Sound sound) const;
    [[nodiscard]] bool is_open() const;
    /// Whether the device is open and every sound is made.
    [[nodiscard]] bool is_ready() const;

private:
    class Mixer;

    std::unique_ptr<Mixer> mixer_;
    std::optional<Piece> music_;
    std::array<std::optional<Time>, enum_count<Sound>> last_played_;
};

}  // namespace cardhall::ui
