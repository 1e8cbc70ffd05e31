#include "ui/screens/replays/replay_controls.hpp"

#include <SDL_keycode.h>
#include <fmt/format.h>
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"

namespace cardhall::ui::replays {
namespace {

constexpr float knob_radius = 7;

}  // namespace

std::optional<ReplayControls::Action> ReplayControls::action_for(std::int32_t key) {
    switch (key) {
        case SDLK_SPACE: return Action::play;
        case SDLK_LEFT: return Action::step_back;
        case SDLK_RIGHT: return Action::step_on;
        case SDLK_UP: return Action::turn_back;
        case SDLK_DOWN: return Action::turn_on;
        case SDLK_HOME: return Action::start;
        case SDLK_END: return Action::end;
        case SDLK_MINUS:
        case SDLK_KP_MINUS: return Action::slower;
        case SDLK_PLUS:
        case SDLK_EQUALS:
        case SDLK_KP_PLUS: return Action::faster;
        case SDLK_s: return Action::next_viewer;
        default: return std::nullopt;
    }
}

void ReplayControls::perform(Action action) {
    const Playhead& playhead = player_.playhead();
    switch (action) {
        case Action::play: return player_.is_playing() ? player_.pause() : player_.play();
        case Action::step_back: return player_.step_back();
        case Action::step_on: return player_.step_on();
        case Action::turn_back: return player_.seek(playhead.previous_turn());
        case Action::turn_on: return player_.seek(playhead.start_of_turn(playhead.turn() + 1));
        case Action::start: return player_.seek(0);
        case Action::end: return player_.seek(playhead.last_step());
        case Action::slower: return change_speed(-1);
        case Action::faster: return change_speed(1);
        case Action::next_speed:
            if (player_.speed() != AnimationSpeed::fastest) return change_speed(1);
            return player_.set_speed(AnimationSpeed::slow);
        case Action::next_viewer: return look_as_next();
    }
}

void ReplayControls::change_speed(int by) {
    const int speed = static_cast<int>(player_.speed()) + by;
    player_.set_speed(static_cast<AnimationSpeed>(
        std::clamp(speed, 0, static_cast<int>(AnimationSpeed::fastest))));
}

void ReplayControls::look_as_next() {
    const Viewer viewer = player_.playhead().viewer();
    const std::vector<Viewer> viewers = player_.playhead().viewers();
    const auto place =
        static_cast<std::size_t>(std::ranges::find(viewers, viewer) - viewers.begin());
    if (viewers.size() > 1) player_.look_as(viewers[(place + 1) % viewers.size()]);
}

bool ReplayControls::take(const Gesture& gesture) {
    using Kind = Gesture::Kind;
    if (gesture.kind == Kind::press) is_sliding_ = slider_.contains(gesture.at);
    // Over a button the screen hears only that the pointer has left, and the drag goes on.
    if (!is_sliding_ || gesture.kind == Kind::leave) return false;
    is_sliding_ =
        gesture.kind != Kind::click && gesture.kind != Kind::drop && gesture.kind != Kind::cancel;
    if (gesture.kind == Kind::cancel) return true;
    const Playhead& playhead = player_.playhead();
    const float part =
        clamp_unit((gesture.at.x - slider_.x - knob_radius) / (slider_.width - 2 * knob_radius));
    // One place past the last turn's start is the end.
    const int first = playhead.first_turn();
    const std::size_t step = playhead.start_of_turn(
        first + nearest_int(part * static_cast<float>(playhead.last_turn() + 1 - first)));
    if (step != playhead.step()) player_.seek(step);
    return true;
}

std::string ReplayControls::viewer_text() const {
    const Viewer viewer = player_.playhead().viewer();
    if (viewer.sees_all) return app_.say("replays.viewer.all");
    if (!viewer.seat) return app_.say("replays.viewer.spectator");
    return app_.say("replays.viewer.seat",
                    {{"player", player_.names().at(index_of(*viewer.seat))}});
}

void ReplayControls::button(Widgets& widgets, const std::string& name, Rect rect, Action action,
                            const std::string& label, Emphasis emphasis) {
    if (widgets.button("replays." + name, label, rect, emphasis)) perform(action);
    if (app_.widget_state.is_hovered("replays." + name) && emphasis != Emphasis::inert)
        hint_ = app_.say("replays.hint." + name);
}

void ReplayControls::draw_slider(Rect rect) {
    slider_ = rect;
    const Playhead& playhead = player_.playhead();
    const int first = playhead.first_turn();
    const float part = playhead.is_at_end()
                           ? 1
                           : static_cast<float>(playhead.turn() - first) /
                                 static_cast<float>(playhead.last_turn() + 1 - first);
    const Point knob{rect.x + knob_radius + std::round(part * (rect.width - 2 * knob_radius)),
                     rect.centre().y};
    Canvas& canvas = app_.drawing.canvas;
    const Rect track = with_height(rect, 8);
    canvas.fill(track, 4, rgb(0x060912));
    // Clipped, since each width of a shape would be a new picture.
    canvas.clipped(left_strip(track, knob.x - track.x), [&] {
        canvas.fill(track, 4, {rgb(0x5c8ce4), rgb(0x2c4c94)});
    });
    canvas.stroke(track, 4, 1, colours::gold.faded(0.5F));
    canvas.fill_circle(knob, knob_radius, {rgb(0xf4d57e), rgb(0xb07c24)});
}

void ReplayControls::draw_buttons(Widgets& widgets, Rect row) {
    const Playhead& playhead = player_.playhead();
    const auto add = [&](const std::string& name, Action action, std::string_view glyph,
                         Emphasis emphasis) {
        const Rect rect = cut_left(row, action == Action::play ? 48 : 34, 3);
        button(widgets, name, rect, action, "", emphasis);
        app_.drawing.canvas.glyph(glyph, rect.centre(), action == Action::play ? 22 : 18,
                                  is_bright(emphasis)           ? rgb(0x1d1505)
                                  : emphasis == Emphasis::inert ? colours::muted
                                                                : colours::ivory);
    };
    const Emphasis backwards = plain_if(playhead.step() > 0);
    const Emphasis onwards = plain_if(!playhead.is_at_end());
    add("turn_back", Action::turn_back, "fast-backward-button", backwards);
    add("step_back", Action::step_back, "previous-button", backwards);
    add("play", Action::play, player_.is_playing() ? "pause-button" : "play-button",
        Emphasis::primary);
    add("step_on", Action::step_on, "next-button", onwards);
    add("turn_on", Action::turn_on, "fast-forward-button", onwards);
}

void ReplayControls::draw(Widgets& widgets, Rect area, const std::string& ending) {
    const Playhead& playhead = player_.playhead();
    draw_panel(app_.drawing.canvas, area);
    Rect rest = area.inset(6);
    const Rect caption = cut_top(rest, 20);
    hint_.clear();
    Rect settings = cut_bottom(rest, 29, 5);
    draw_buttons(widgets, cut_bottom(rest, 36, 3));
    button(widgets, "speed", cut_left(settings, 54, 3), Action::next_speed,
           fmt::format("{}×", factor_of(player_.speed())), Emphasis::plain);
    button(widgets, "viewer", settings, Action::next_viewer, viewer_text(),
           plain_if(playhead.viewers().size() > 1));
    draw_slider(padded(rest, 2));

    const std::string place = app_.say(playhead.turn() == 0 ? "replays.at_deal" : "replays.at_turn",
                                       {{"turn", std::to_string(playhead.turn())},
                                        {"turns", std::to_string(playhead.last_turn())}});
    write_line(app_, place, caption, {14, inks::heading, Align::centre, true});
    if (hint_.empty() && ending.empty()) return;
    const Rect plate = strip_above(area, 34, 4);
    draw_panel(app_.drawing.canvas, plate, 1);
    if (ending.empty()) {
        write_line(app_, hint_, plate.inset(5), {13, inks::soft, Align::centre});
    } else {
        write_line(app_, ending, plate.inset(5), {16, inks::fine, Align::centre, true});
    }
}

}  // namespace cardhall::ui::replays
