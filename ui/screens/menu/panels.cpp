#include "ui/screens/menu/panels.hpp"

#include "engine/text/languages.hpp"
#include "ui/screens/menu/rule_book.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/form.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/widgets.hpp"

namespace cardhall::ui {
namespace {

constexpr std::array<std::optional<int>, 8> window_scales{std::nullopt, 75,  100, 125,
                                                          150,          200, 250, 300};

void pick_language(AppContext& app, Widgets& widgets, Rect rect) {
    std::optional<Language>& language = app.drawing.settings.language;
    std::vector<std::string> names{app.say("settings.language.system")};
    std::size_t picked = 0;
    for (const ListedLanguage& one : languages()) {
        if (one.language == language) picked = names.size();
        names.push_back(one.name);
    }
    picked = widgets.options("settings.language", rect, names, picked);
    language = picked == 0 ? std::nullopt : std::optional(languages()[picked - 1].language);
}

void pick_volume(AppContext& app, Widgets& widgets, const std::string& key, Form& form,
                 int& percent) {
    const int step = widgets.stepper(
        key, form.row(key),
        percent > 0 ? std::to_string(percent) + '%' : app.say("settings.volume.mute"),
        static_cast<float>(percent) / 100);
    percent = std::clamp(percent + 10 * step, 0, 100);
}

void draw_settings_panel(AppContext& app, Time now) {
    const DialogLayout dialog = centred_dialog({720, 632});
    Settings& settings = app.drawing.settings;
    Widgets widgets = open_dialog(app, now, dialog, app.say("settings.title"));
    Form form(widgets, top_strip(dialog.body, 38), 196, 7);

    widgets.field("settings.name", form.row("settings.name"), settings.name, max_name_length);
    pick_language(app, widgets, form.row("settings.language"));
    form.toggle("settings.full_screen", settings.full_screen);

    const int scale_step = widgets.stepper(
        "settings.scale", form.row("settings.scale"),
        settings.scale ? std::to_string(*settings.scale) + '%' : app.say("settings.scale.auto"));
    const auto* const from = std::ranges::lower_bound(window_scales, settings.scale);
    if (scale_step < 0 && from != window_scales.begin()) settings.scale = *(from - 1);
    if (scale_step > 0 && settings.scale != window_scales.back())
        settings.scale = *std::ranges::upper_bound(window_scales, settings.scale);

    pick_volume(app, widgets, "settings.volume", form, settings.volume);
    pick_volume(app, widgets, "settings.music", form, settings.music_volume);
    widgets.pick_among("settings.speed", form.row("settings.speed"), settings.animation_speed);
    form.toggle("settings.reduced_motion", settings.reduced_motion);
    form.toggle("settings.four_colours", settings.four_colours);
    widgets.pick_among("settings.stops", form.row("settings.stops"), settings.stops);

    if (widgets.button("control.done", dialog.button(), Emphasis::primary)) app.panel.reset();
}

void draw_keys_panel(AppContext& app, Time now) {
    const DialogLayout dialog = centred_dialog({1120, 664});
    constexpr std::array devices{std::pair{"mouse", "arrow-cursor"}, std::pair{"touch", "pointing"},
                                 std::pair{"keyboard", "keyboard"},
                                 std::pair{"gamepad", "gamepad"}};
    constexpr std::array actions{"move", "next", "act",  "look", "shift", "back", "end",
                                 "hold", "hint", "undo", "talk", "log",   "menu", "sheet"};
    Canvas& canvas = app.drawing.canvas;
    Widgets widgets = open_dialog(app, now, dialog, app.say("keys.title"));
    const KeyMap& keys = app.drawing.settings.keys;
    Values names;
    for (const KeyUse use : enum_values<KeyUse>)
        names.emplace_back(name_of(use), keys[use].to_text());
    Rect line = top_strip(dialog.body, 29);
    const auto cell = [&](std::size_t column) {
        return column_of(padded(line, {.left = 232, .right = 8}), column, devices.size(), 8);
    };
    for (std::size_t i = 0; i < devices.size(); ++i) {
        canvas.glyph(devices.at(i).second, {cell(i).x + 14, line.centre().y}, 28, colours::gold);
        canvas.text(
            app.say(std::string("keys.") + devices.at(i).first),
            padded(cell(i), {.left = 36, .right = 6}),
            {.font = Font::menu_bold, .size = 17, .colour = colours::gold, .align = Align::start});
    }
    for (std::size_t row = 0; row < actions.size(); ++row) {
        line.y += line.height + 1;
        const std::string key = std::string("keys.") + actions.at(row);
        TextStyle style{.font = Font::menu_bold,
                        .size = 15,
                        .align = Align::start,
                        .min_size = 11,
                        .line_height = 1.1F};
        if (row % 2 == 0) canvas.fill(line, 6, colours::black.faded(0.25F));
        canvas.text(app.say(key), left_strip(padded(line, 12), 212), style);
        style.font = Font::menu;
        for (std::size_t i = 0; i < devices.size(); ++i) {
            const std::string way = key + '.' + devices.at(i).first;
            if (app.drawing.catalogue.has(way)) canvas.text(app.say(way, names), cell(i), style);
        }
    }
    canvas.text(app.say("keys.more"), strip_below(line, 30, 6),
                {.size = 14, .colour = rgb(0xc9d1e2)});
    if (widgets.button("control.close", dialog.button(0, 2), Emphasis::primary)) app.panel.reset();
    if (widgets.button("keys.change", dialog.button(1, 2))) app.panel = Panel::key_map;
}

void draw_key_map_panel(AppContext& app, Time now) {
    const DialogLayout dialog = centred_dialog({640, 664});
    KeyMap& keys = app.drawing.settings.keys;
    Widgets widgets = open_dialog(app, now, dialog, app.say("keys.change"));
    Form form(widgets, top_strip(dialog.body, 38), 330, 7);
    for (const KeyUse use : enum_values<KeyUse>) {
        const std::string id = "key_use." + std::string(name_of(use));
        const bool is_wanted = app.key_wanted_for == use;
        if (widgets.chip(id, form.row(id), is_wanted ? app.say("keys.press") : keys[use].to_text(),
                         is_wanted))
            app.key_wanted_for = is_wanted ? std::nullopt : std::optional(use);
    }
    app.drawing.canvas.text(
        app.say(app.key_wanted_for ? "keys.press.help" : "keys.change.help"),
        {dialog.body.x, form.top(), dialog.body.width, dialog.body.bottom() - form.top()},
        {.size = 14, .colour = rgb(0xc9d1e2), .min_size = 11});
    if (widgets.button("control.done", dialog.button(0, 2), Emphasis::primary))
        app.panel = Panel::keys;
    if (widgets.button("keys.reset", dialog.button(1, 2), plain_if(keys != KeyMap{}))) keys = {};
}

void draw_notice_panel(AppContext& app, Time now) {
    const DialogLayout dialog = centred_dialog({660, 380});
    Widgets widgets = open_dialog(app, now, dialog, app.say("settings.trouble"), rgb(0xff8c7c));
    app.drawing.canvas.text(app.drawing.catalogue.say(app.notice), dialog.body,
                            {.size = 17, .min_size = 11, .line_height = 1.35F});
    if (widgets.button("control.close", dialog.button(), Emphasis::primary)) app.panel.reset();
}

}  // namespace

void draw_open_panel(AppContext& app, Time now) {
    if (!app.panel) return;
    switch (*app.panel) {
        case Panel::settings: return draw_settings_panel(app, now);
        case Panel::keys: return draw_keys_panel(app, now);
        case Panel::key_map: return draw_key_map_panel(app, now);
        case Panel::book: return draw_book(app, now);
        case Panel::notice: return draw_notice_panel(app, now);
        case Panel::question: return app.question(now);
    }
}

}  // namespace cardhall::ui
