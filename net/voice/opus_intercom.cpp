#include "net/voice/opus_intercom.hpp"

#include <opus.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <map>
#include <mutex>
#include <set>
#include <utility>

#include "engine/core/random.hpp"
#include "net/voice/jitter_buffer.hpp"

namespace cardhall::net {
namespace {

using VoiceClock = std::chrono::steady_clock;

constexpr std::size_t most_voices_mixed = 4;
/// Half a second. If nobody takes them, the oldest go.
constexpr std::size_t most_unsent_frames = 25;
constexpr opus_int32 voice_bits_a_second = 32'000;
/// Opus then puts a rough copy of each frame in the next.
constexpr opus_int32 expected_loss_percent = 10;
/// Of 10. The encoder runs in the microphone's callback, and more is hardly heard.
constexpr opus_int32 encoder_effort = 5;
/// For how long after a packet someone counts as speaking.
constexpr std::chrono::milliseconds speaking_moment{400};
/// What nobody has listened to by then is not played.
constexpr std::chrono::seconds voice_lifetime{2};

}  // namespace

struct OpusCloser {
    void operator()(OpusEncoder* encoder) const { opus_encoder_destroy(encoder); }
    void operator()(OpusDecoder* decoder) const { opus_decoder_destroy(decoder); }
};

/// Cuts the microphone's samples into frames, and encodes them.
class OutgoingVoice {
public:
    OutgoingVoice() {
        if (!encoder_) return;
        opus_encoder_ctl(encoder_.get(), OPUS_SET_BITRATE_REQUEST, voice_bits_a_second);
        opus_encoder_ctl(encoder_.get(), OPUS_SET_COMPLEXITY_REQUEST, encoder_effort);
        opus_encoder_ctl(encoder_.get(), OPUS_SET_INBAND_FEC_REQUEST, opus_int32{1});
        opus_encoder_ctl(encoder_.get(), OPUS_SET_PACKET_LOSS_PERC_REQUEST, expected_loss_percent);
    }

    /// This and `finish` return whether they made a packet.
    bool add(std::span<const std::int16_t> samples) {
        if (!encoder_) return false;
        bool has_made = false;
        for (const std::int16_t sample : samples) {
            is_speaking_ = true;
            frame_[filled_++] = sample;
            if (filled_ == frame_.size()) has_made = encode(false) || has_made;
        }
        return has_made;
    }

    bool finish() {
        if (!std::exchange(is_speaking_, false)) return false;
        std::ranges::fill(std::span(frame_).subspan(filled_), std::int16_t{0});
        const bool has_made = encode(true);
        // Or the end of this utterance would be heard at the start of the next.
        opus_encoder_ctl(encoder_.get(), OPUS_RESET_STATE);
        return has_made;
    }

    std::vector<std::string> take() { return std::exchange(packets_, {}); }

private:
    bool encode(bool is_last) {
        filled_ = 0;
        std::array<std::uint8_t, max_voice_bytes - voice_header_bytes> opus{};
        const opus_int32 size = opus_encode(encoder_.get(), frame_.data(), voice_frame_samples,
                                            opus.data(), opus_int32{opus.size()});
        if (size <= 0) return false;
        if (packets_.size() == most_unsent_frames) packets_.erase(packets_.begin());
        packets_.push_back(write_voice({number_++, is_last, {opus.begin(), opus.begin() + size}}));
        return true;
    }

    std::unique_ptr<OpusEncoder, OpusCloser> encoder_{
        opus_encoder_create(Intercom::sample_rate, 1, OPUS_APPLICATION_VOIP, nullptr)};
    std::array<std::int16_t, voice_frame_samples> frame_{};
    std::size_t filled_ = 0;
    bool is_speaking_ = false;
    /// It starts anywhere, so that frames after a restart are not taken for repeats.
    std::uint16_t number_ = static_cast<std::uint16_t>(RandomStream(RandomKey::fresh()).next());
    std::vector<std::string> packets_;
};

using VoiceSamples = std::array<float, voice_frame_samples>;

struct IncomingVoice {
    void add_next_frame(VoiceSamples& sum) {
        using Kind = JitterBuffer::Step::Kind;
        const JitterBuffer::Step step = buffer.next();
        if (step.kind == Kind::silence || !decoder) return;
        const auto* opus = step.kind == Kind::guess
                               ? nullptr
                               : reinterpret_cast<const std::uint8_t*>(step.opus.data());
        VoiceSamples samples{};
        const int count = opus_decode_float(
            decoder.get(), opus, static_cast<opus_int32>(step.opus.size()), samples.data(),
            voice_frame_samples, step.kind == Kind::recover ? 1 : 0);
        if (count != voice_frame_samples) return;
        // A made-up packet can decode to any number at all.
        for (std::size_t i = 0; i < sum.size(); ++i)
            sum[i] += std::isnan(samples[i]) ? 0 : std::clamp(samples[i], -1.0F, 1.0F);
    }

