#pragma once

#include <functional>
#include <memory>
#include <string>

#include "engine/room/intercom.hpp"

namespace cardhall::net {

/// A voice packet is a sequence number, a byte of flags and 20 ms of Opus, and never longer than
/// this.
inline constexpr std::size_t max_voice_bytes = 400;

/// Turns one person's speech into packets, and the others' packets into sound. It knows no socket:
/// the network thread carries the packets, which may be lost, late, repeated or nonsense.
class OpusIntercom final : public Intercom {
public:
    OpusIntercom();
    ~OpusIntercom() override;

    /// `wake` is called, on the speaking thread, when there is a packet to take. Once this has
    /// returned, the one that it replaces is not called again.
    void on_packet(std::function<void()> wake);
    [[nodiscard]] std::vector<std::string> take_packets();
    void hear(PersonId speaker, std::string_view packet);

    void speak(std::span<const std::int16_t> samples) override;
    void stop_speaking() override;
    void listen(std::span<std::int16_t> samples) override;
    void mute(PersonId person, bool is_muted) override;
    std::vector<PersonId> speakers() const override;

private:
    struct Parts;

    std::unique_ptr<Parts> parts_;
};

}  // namespace cardhall::net
