#include "ui/audio/speaker.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <algorithm>
#include <atomic>
#include <thread>

#include "engine/room/intercom.hpp"
#include "ui/audio/music_player.hpp"
#include "ui/audio/sounds.hpp"

namespace cardhall::ui {
namespace {

constexpr Time shortest_sound_repeat{60};
constexpr int mixer_channels = 12;
/// 21 ms: in step with the picture, yet long enough not to run dry on a busy machine.
constexpr int mixer_buffer_samples = 1024;
static_assert(Intercom::sample_rate == sample_rate);

}  // namespace

class Speaker::Mixer {
public:
    /// Nothing if there is no device.
    static std::unique_ptr<Mixer> open() {
        auto mixer = std::make_unique<Mixer>();
        if (!mixer->lease_.is_open()) return nullptr;
        Mix_AllocateChannels(mixer_channels);
        Mix_HookMusic(fill_with_streams, mixer.get());
        mixer->maker_ = std::jthread(
            [self = mixer.get()](const std::stop_token& stop) { self->make_sounds(stop); });
        return mixer;
    }

    Mixer() = default;
    ~Mixer() {
        if (lease_.is_open()) Mix_HookMusic(nullptr, nullptr);
    }
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    void play(Sound sound) {
        Clip& clip = clips_[index_of(sound)];
        if (!clip.made) return;
        if (!clip.chunk) {
            const auto bytes = static_cast<Uint32>(std::span(clip.samples).size_bytes());
            clip.chunk.reset(
                Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(clip.samples.data()), bytes));
            if (!clip.chunk) return;
        }
        const int channel = free_or_oldest_channel();
        Mix_PlayChannel(channel, clip.chunk.get(), 0);
        turns_[static_cast<std::size_t>(channel)] = ++plays_;
    }

    void set_volume(int volume) {
        Mix_Volume(-1, volume);
        voice_volume_ = volume;
    }

    void play_music(Piece piece, float gain) {
        music_.play(piece, gain * static_cast<float>(voice_volume_) / MIX_MAX_VOLUME);
    }

    void play_voices(const std::shared_ptr<Intercom>& intercom) {
        if (intercom == intercom_) return;
        Mix_HookMusic(nullptr, nullptr);  // waits for a call that is under way
        intercom_ = intercom;
        Mix_HookMusic(fill_with_streams, this);
    }

    [[nodiscard]] bool is_ready() const {
        return std::ranges::all_of(clips_, [](const Clip& clip) { return clip.made.load(); });
    }

private:
    /// SDL's audio and the mixer's device, for as long as this lives.
    class AudioLease {
    public:
        // No changes of format are allowed, so SDL converts for a device that wants another.
        AudioLease()
            : started_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0),
              open_(started_ && Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, 1,
                                                    mixer_buffer_samples, nullptr, 0) == 0) {}
        ~AudioLease() {
            if (open_) {
                Mix_CloseAudio();
                Mix_Quit();
            }
            if (started_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
        }
        AudioLease(const AudioLease&) = delete;
        AudioLease& operator=(const AudioLease&) = delete;

        [[nodiscard]] bool is_open() const { return open_; }

    private:
        bool started_;
        bool open_;
    };

    /// Also stops the channels that are playing the chunk.
    struct MixChunkCloser {
        void operator()(Mix_Chunk* chunk) const { Mix_FreeChunk(chunk); }
    };

    /// `samples` belongs to the making thread until `made` is set. The chunk only points at them.
    struct Clip {
        Samples samples;
        std::atomic<bool> made = false;
        std::unique_ptr<Mix_Chunk, MixChunkCloser> chunk;
    };

    /// Voices and music, to which SDL_mixer adds the sounds. It is given silence.
    static void fill_with_streams(void* mixer, Uint8* bytes, int size) {
        auto& self = *static_cast<Mixer*>(mixer);
        const std::span samples(reinterpret_cast<std::int16_t*>(bytes),
                                static_cast<std::size_t>(size) / sizeof(std::int16_t));
        if (self.intercom_) self.intercom_->listen(samples);
        const int volume = self.voice_volume_;
        for (std::int16_t& sample : samples)
            sample = static_cast<std::int16_t>(sample * volume / MIX_MAX_VOLUME);
        self.music_.mix_into(samples);
    }

    void make_sounds(const std::stop_token& stop) {
        // The table's sounds are wanted from the first menu on, and cards' only in a game.
        auto order = enum_values<Sound>;
        std::ranges::rotate(order, std::ranges::find(order, Sound::click));
        for (const Sound sound : order) {
            if (stop.stop_requested()) return;
            Clip& clip = clips_[index_of(sound)];
            clip.samples = synthesise(sound);
            clip.made = true;
        }
    }

    // Mix_GroupOldest counts in milliseconds, so it cannot order the sounds of one frame.
    [[nodiscard]] int free_or_oldest_channel() const {
        const int idle = Mix_GroupAvailable(-1);
        if (idle >= 0) return idle;
        return static_cast<int>(std::ranges::min_element(turns_) - turns_.begin());
    }

    // Destroyed from the last up: the thread stops, then the clips, and then the device closes.
    AudioLease lease_;
    std::array<Clip, enum_count<Sound>> clips_;
    /// For each channel, what `plays_` was when its sound began.
    std::array<std::uint64_t, mixer_channels> turns_{};
    std::uint64_t plays_ = 0;
    std::shared_ptr<Intercom> intercom_;
    std::atomic<int> voice_volume_ = MIX_MAX_VOLUME;
    MusicPlayer music_;
    std::jthread maker_;
};

Speaker::Speaker(Output output) : mixer_(output == Output::device ? Mixer::open() : nullptr) {}

Speaker::~Speaker() = default;

void Speaker::set_volume(int percent) {
    if (!mixer_) return;
    // The square is near to how loudness is heard. It is rounded up, so that only 0 is silent.
    const int level = std::clamp(percent, 0, 100);
    mixer_->set_volume((MIX_MAX_VOLUME * level * level + 9'999) / 10'000);
}

void Speaker::play_music(Piece piece, int percent) {
    music_ = piece;
    if (mixer_) mixer_->play_music(piece, static_cast<float>(percent * percent) / 10'000);
}

void Speaker::play_voices(const std::shared_ptr<Intercom>& intercom) {
    if (mixer_) mixer_->play_voices(intercom);
}

void Speaker::play(Sound sound, Time now) {
    std::optional<Time>& last = last_played_[index_of(sound)];
    if (last && std::chrono::abs(now - *last) < shortest_sound_repeat) return;
    last = now;
    if (mixer_) mixer_->play(sound);
}

std::optional<Time> Speaker::last_played(Sound sound) const {
    return last_played_[index_of(sound)];
}

bool Speaker::is_open() const {
    return mixer_ != nullptr;
}

bool Speaker::is_ready() const {
    return mixer_ && mixer_->is_ready();
}

}  // namespace cardhall::ui