    std::unique_ptr<OpusDecoder, OpusCloser> decoder{
        opus_decoder_create(Intercom::sample_rate, 1, nullptr)};
    JitterBuffer buffer;
    VoiceClock::time_point heard;
};

/// The voices that are being heard, and their sum.
class VoiceMix {
public:
    void add(PersonId speaker, VoiceFrame frame, VoiceClock::time_point now) {
        if (muted_.contains(speaker)) return;
        forget_stale(now);
        if (!voices_.contains(speaker) && voices_.size() == most_voices_mixed) {
            const auto done = std::ranges::find_if(voices_, [&](const auto& entry) {
                return entry.second.buffer.is_idle() || now - entry.second.heard > speaking_moment;
            });
            if (done == voices_.end()) return;
            voices_.erase(done);
        }
        IncomingVoice& voice = voices_[speaker];
        voice.buffer.add(std::move(frame));
        voice.heard = now;
    }

    void fill(std::span<std::int16_t> samples, VoiceClock::time_point now) {
        forget_stale(now);
        for (std::int16_t& sample : samples) {
            if (played_ == sum_.size()) mix_next_frame();
            sample = static_cast<std::int16_t>(sum_[played_++] * INT16_MAX);
        }
    }

    void mute(PersonId person, bool is_muted) {
        if (is_muted) {
            muted_.insert(person);
            voices_.erase(person);
        } else {
            muted_.erase(person);
        }
    }

    [[nodiscard]] std::vector<PersonId> speakers(VoiceClock::time_point now) const {
        std::vector<PersonId> speakers;
        for (const auto& [person, voice] : voices_) {
            if (now - voice.heard <= speaking_moment) speakers.push_back(person);
        }
        return speakers;
    }

private:
    void forget_stale(VoiceClock::time_point now) {
        std::erase_if(voices_,
                      [&](const auto& entry) { return now - entry.second.heard > voice_lifetime; });
    }

    void mix_next_frame() {
        sum_.fill(0);
        played_ = 0;
        for (auto& [person, voice] : voices_) voice.add_next_frame(sum_);
        opus_pcm_soft_clip(sum_.data(), voice_frame_samples, 1, &clip_memory_);
    }

    std::map<PersonId, IncomingVoice> voices_;
    std::set<PersonId> muted_;
    VoiceSamples sum_{};
    std::size_t played_ = voice_frame_samples;
    float clip_memory_ = 0;
};

/// Each has a lock of its own, so that playing never waits for the encoder.
struct OpusIntercom::Parts {
    void send(const auto& make_packets) {
        {
            const std::scoped_lock lock(outgoing_mutex);
            if (!make_packets()) return;
        }
        const std::scoped_lock lock(wake_mutex);
        if (wake) wake();
    }

    std::mutex outgoing_mutex;
    OutgoingVoice outgoing;
    std::mutex wake_mutex;
    std::function<void()> wake;
    std::mutex mix_mutex;
    VoiceMix mix;
};

OpusIntercom::OpusIntercom() : parts_(std::make_unique<Parts>()) {}

OpusIntercom::~OpusIntercom() = default;

void OpusIntercom::on_packet(std::function<void()> wake) {
    const std::scoped_lock lock(parts_->wake_mutex);
    parts_->wake = std::move(wake);
}

std::vector<std::string> OpusIntercom::take_packets() {
    const std::scoped_lock lock(parts_->outgoing_mutex);
    return parts_->outgoing.take();
}

void OpusIntercom::hear(PersonId speaker, std::string_view packet) {
    std::optional<VoiceFrame> frame = read_voice(packet);
    if (!frame) return;
    const std::scoped_lock lock(parts_->mix_mutex);
    parts_->mix.add(speaker, std::move(*frame), VoiceClock::now());
}

void OpusIntercom::speak(std::span<const std::int16_t> samples) {
    parts_->send([&] { return parts_->outgoing.add(samples); });
}

void OpusIntercom::stop_speaking() {
    parts_->send([&] { return parts_->outgoing.finish(); });
}

void OpusIntercom::listen(std::span<std::int16_t> samples) {
    const std::scoped_lock lock(parts_->mix_mutex);
    parts_->mix.fill(samples, VoiceClock::now());
}

void OpusIntercom::mute(PersonId person, bool is_muted) {
    const std::scoped_lock lock(parts_->mix_mutex);
    parts_->mix.mute(person, is_muted);
}

std::vector<PersonId> OpusIntercom::speakers() const {
    const std::scoped_lock lock(parts_->mix_mutex);
    return parts_->mix.speakers(VoiceClock::now());
}

}  // namespace cardhall::net
