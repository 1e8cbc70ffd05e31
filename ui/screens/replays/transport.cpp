#include "ui/screens/replays/transport.hpp"

#include <SDL_keycode.h>
#include <fmt/format.h>

#include "ui/screens/fittings.hpp"

namespace cardhall::ui::replays {
namespace {

constexpr float knob_radius = 7;

}  // namespace

std::optional<Transport::Cue> Transport::cue_for(std::int32_t key) {
    switch (key) {
        case SDLK_SPACE: return Cue::play;
        case SDLK_LEFT: return Cue::step_back;
        case SDLK_RIGHT: return Cue::step_on;
        case SDLK_UP: return Cue::turn_back;
        case SDLK_DOWN: return Cue::turn_on;
        case SDLK_HOME: return Cue::start;
        case SDLK_END: return Cue::end;
        case SDLK_MINUS:
        case SDLK_KP_MINUS: return Cue::slower;
        case SDLK_PLUS:
        case SDLK_EQUALS:
        case SDLK_KP_PLUS: return Cue::faster;
        case SDLK_s: return Cue::next_viewer;
        default: return std::nullopt;
    }
}

void Transport::obey(Cue cue) {
    const Playhead& playhead = projector_.playhead();
    switch (cue) {
        case Cue::play: return projector_.is_playing() ? projector_.pause() : projector_.play();
        case Cue::step_back: return projector_.step_back();
        case Cue::step_on: return projector_.step_on();
        case Cue::turn_back: return projector_.seek(playhead.previous_turn());
        case Cue::turn_on: return projector_.seek(playhead.start_of_turn(playhead.turn() + 1));
        case Cue::start: return projector_.seek(0);
        case Cue::end: return projector_.seek(playhead.last_step());
        case Cue::slower: return change_speed(-1);
        case Cue::faster: return change_speed(1);
        case Cue::next_speed:
            if (projector_.speed() != AnimationSpeed::fastest) return change_speed(1);
            return projector_.set_speed(AnimationSpeed::slow);
        case Cue::next_viewer: return look_as_next();
    }
}

void Transport::change_speed(int by) {
    const int speed = static_cast<int>(projector_.speed()) + by;
    projector_.set_speed(static_cast<AnimationSpeed>(
        std::clamp(speed, 0, static_cast<int>(AnimationSpeed::fastest))));
}

void Transport::look_as_next() {
    const Viewer viewer = projector_.playhead().viewer();
    const std::vector<Viewer> viewers = projector_.playhead().viewers();
    const auto place =
        static_cast<std::size_t>(std::ranges::find(viewers, viewer) - viewers.begin());
    if (viewers.size() > 1) projector_.look_as(viewers[(place + 1) % viewers.size()]);
}

bool Transport::take(const Gesture& gesture) {
    using Kind = Gesture::Kind;
    if (gesture.kind == Kind::press) is_sliding_ = slider_.contains(gesture.at);
    // Over a button the screen hears only that the pointer has left, and the drag goes on.
    if (!is_sliding_ || gesture.kind == Kind::leave) return false;
    is_sliding_ =
        gesture.kind != Kind::click && gesture.kind != Kind::drop && gesture.kind != Kind::cancel;
    if (gesture.kind == Kind::cancel) return true;
    const Playhead& playhead = projector_.playhead();
    const float part =
        clamp_unit((gesture.at.x - slider_.x - knob_radius) / (slider_.width - 2 * knob_radius));
    // One place past the last turn's start is the end.
    const int first = playhead.first_turn();
    const std::size_t step = playhead.start_of_turn(
        first + nearest_int(part * static_cast<float>(playhead.last_turn() + 1 - first)));
    if (step != playhead.step()) projector_.seek(step);
    return true;
}

std::string Transport::viewer_text() const {
    const Viewer viewer = projector_.playhead().viewer();
    if (viewer.sees_all) return hall_.say("replays.viewer.all");
    if (!viewer.seat) return hall_.say("replays.viewer.spectator");
    return hall_.say("replays.viewer.seat",
                     {{"player", projector_.names().at(index_of(*viewer.seat))}});
}

void Transport::button(Sheet& sheet, const std::string& name, Rect rect, Cue cue,
                       const std::string& label, Emphasis emphasis) {
    if (sheet.button("replays." + name, label, rect, emphasis)) obey(cue);
    if (hall_.desk.is_hovered("replays." + name) && emphasis != Emphasis::inert)
        hint_ = hall_.say("replays.hint." + name);
}

void Transport::draw_slider(Rect rect) {
    slider_ = rect;
    const Playhead& playhead = projector_.playhead();
    const int first = playhead.first_turn();
    const float part = playhead.is_at_end()
                           ? 1
                           : static_cast<float>(playhead.turn() - first) /
                                 static_cast<float>(playhead.last_turn() + 1 - first);
    const Point knob{rect.x + knob_radius + std::round(part * (rect.width - 2 * knob_radius)),
                     rect.centre().y};
    Canvas& canvas = hall_.easel.canvas;
    const Rect track = with_height(rect, 8);
    canvas.fill(track, 4, rgb(0x060912));
    // Clipped, since each width of a shape would be a new picture.
    canvas.clipped({track.x, track.y, knob.x - track.x, track.height}, [&] {
        canvas.fill(track, 4, {rgb(0x5c8ce4), rgb(0x2c4c94)});
    });
    canvas.stroke(track, 4, 1, colours::gold.faded(0.5F));
    canvas.fill_circle(knob, knob_radius, {rgb(0xf4d57e), rgb(0xb07c24)});
}

void Transport::draw_buttons(Sheet& sheet, Rect row) {
    const Playhead& playhead = projector_.playhead();
    const auto add = [&](const std::string& name, Cue cue, std::string_view glyph,
                         Emphasis emphasis) {
        const Rect rect = cut_left(row, cue == Cue::play ? 48 : 34, 3);
        button(sheet, name, rect, cue, "", emphasis);
        hall_.easel.canvas.glyph(glyph, rect.centre(), cue == Cue::play ? 22 : 18,
                                 is_bright(emphasis)           ? rgb(0x1d1505)
                                 : emphasis == Emphasis::inert ? colours::muted
                                                               : colours::ivory);
    };
    const Emphasis backwards = plain_if(playhead.step() > 0);
    const Emphasis onwards = plain_if(!playhead.is_at_end());
    add("turn_back", Cue::turn_back, "fast-backward-button", backwards);
    add("step_back", Cue::step_back, "previous-button", backwards);
    add("play", Cue::play, projector_.is_playing() ? "pause-button" : "play-button",
        Emphasis::primary);
    add("step_on", Cue::step_on, "next-button", onwards);
    add("turn_on", Cue::turn_on, "fast-forward-button", onwards);
}

void Transport::draw(Sheet& sheet, Rect area, const std::string& ending) {
    const Playhead& playhead = projector_.playhead();
    draw_panel(hall_.easel.canvas, area);
    Rect rest = area.inset(6);
    const Rect caption = cut_top(rest, 20);
    hint_.clear();
    Rect settings = cut_bottom(rest, 29, 5);
    draw_buttons(sheet, cut_bottom(rest, 36, 3));
    button(sheet, "speed", cut_left(settings, 54, 3), Cue::next_speed,
           fmt::format("{}×", factor_of(projector_.speed())), Emphasis::plain);
    button(sheet, "viewer", settings, Cue::next_viewer, viewer_text(),
           plain_if(playhead.viewers().size() > 1));
    draw_slider({rest.x + 2, rest.y, rest.width - 4, rest.height});

    const std::string place =
        hall_.say(playhead.turn() == 0 ? "replays.at_deal" : "replays.at_turn",
                  {{"turn", std::to_string(playhead.turn())},
                   {"turns", std::to_string(playhead.last_turn())}});
    write_line(hall_, place, caption, {14, inks::heading, Align::centre, true});
    if (hint_.empty() && ending.empty()) return;
    const Rect plate{area.x, area.y - 38, area.width, 34};
    draw_panel(hall_.easel.canvas, plate, 1);
    if (ending.empty()) {
        write_line(hall_, hint_, plate.inset(5), {13, inks::soft, Align::centre});
    } else {
        write_line(hall_, ending, plate.inset(5), {16, inks::fine, Align::centre, true});
    }
}

}  // namespace cardhall::ui::replays
