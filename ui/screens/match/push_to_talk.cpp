#include "ui/screens/match/push_to_talk.hpp"

#include "ui/scene/buttons_and_panels.hpp"
#include "ui/widgets/layout.hpp"

namespace cardhall::ui {
namespace {

/// Long enough to read, after only a tap on the key.
constexpr Time microphone_complaint{3'000};

}  // namespace

void draw_talk_spot(AppContext& app, Rect rect) {
    // It is held and not clicked, which `Controls` watches for.
    if (!app.is_behind_panel) app.widget_state.add({talk_spot_id, rect, WidgetState::Use::look});
    // Where there is no room for words, its picture says it.
    const bool has_label = rect.width > 2 * rect.height;
    draw_button(app.drawing, rect, has_label ? app.say(talk_spot_id) : "", Emphasis::plain,
                app.widget_state.is_hovered(talk_spot_id));
    if (!has_label)
        app.drawing.canvas.glyph("old-microphone", rect.centre(), 0.68F * rect.height,
                                 colours::white);
}

bool PushToTalk::tick(const std::shared_ptr<Intercom>& intercom, bool is_held, Time now) {
    using State = Microphone::State;
    app_.drawing.speaker.play_voices(intercom);
    microphone_.speak_to(is_held ? intercom : nullptr);
    const State device = microphone_.state();
    // A tap can be over before the device has failed to open.
    if (device == State::missing && (is_held || device != device_))
        complains_until_ = now + microphone_complaint;
    if (device == State::open) complains_until_ = now;
    device_ = device;
    const State idle = now < complains_until_ ? State::missing : State::closed;
    const State state = device == State::open ? device : idle;
    return std::exchange(shown_, state) != state;
}

void PushToTalk::draw_sign() const {
    if (shown_ == Microphone::State::closed) return;
    const bool is_on = shown_ == Microphone::State::open;
    const Colour colour = is_on ? rgb(0x7fe0a0) : rgb(0xff8c7c);
    const TextStyle style{.font = Font::menu_bold, .size = 15, .align = Align::start};
    const std::string text = app_.say(is_on ? "voice.on" : "voice.no_microphone");
    Canvas& canvas = app_.drawing.canvas;
    const float width = canvas.measure(text, style).width + 56;
    const Rect plate = with_width(top_strip(table_area.inset(6), 32), width);
    canvas.fill(plate, 16, rgb(0x10141f));
    canvas.stroke(plate, 16, 1.5F, colour);
    canvas.glyph("old-microphone", {plate.x + 22, plate.centre().y}, 22, colour);
    canvas.text(text, padded(plate, {.left = 40, .right = 4}), style);
}

}  // namespace cardhall::ui
