#include "net/voice/jitter_buffer.hpp"

#include <cstdlib>
#include <utility>

namespace cardhall::net {
namespace {

/// A number further than this from the expected one is from a speaker who has started afresh.
constexpr int widest_frame_jump = 100;
constexpr std::size_t steps_before_catching_up = 25;

}  // namespace

void JitterBuffer::add(VoiceFrame frame) {
    int place = first_ ? static_cast<std::int16_t>(frame.number - *first_) : 0;
    const bool ends_outage = is_idle() && place >= int{usual_delay};
    if (!first_ || ends_outage || std::abs(place) > widest_frame_jump) {
        *this = {};
        first_ = frame.number;
        place = 0;
    }
    if (place < 0) {
        const auto lacking = static_cast<std::size_t>(-place);
        if (has_played_ || slots_.size() + lacking > longest_delay) return;
        slots_.insert(slots_.begin(), lacking, std::nullopt);
        first_ = frame.number;
        place = 0;
    }
    const auto index = static_cast<std::size_t>(place);
    if (index >= slots_.size()) slots_.resize(index + 1);
    if (!slots_[index]) slots_[index] = std::move(frame);
    while (slots_.size() > longest_delay) drop_first();
}

JitterBuffer::Step JitterBuffer::next() {
    if (!is_playing_) {
        if (slots_.empty() || (++waited_ <= usual_delay && slots_.size() <= usual_delay)) return {};
        while (!slots_.front()) drop_first();
        has_played_ = is_playing_ = true;
        waited_ = guessed_ = behind_ = 0;
    }
    // The frame may only be late, so its turn is kept for it.
    if (slots_.empty()) {
        is_playing_ = ++guessed_ <= longest_guess;
        return {is_playing_ ? Step::Kind::guess : Step::Kind::silence};
    }
    catch_up();
    std::optional<VoiceFrame> frame = std::move(slots_.front());
    drop_first();
    if (frame) {
        is_playing_ = !frame->is_last;
        return {Step::Kind::play, std::move(frame->opus)};
    }
    if (slots_.front()) return {Step::Kind::recover, slots_.front()->opus};
    return {Step::Kind::guess};
}

void JitterBuffer::drop_first() {
    slots_.erase(slots_.begin());
    ++*first_;
}

void JitterBuffer::catch_up() {
    // Lost frames that have been guessed at already.
    for (std::size_t left = std::exchange(guessed_, 0); left > 0 && !slots_.front(); --left)
        drop_first();
    behind_ = slots_.size() > usual_delay + 2 ? behind_ + 1 : 0;
    if (behind_ < steps_before_catching_up) return;
    drop_first();
    behind_ = 0;
}

}  // namespace cardhall::net
