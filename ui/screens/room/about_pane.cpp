// The room's name, its rule for lost players, its addresses, and what its players are promised.

#include "engine/core/unicode.hpp"
#include "ui/platform/clipboard.hpp"
#include "ui/screens/game_options.hpp"
#include "ui/screens/room/lounge.hpp"

namespace cardhall::ui::room {
namespace {

class AboutPane final : public Pane {
public:
    explicit AboutPane(Lounge& lounge) : lounge_(lounge), hall_(lounge.hall) {}

    void draw(Sheet& sheet, Rect area) override {
        const RoomSettings& settings = lounge_.view().settings;
        draw_panel(hall_.easel.canvas, area);
        Rect rest = area.inset(20);
        Form form(sheet, {rest.x, rest.y, rest.width, 38}, 260);
        draw_name(sheet, form.row("host.room_name"));
        write_line(hall_,
                   hall_.say(settings.has_password ? "about.password.set" : "about.password.none"),
                   form.row("about.password"), {16, inks::soft});
        bool settles = settings.settles_absences;
        if (lounge_.is_host()) {
            form.toggle("about.settles", settles);
        } else {
            write_line(hall_, hall_.say(settles ? "settings.on" : "settings.off"),
                       form.row("about.settles"), {16, inks::soft});
        }
        if (settles != settings.settles_absences) {
            request::ChangeRoom change = lounge_.room_as_it_is();
            change.settles_absences = settles;
            lounge_.ask(change);
        }
        cut_top(rest, form.top() - rest.y);
        write_text(hall_,
                   hall_.say(settings.settles_absences ? "about.settles.on" : "about.settles.off"),
                   cut_top(rest, 56, 6), {14, inks::faint});
        draw_subject("about.fairness", rest);
        write_text(hall_, hall_.say("about.fairness.text"), cut_top(rest, 92, 6), {14, inks::soft});
        if (!lounge_.visit.addresses.empty()) draw_addresses(sheet, rest);
    }

private:
    void draw_subject(const std::string& key, Rect& rest) {
        hall_.easel.canvas.fill(cut_top(rest, 1, 8), 0, colours::gold.faded(0.3F));
        write_line(hall_, hall_.say(key), cut_top(rest, 26, 4),
                   {16, colours::gold, Align::start, true});
    }

    void draw_name(Sheet& sheet, Rect rect) {
        const std::string& name = lounge_.view().settings.name;
        if (!lounge_.is_host()) return write_line(hall_, name, rect, {16, inks::soft});
        if (std::exchange(known_name_, name) != name) draft_ = name;
        const Rect button = cut_right(rect, 100, 8);
        const bool is_entered = sheet.field("about.name", rect, draft_, max_room_name_length);
        const std::string wanted = clean_line(draft_, max_room_name_length);
        const bool is_new = !wanted.empty() && wanted != name;
        const bool is_pressed = sheet.button("about.rename", button, plain_if(is_new));
        if (!is_new || (!is_entered && !is_pressed)) return;
        request::ChangeRoom change = lounge_.room_as_it_is();
        change.name = wanted;
        lounge_.ask(change);
    }

    void draw_addresses(Sheet& sheet, Rect rest) {
        constexpr std::size_t across = 3;
        const std::vector<std::string>& all = lounge_.visit.addresses;
        draw_subject("about.addresses", rest);
        for (auto [line, rect] :
             sheet.rows("about.addresses", rest, 36, (all.size() + across - 1) / across, offset_)) {
            const float width = std::floor((rect.width - 8) / across);
            for (std::size_t i = line * across; i < std::min(all.size(), (line + 1) * across);
                 ++i) {
                const Rect cell = cut_left(rect, width, 4);
                const Sheet::Touch touch = sheet.area("about.address." + std::to_string(i), cell);
                if (touch.is_clicked) copy_to_clipboard(copied_ = all[i]);
                if (!touch.is_hovered && copied_ == all[i]) copied_.clear();
                write_line(hall_, copied_ == all[i] ? hall_.say("about.copied") : all[i],
                           draw_row(hall_, cell, touch.is_hovered),
                           {15, colours::ivory, Align::centre, true});
            }
        }
    }

    Lounge& lounge_;
    Hall& hall_;
    std::string known_name_;
    std::string copied_;  ///< the address, until the pointer leaves it
    std::string draft_;
    float offset_ = 0;
};

}  // namespace

std::unique_ptr<Pane> about_pane(Lounge& lounge) {
    return std::make_unique<AboutPane>(lounge);
}

}  // namespace cardhall::ui::room
