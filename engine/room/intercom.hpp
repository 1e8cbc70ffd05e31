#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/room/person.hpp"

namespace cardhall {

/// Speech between those at the same table, or at none, as 16-bit mono samples. Any thread may use
/// it, an audio callback too.
class Intercom {
public:
    static constexpr int sample_rate = 48'000;

    Intercom() = default;
    Intercom(const Intercom&) = delete;
    Intercom& operator=(const Intercom&) = delete;
    virtual ~Intercom() = default;

    /// Any number of samples from the microphone.
    virtual void speak(std::span<const std::int16_t> samples) = 0;
    /// The key is up: sends the last, partial frame.
    virtual void stop_speaking() = 0;
    /// Fills `samples` with the others' voices, or with silence.
    virtual void listen(std::span<std::int16_t> samples) = 0;
    virtual void mute(PersonId person, bool is_muted) = 0;
    /// Those who were heard in the last moment.
    [[nodiscard]] virtual std::vector<PersonId> speakers() const = 0;
};

}  // namespace cardhall
