#pragma once

#include <vector>

#include "net/voice/voice_packet.hpp"

namespace cardhall::net {

/// Puts one speaker's frames back in order, and gives one for each 20 ms that is played. It starts
/// a little late, falls further behind only when frames do, and catches up when they are on time.
class JitterBuffer {
public:
    /// These count frames.
    static constexpr std::size_t usual_delay = 3;
    static constexpr std::size_t longest_delay = 10;
    static constexpr std::size_t longest_guess = 5;

    struct Step {
        enum class Kind : std::uint8_t {
            silence,
            play,
            recover,  ///< the frame is lost, and `opus` is the next, which has a rough copy of it
            guess,
        };
        Kind kind = Kind::silence;
        std::string opus;
    };

    void add(VoiceFrame frame);
    [[nodiscard]] Step next();
    /// Whether it has nothing more to play.
    [[nodiscard]] bool is_idle() const { return !is_playing_ && slots_.empty(); }

private:
    void drop_first();
    void catch_up();

    std::vector<std::optional<VoiceFrame>> slots_;  ///< the last is never empty
    std::optional<std::uint16_t> first_;            ///< the number of the first slot
    bool has_played_ = false;  ///< since the numbering began, so an earlier frame is too late
    bool is_playing_ = false;
    std::size_t waited_ = 0;   ///< steps since the first frame of an utterance came
    std::size_t guessed_ = 0;  ///< steps for which there was no slot
    std::size_t behind_ = 0;   ///< steps in a row with more waiting than there need be
};

}  // namespace cardhall::net
