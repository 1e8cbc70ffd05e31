// A new room to open, or a saved one to go on with.

#include "ui/screens/fittings.hpp"
#include "ui/screens/room/screens.hpp"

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
    explicit HostScreen(Hall& hall) : hall_(hall) {}

    bool back() override {
        if (!front_.close()) hall_.next = menu_screen(hall_);
        return true;
    }

    bool tick(Time) override {
        if (!std::exchange(is_stale_, false)) return false;
        saved_ = hall_.lobby.saved_rooms();
        return true;
    }

    void draw(Time now) override {
        front_.draw(now, [&] {
            draw_backdrop(hall_);
            Sheet sheet(hall_, now);
            draw_new_room(sheet, {saved_.empty() ? 400.F : 40.F, 40, 480, 560});
            if (!saved_.empty()) draw_saved_rooms(sheet, {540, 40, 700, 560});
            if (sheet.button("decks.back", {40, 630, 140, 54})) back();
        });
    }

    bool gives_way() const override { return true; }

private:
    void draw_new_room(Sheet& sheet, Rect frame) {
        Settings& settings = hall_.easel.settings;
        draw_frame(hall_.easel, frame);
        Rect rest = frame.inset(40);
        rest.y -= 16;
        rest.height += 20;
        draw_heading(hall_.easel.canvas, cut_top(rest, 50, 36), hall_.say("host.title"), 34);
        const auto field = [&](const std::string& key, std::string& text, std::size_t most,
                               const FieldLook& look) {
            const Rect rect = cut_top(rest, 42, 38);
            sheet.caption(key, rect);
            return sheet.field(key, rect, text, most, false, look);
        };
        bool opens =
            field("decks.name", settings.name, max_name_length, {hall_.say("seat.unnamed")});
        opens |= field("host.room_name", settings.room_name, max_room_name_length,
                       {hall_.say("host.default_name", {{"name", own_name(hall_)}})});
        opens |= field("host.password", password_, max_password_length,
                       {hall_.say("host.password.hint"), true});
        opens |= sheet.button("host.open", cut_bottom(rest, 56), Emphasis::primary);
        rest.y -= 14;
        write_text(hall_, hall_.say("host.about"), rest, {15, inks::soft});
        if (opens) hall_.next = door_screen(hall_, host_plan(hall_, password_));
    }

    void draw_saved_rooms(Sheet& sheet, Rect frame) {
        draw_frame(hall_.easel, frame);
        draw_heading(hall_.easel.canvas, {frame.x, frame.y + 24, frame.width, 50},
                     hall_.say("host.saved"), 34);
        const Rect list{frame.x + 30, frame.y + 90, frame.width - 60, frame.height - 116};
        for (const auto& [index, rect] : sheet.rows("host.saved", list, 88, saved_.size(), offset_))
            draw_saved_room(sheet, saved_[index], std::to_string(index), draw_row(hall_, rect));
    }

    void draw_saved_room(Sheet& sheet, const SavedRoom& saved, const std::string& number,
                         Rect row) {
        const Catalogue& catalogue = hall_.easel.catalogue;
        if (sheet.button("host.resume." + number, hall_.say("host.resume"),
                         with_height(cut_right(row, 104, 8), 40), Emphasis::plain))
            hall_.next = resuming_screen(hall_, saved);
        if (sheet.button("host.forget." + number, hall_.say("host.forget"),
                         with_height(cut_right(row, 88, 10), 40), Emphasis::plain))
            ask_to_forget(saved);
        row = with_height(row, 68);
        cut_left(row, 4);
        write_line(hall_, saved.name, cut_top(row, 26), {18, colours::ivory, Align::start, true});
        std::string state = contents_of(catalogue, saved);
        add_to_list(catalogue, state, age_of(catalogue, saved.saved), "room.dot");
        if (!saved.was_closed)
            add_to_list(catalogue, state, hall_.say("host.was_cut_short"), "room.dot");
        write_line(hall_, state, cut_top(row, 21),
                   {14, saved.was_closed ? colours::gold : inks::wary});
        std::string people;
        for (const std::string& name : saved.people) add_to_list(catalogue, people, name);
        write_line(hall_, people, row, {13, inks::faint});
    }

    void ask_to_forget(const SavedRoom& saved) {
        const auto forget = [this, id = saved.id] {
            hall_.lobby.forget_room(id);
            is_stale_ = true;
        };
        front_.ask({hall_.say("host.forgetting"),
                    hall_.say("host.forgetting.text", {{"room", saved.name}}),
                    {{"host.forget", forget}, {"room.cancel", {}, Emphasis::primary}}});
    }

    Hall& hall_;
    Foreground front_{hall_};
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

std::unique_ptr<Screen> host_screen(Hall& hall) {
    return std::make_unique<HostScreen>(hall);
}

}  // namespace cardhall::ui::room
