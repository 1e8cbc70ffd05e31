#include "ui/audio/microphone.hpp"

#include <SDL.h>

namespace cardhall::ui {
namespace {

/// How often an open device is asked whether it is still there.
constexpr Time microphone_check{200};

class CaptureDevice {
public:
    CaptureDevice(SDL_AudioCallback callback, void* owner) {
        // No changes of format are allowed, so SDL converts for a device that gives another.
        const SDL_AudioSpec wanted{.freq = Intercom::sample_rate,
                                   .format = AUDIO_S16SYS,
                                   .channels = 1,
                                   .samples = Intercom::sample_rate / 100,
                                   .callback = callback,
                                   .userdata = owner};
        id_ = SDL_OpenAudioDevice(nullptr, SDL_TRUE, &wanted, nullptr, 0);
        if (id_ != 0) SDL_PauseAudioDevice(id_, 0);
    }
    ~CaptureDevice() {
        if (id_ != 0) SDL_CloseAudioDevice(id_);
    }
    CaptureDevice(const CaptureDevice&) = delete;
    CaptureDevice& operator=(const CaptureDevice&) = delete;

    [[nodiscard]] bool works() const {
        return id_ != 0 && SDL_GetAudioDeviceStatus(id_) == SDL_AUDIO_PLAYING;
    }

private:
    SDL_AudioDeviceID id_ = 0;
};

}  // namespace

Microphone::~Microphone() {
    speak_to(nullptr);
    thread_.reset();
    if (has_audio_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Microphone::speak_to(std::shared_ptr<Intercom> listener) {
    const std::scoped_lock lock(mutex_);
    if (listener == listener_) return;
    if (listener_) listener_->stop_speaking();
    listener_ = std::move(listener);
    // SDL's subsystems belong to the main thread. With a speaker open, this only counts a user.
    if (listener_ && !has_audio_ && output_ == Speaker::Output::device) {
        has_audio_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
        if (has_audio_)
            thread_.emplace([this](const std::stop_token& stop) { run(stop); }, [this] { wake(); });
    }
    if (state_ != State::open) state_ = listener_ && !has_audio_ ? State::missing : State::closed;
    changed_.notify_one();
}

Microphone::State Microphone::state() const {
    const std::scoped_lock lock(mutex_);
    return state_;
}

void Microphone::run(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (!stop.stop_requested()) {
        if (listener_ && state_ == State::closed)
            record(lock);
        else
            changed_.wait(lock);
    }
    SDL_TLSCleanup();  // SDL frees its last error by itself only in threads that it started
}

void Microphone::wake() {
    const std::scoped_lock lock(mutex_);
    changed_.notify_one();
}

// The lock is let go around the device's slow calls. Closing also waits for `on_samples`.
void Microphone::record(std::unique_lock<std::mutex>& lock) {
    lock.unlock();
    std::optional<CaptureDevice> device(std::in_place, on_samples, this);
    lock.lock();
    while (listener_ && device->works()) {
        state_ = State::open;
        changed_.wait_for(lock, microphone_check, [this] { return !listener_; });
    }
    const bool has_failed = !device->works();
    lock.unlock();
    device.reset();
    lock.lock();
    state_ = has_failed ? State::missing : State::closed;
}

void Microphone::on_samples(void* microphone, std::uint8_t* bytes, int size) {
    auto& self = *static_cast<Microphone*>(microphone);
    const std::scoped_lock lock(self.mutex_);
    if (!self.listener_) return;
    self.listener_->speak({reinterpret_cast<const std::int16_t*>(bytes),
                           static_cast<std::size_t>(size) / sizeof(std::int16_t)});
}

}  // namespace cardhall::ui
