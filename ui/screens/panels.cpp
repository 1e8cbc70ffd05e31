#include "ui/screens/panels.hpp"

#include "ui/screens/learning/screens.hpp"
#include "ui/screens/widgets.hpp"

namespace cardhall::ui {
namespace {

constexpr std::array<std::optional<int>, 8> window_scales{std::nullopt, 75,  100, 125,
                                                          150,          200, 250, 300};

void draw_settings_panel(Hall& hall, Time now) {
    constexpr Rect frame{280, 44, 720, 632};
    Settings& settings = hall.easel.settings;
    Sheet sheet = open_dialog(hall, now, frame, hall.say("settings.title"));
    float top = frame.y + 92;
    const auto row = [&](const std::string& key) {
        return sheet.labelled(
            key, {frame.x + 44, std::exchange(top, top + 50), frame.width - 88, 40}, 196);
    };
    const auto toggle = [&](const std::string& key, bool& is_on) {
        sheet.toggle(key, row(key), is_on);
    };

    sheet.field("settings.name", row("settings.name"), settings.name, max_name_length);
    std::vector<std::string> languages{hall.say("settings.language.system")};
    for (const Language one : enum_values<Language>)
        languages.push_back(hall.easel.catalogue.name("settings.language", one));
    const std::size_t language =
        sheet.options("settings.language", row("settings.language"), languages,
                      settings.language ? index_of(*settings.language) + 1 : 0);
    settings.language =
        language == 0 ? std::nullopt : std::optional(static_cast<Language>(language - 1));
    toggle("settings.full_screen", settings.full_screen);

    const int scale_step = sheet.stepper(
        "settings.scale", row("settings.scale"),
        settings.scale ? std::to_string(*settings.scale) + '%' : hall.say("settings.scale.auto"));
    const auto* const from = std::ranges::lower_bound(window_scales, settings.scale);
    if (scale_step < 0 && from != window_scales.begin()) settings.scale = *(from - 1);
    if (scale_step > 0 && settings.scale != window_scales.back())
        settings.scale = *std::ranges::upper_bound(window_scales, settings.scale);

    const int volume_step =
        sheet.stepper("settings.volume", row("settings.volume"),
                      settings.volume > 0 ? std::to_string(settings.volume) + '%'
                                          : hall.say("settings.volume.mute"),
                      static_cast<float>(settings.volume) / 100);
    settings.volume = std::clamp(settings.volume + 10 * volume_step, 0, 100);
    sheet.pick_among("settings.speed", row("settings.speed"), settings.animation_speed);
    toggle("settings.reduced_motion", settings.reduced_motion);
    toggle("settings.four_colours", settings.four_colours);
    sheet.pick_among("settings.stops", row("settings.stops"), settings.stops);

    if (sheet.button("control.done", {530, frame.bottom() - 82, 220, 52}, Emphasis::primary))
        hall.panel.reset();
}

void draw_keys_panel(Hall& hall, Time now) {
    constexpr Rect frame{90, 28, 1100, 664};
    constexpr std::array devices{std::pair{"mouse", "arrow-cursor"}, std::pair{"touch", "pointing"},
                                 std::pair{"keyboard", "keyboard"},
                                 std::pair{"gamepad", "gamepad"}};
    constexpr std::array deeds{"move", "next", "act",  "look", "back", "end",  "hold",
                               "hint", "undo", "talk", "log",  "menu", "sheet"};
    Canvas& canvas = hall.easel.canvas;
    Sheet sheet = open_dialog(hall, now, frame, hall.say("keys.title"));
    Rect line{frame.x + 34, frame.y + 82, frame.width - 68, 31};
    const auto cell = [&](std::size_t column) {
        return Rect{line.x + 232 + 200 * static_cast<float>(column), line.y, 192, line.height};
    };
    for (std::size_t i = 0; i < devices.size(); ++i) {
        canvas.glyph(devices.at(i).second, {cell(i).x + 14, line.centre().y}, 28, colours::gold);
        canvas.text(
            hall.say(std::string("keys.") + devices.at(i).first),
            {cell(i).x + 36, line.y, 150, line.height},
            {.font = Font::menu_bold, .size = 17, .colour = colours::gold, .align = Align::start});
    }
    for (std::size_t row = 0; row < deeds.size(); ++row) {
        line.y += line.height + 1;
        const std::string key = std::string("keys.") + deeds.at(row);
        TextStyle style{.font = Font::menu_bold,
                        .size = 15,
                        .align = Align::start,
                        .min_size = 11,
                        .line_height = 1.1F};
        if (row % 2 == 0) canvas.fill(line, 6, colours::black.faded(0.25F));
        canvas.text(hall.say(key), {line.x + 12, line.y, 212, line.height}, style);
        style.font = Font::menu;
        for (std::size_t i = 0; i < devices.size(); ++i) {
            const std::string way = key + '.' + devices.at(i).first;
            if (hall.easel.catalogue.has(way)) canvas.text(hall.say(way), cell(i), style);
        }
    }
    canvas.text(hall.say("keys.more"), {line.x, line.bottom() + 10, line.width, 30},
                {.size = 14, .colour = rgb(0xc9d1e2)});
    if (sheet.button("control.close", {530, frame.bottom() - 80, 220, 52}, Emphasis::primary))
        hall.panel.reset();
}

void draw_notice_panel(Hall& hall, Time now) {
    constexpr Rect frame{310, 170, 660, 380};
    Sheet sheet = open_dialog(hall, now, frame, hall.say("settings.trouble"), rgb(0xff8c7c));
    hall.easel.canvas.text(hall.easel.catalogue.say(hall.notice),
                           {frame.x + 40, frame.y + 84, frame.width - 80, 200},
                           {.size = 17, .min_size = 11, .line_height = 1.35F});
    if (sheet.button("control.close", {530, frame.bottom() - 82, 220, 52}, Emphasis::primary))
        hall.panel.reset();
}

}  // namespace

void draw_open_panel(Hall& hall, Time now) {
    if (!hall.panel) return;
    switch (*hall.panel) {
        case Panel::settings: return draw_settings_panel(hall, now);
        case Panel::keys: return draw_keys_panel(hall, now);
        case Panel::book: return learning::draw_book(hall, now);
        case Panel::notice: return draw_notice_panel(hall, now);
        case Panel::question: return hall.question(now);
    }
}

}  // namespace cardhall::ui
