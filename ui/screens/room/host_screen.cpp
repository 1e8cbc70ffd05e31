// A new room to open, or a saved one to go on with.

#include "ui/screens/room/screens.hpp"
#include "ui/widgets/backdrop.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"
#include "ui/widgets/rows.hpp"

namespace cardhall::ui::room {
namespace {

std::string age_of(const Catalogue& catalogue, std::chrono::system_clock::time_point saved) {
    const auto minutes = static_cast<int>(
        std::chrono::duration_cast<std::chrono::minutes>(std::chrono::system_clock::now() - saved)
            .count());
    if (minutes < 1) return catalogue.say("host.age.now");
    if (minutes < 60) return catalogue.count("host.age.minutes", minutes);
    if (minutes < 24 * 60) return catalogue.count("host.age.hours", minutes / 60);
    return catalogue.count("host.age.days", minutes / (24 * 60));
}

class HostScreen final : public Screen {
public:
    explicit HostScreen(AppContext& app) : app_(app) {}

    bool back() override {
        if (!dialogs_.close()) app_.next = main_menu(app_);
        return true;
    }

    bool tick(Time) override {
        if (!std::exchange(is_stale_, false)) return false;
        saved_ = app_.lobby.saved_rooms();
        return true;
    }

    void draw(Time now) override {
        dialogs_.draw(now, [&] {
            draw_backdrop(app_);
            Widgets widgets(app_, now);
            Rect rest = menu_page().content();
            draw_new_room(widgets,
                          saved_.empty() ? with_width(rest, 480) : cut_left(rest, 480, 20));
            if (!saved_.empty()) draw_saved_rooms(widgets, rest);
            if (widgets.button("decks.back", back_button())) back();
        });
    }

    bool is_replaceable() const override { return true; }

private:
    void draw_new_room(Widgets& widgets, Rect frame) {
        Settings& settings = app_.drawing.settings;
        draw_frame(app_.drawing, frame);
        Rect rest = padded(frame, 40, 24, 36);
        draw_heading(app_.drawing.canvas, cut_top(rest, 50, 36), app_.say("host.title"), 34);
        const auto field = [&](const std::string& key, std::string& text, std::size_t most,
                               const FieldLook& look) {
            const Rect rect = cut_top(rest, 42, 38);
            widgets.caption(key, rect);
            return widgets.field(key, rect, text, most, false, look);
        };
        bool opens =
            field("decks.name", settings.name, max_name_length, {app_.say("seat.unnamed")});
        opens |= field("host.room_name", settings.room_name, max_room_name_length,
                       {app_.say("host.default_name", {{"name", app_.own_name()}})});
        opens |= field("host.password", password_, max_password_length,
                       {app_.say("host.password.hint"), true});
        opens |= widgets.button("host.open", cut_bottom(rest, 56), Emphasis::primary);
        rest.y -= 14;
        write_text(app_, app_.say("host.about"), rest, {15, inks::soft});
        if (opens) app_.next = connecting_screen(app_, host_plan(app_, password_));
    }

    void draw_saved_rooms(Widgets& widgets, Rect frame) {
        draw_frame(app_.drawing, frame);
        Rect list = padded(frame, 30, 24, 26);
        draw_heading(app_.drawing.canvas, cut_top(list, 50, 16), app_.say("host.saved"), 34);
        for (const auto& [index, rect] :
             widgets.rows("host.saved", list, 88, saved_.size(), offset_))
            draw_saved_room(widgets, saved_[index], std::to_string(index), draw_row(app_, rect));
    }

    void draw_saved_room(Widgets& widgets, const SavedRoom& saved, const std::string& number,
                         Rect row) {
        const Catalogue& catalogue = app_.drawing.catalogue;
        if (widgets.button("host.resume." + number, app_.say("host.resume"),
                           with_height(cut_right(row, 104, 8), 40), Emphasis::plain))
            app_.next = resuming_screen(app_, saved);
        if (widgets.button("host.forget." + number, app_.say("host.forget"),
                           with_height(cut_right(row, 88, 10), 40), Emphasis::plain))
            ask_to_forget(saved);
        row = with_height(row, 68);
        cut_left(row, 4);
        write_line(app_, saved.name, cut_top(row, 26), {18, colours::ivory, Align::start, true});
        std::string state = contents_of(catalogue, saved);
        add_to_list(catalogue, state, age_of(catalogue, saved.saved), "room.dot");
        if (!saved.was_closed)
            add_to_list(catalogue, state, app_.say("host.was_cut_short"), "room.dot");
        write_line(app_, state, cut_top(row, 21),
                   {14, saved.was_closed ? colours::gold : inks::wary});
        std::string people;
        for (const std::string& name : saved.people) add_to_list(catalogue, people, name);
        write_line(app_, people, row, {13, inks::faint});
    }

    void ask_to_forget(const SavedRoom& saved) {
        const auto forget = [this, id = saved.id] {
            app_.lobby.forget_room(id);
            is_stale_ = true;
        };
        dialogs_.ask({app_.say("host.forgetting"),
                      app_.say("host.forgetting.text", {{"room", saved.name}}),
                      {{"host.forget", forget}, {"room.cancel", {}, Emphasis::primary}}});
    }

    AppContext& app_;
    DialogHost dialogs_{app_};
    std::string password_;
    std::vector<SavedRoom> saved_;
    bool is_stale_ = true;
    float offset_ = 0;
};

}  // namespace

std::string contents_of(const Catalogue& catalogue, const SavedRoom& saved) {
    std::string contents = saved.has_tournament ? catalogue.say("host.has_tournament") : "";
    if (saved.matches > 0)
        add_to_list(catalogue, contents,
                    catalogue.count("host.matches", static_cast<int>(saved.matches)));
    return contents.empty() ? catalogue.say("host.no_match") : contents;
}

std::unique_ptr<Screen> host_screen(AppContext& app) {
    return std::make_unique<HostScreen>(app);
}

}  // namespace cardhall::ui::room
