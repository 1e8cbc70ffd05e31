#pragma once

#include <condition_variable>
#include <mutex>
#include <optional>

#include "engine/core/worker.hpp"
#include "engine/room/intercom.hpp"
#include "ui/audio/speaker.hpp"

namespace cardhall::ui {

/// The system's microphone, whose device is open only while someone is being spoken to. Opening
/// and closing can take a good part of a second, so they happen on a thread of its own.
class Microphone {
public:
    enum class State : std::uint8_t {
        closed,  ///< or not open yet
        open,
        missing,  ///< it would not open, or was pulled out; the next remark tries again
    };

    /// With `none` it is always missing.
    explicit Microphone(Speaker::Output output) : output_(output) {}
    ~Microphone();
    Microphone(const Microphone&) = delete;
    Microphone& operator=(const Microphone&) = delete;

    /// Null closes the device. Either way, the last listener gets no sample after this returns.
    void speak_to(std::shared_ptr<Intercom> listener);
    [[nodiscard]] State state() const;

private:
    void run(const std::stop_token& stop);
    void record(std::unique_lock<std::mutex>& lock);
    void wake();
    static void on_samples(void* microphone, std::uint8_t* bytes, int size);

    Speaker::Output output_;
    bool has_audio_ = false;
    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::shared_ptr<Intercom> listener_;
    State state_ = State::closed;
    std::optional<Worker> thread_;
};

}  // namespace cardhall::ui
