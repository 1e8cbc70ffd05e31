#include "net/voice/voice_packet.hpp"

#include <opus.h>

#include "net/voice/opus_intercom.hpp"

namespace cardhall::net {
namespace {

constexpr std::uint8_t last_frame_flag = 1;

}  // namespace

std::string write_voice(const VoiceFrame& frame) {
    return std::string{static_cast<char>(frame.number), static_cast<char>(frame.number >> 8),
                       static_cast<char>(frame.is_last ? last_frame_flag : 0)} +
           frame.opus;
}

std::optional<VoiceFrame> read_voice(std::string_view packet) {
    if (packet.size() <= voice_header_bytes || packet.size() > max_voice_bytes) return std::nullopt;
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(packet.data());
    const std::string_view opus = packet.substr(voice_header_bytes);
    const int samples = opus_packet_get_nb_samples(
        bytes + voice_header_bytes, static_cast<opus_int32>(opus.size()), Intercom::sample_rate);
    if (samples != voice_frame_samples) return std::nullopt;
    return VoiceFrame{static_cast<std::uint16_t>(bytes[0] | bytes[1] << 8),
                      (bytes[2] & last_frame_flag) != 0, std::string(opus)};
}

}  // namespace cardhall::net
