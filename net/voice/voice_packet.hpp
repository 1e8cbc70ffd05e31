#pragma once

// A packet is a frame's number (two bytes, the low one first), a byte of flags and 20 ms of Opus.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/room/intercom.hpp"

namespace cardhall::net {

inline constexpr int voice_frame_samples = Intercom::sample_rate / 50;
inline constexpr std::size_t voice_header_bytes = 3;

struct VoiceFrame {
    std::uint16_t number = 0;  ///< wraps round
    bool is_last = false;      ///< the key went up, so what follows is silence and not loss
    std::string opus;
};

[[nodiscard]] std::string write_voice(const VoiceFrame& frame);
/// Nothing unless it holds exactly one frame's worth of sound.
[[nodiscard]] std::optional<VoiceFrame> read_voice(std::string_view packet);

}  // namespace cardhall::net
