#include "ui/screens/match/turn_clock.hpp"

#include <fmt/format.h>

namespace cardhall::ui {
namespace {

constexpr Millis longest_countdown = std::chrono::hours(1);
constexpr Size fuse_size{136, 22};

int in_seconds(Millis time) {
    return static_cast<int>(std::chrono::ceil<std::chrono::seconds>(time).count());
}

Paint fuse_paint(const TurnClock::Face& face) {
    if (!face.is_running) return {rgb(0x667088), rgb(0x3c4458)};
    if (face.is_urgent()) return {rgb(0xff6a54), rgb(0xb81c14)};
    if (face.seconds * 3 <= face.whole_seconds) return {rgb(0xf0a838), rgb(0xa86410)};
    return {rgb(0x48b868), rgb(0x1c7038)};
}

}  // namespace

Millis TurnClock::Heard::left(Time now) const {
    return countdown.is_running ? std::max<Millis>(countdown.left - (now - at), Millis(0))
                                : countdown.left;
}

void TurnClock::take(const Countdown& countdown, Time now) {
    latest_ = {countdown, now};
    Countdown& taken = latest_.countdown;
    taken.whole = std::clamp(taken.whole, Millis(1), longest_countdown);
    taken.left = std::clamp(taken.left, Millis(0), taken.whole);
}

bool TurnClock::tick(Time now) {
    const Countdown& shown = shown_.countdown;
    const bool is_response = latest_.countdown.whole < shown.whole;
    const bool is_current =
        !shown.seat || now - latest_.at >= hesitation + (is_response ? fuse_ : Time(0)) ||
        (shown.seat == latest_.countdown.seat && shown.whole == latest_.countdown.whole);
    if (is_current) shown_ = latest_;
    if (!is_current) return false;

    std::optional<Face> face;
    if (shown.seat)
        face = Face{*shown.seat, in_seconds(shown_.left(now)), in_seconds(shown.whole),
                    shown.is_running};
    if (std::exchange(face_, face) == face) return false;
    if (is_alarming() && face_->seconds > 0) drawing_.speaker.play(Sound::timer, now);
    return true;
}

void TurnClock::draw_fuse(Point centre) const {
    if (!face_) return;
    Canvas& canvas = drawing_.canvas;
    const Rect fuse = Rect::around(centre, fuse_size);
    const float radius = fuse.height / 2;
    canvas.glow(fuse, radius, 8, face_->is_urgent() ? colours::bad : colours::black.faded(0.7F));
    canvas.fill(fuse, radius, colours::night);
    Rect unburnt = fuse;
    unburnt.width *= static_cast<float>(face_->seconds) / static_cast<float>(face_->whole_seconds);
    canvas.clipped(unburnt, [&] { canvas.fill(fuse, radius, fuse_paint(*face_)); });
    canvas.stroke(fuse, radius, 1.5F, face_->is_urgent() ? rgb(0xffd0c4) : colours::gold);
    const std::string time = fmt::format("{}:{:02}", face_->seconds / 60, face_->seconds % 60);
    canvas.text(
        face_->is_running ? time : drawing_.catalogue.say("seats.timer_paused", {{"time", time}}),
        fuse,
        {.font = Font::menu_bold,
         .size = face_->is_running ? 16.F : 13.F,
         .colour = colours::white,
         .wrap = false,
         .min_size = 10,
         .line_height = 1,
         .outline = 1.5F});
}

void TurnClock::draw_alarm(Point centre) const {
    if (!is_alarming()) return;
    Canvas& canvas = drawing_.canvas;
    constexpr float radius = 30;
    const Rect disc = Rect::around(centre, {2 * radius, 2 * radius});
    canvas.glow(disc, radius, 18, colours::bad.faded(0.9F));
    canvas.fill_circle(centre, radius, {rgb(0xe03c2c), rgb(0x7c100c)});
    canvas.stroke_circle(centre, radius, 3, {rgb(0xffe8a8), rgb(0xb07c24)});
    canvas.text(std::to_string(face_->seconds), disc,
                {.font = Font::menu_bold,
                 .size = 32,
                 .colour = colours::white,
                 .wrap = false,
                 .shadow = true});
}

}  // namespace cardhall::ui
