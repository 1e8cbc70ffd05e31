// What the program starts with: a room to resume, a seat to return to, or the menu.

#include "ui/screens/fittings.hpp"
#include "ui/screens/room/screens.hpp"
#include "ui/screens/title_picture.hpp"

namespace cardhall::ui::room {
namespace {

std::unique_ptr<Screen> usual_start(Hall& hall, std::optional<Mode> mode, const QuickStart& start) {
    if (mode == Mode::host) return door_screen(hall, host_plan(hall, start.password), start);
    if (mode == Mode::join) {
        return door_screen(
            hall, JoinPlan{own_name(hall), hall.easel.settings.address, start.password}, start);
    }
    const std::optional<HeldSeat> seat = hall.lobby.held_seat();
    return seat && seat->returns_by_itself ? returning_screen(hall, *seat) : menu_screen(hall);
}

class CrashScreen final : public Screen {
public:
    CrashScreen(Hall& hall, SavedRoom saved, std::optional<Mode> mode, QuickStart start)
        : hall_(hall), saved_(std::move(saved)), mode_(mode), start_(std::move(start)) {}

    bool back() override {
        if (!hall_.next) hall_.next = usual_start(hall_, mode_, start_);
        return true;
    }

    void draw(Time now) override {
        hall_.easel.painter.draw(title_picture());
        const auto forget = [this] {
            hall_.lobby.forget_room(saved_.id);
            back();
        };
        draw_question(hall_, now,
                      {hall_.say("host.crashed"),
                       hall_.say("host.crashed.text",
                                 {{"room", saved_.name},
                                  {"contents", contents_of(hall_.easel.catalogue, saved_)}}),
                       {{"host.forget", forget},
                        {"host.not_now", [this] { back(); }},
                        {"host.resume", [this] { hall_.next = resuming_screen(hall_, saved_); },
                         Emphasis::primary}}});
    }

private:
    Hall& hall_;
    SavedRoom saved_;
    std::optional<Mode> mode_;
    QuickStart start_;
};

}  // namespace

std::unique_ptr<Screen> first_screen(Hall& hall, std::optional<Mode> mode,
                                     const QuickStart& start) {
    if (mode != Mode::join) {
        for (SavedRoom& saved : hall.lobby.saved_rooms()) {
            // A script that hosts is not held up for a room in which nothing was lost.
            const bool matters = !mode || saved.matches > 0 || saved.has_tournament;
            if (!saved.was_closed && matters)
                return std::make_unique<CrashScreen>(hall, std::move(saved), mode, start);
        }
    }
    return usual_start(hall, mode, start);
}

}  // namespace cardhall::ui::room
