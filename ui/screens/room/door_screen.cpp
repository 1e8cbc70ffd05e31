// From asking for a room until being in it.

#include "engine/core/unicode.hpp"
#include "ui/screens/fittings.hpp"
#include "ui/screens/room/screens.hpp"
#include "ui/screens/title_picture.hpp"

namespace cardhall::ui::room {
namespace {

class DoorScreen final : public Screen {
public:
    DoorScreen(Hall& hall, std::variant<HostPlan, JoinPlan> plan, std::optional<QuickStart> start,
               std::optional<std::string> held_room = {})
        : hall_(hall),
          plan_(std::move(plan)),
          start_(std::move(start)),
          held_room_(std::move(held_room)) {}

    bool back() override {
        if (!hall_.next) hall_.next = is_hosting() ? host_screen(hall_) : join_screen(hall_);
        return true;
    }

    bool tick(Time) override {
        if (hall_.next) return true;
        // Not before, since the screen that came first may hold the port or the seat's file.
        if (!authority_) knock();
        std::vector<RoomNotice> notices = authority_->poll_room();
        bool is_in = false;
        for (RoomNotice& notice : notices) {
            const auto* status = std::get_if<Status>(std::get_if<Notice>(&notice));
            if (status != nullptr) status_ = *status;
            is_in = is_in || std::holds_alternative<RoomSeen>(notice);
            heard_.push_back(std::move(notice));
        }
        if (is_in)
            hall_.next = room_screen(hall_, std::move(authority_), std::move(heard_), start_);
        return !notices.empty();
    }

    void draw(Time now) override {
        hall_.easel.painter.draw(title_picture());
        const std::string text =
            status_.text.key.empty() ? "" : hall_.easel.catalogue.say(status_.text);
        if (status_.connection != Connection::closed) {
            const std::string heading = is_hosting() ? "door.opening"
                                        : held_room_ ? "door.returning"
                                                     : "door.joining";
            draw_question(
                hall_, now,
                {hall_.say(heading),
                 held_room_ ? hall_.say("door.returning.text", {{"room", *held_room_}}) : text,
                 {{"room.cancel", [this] { back(); }}}});
        } else if (wants_password()) {
            draw_password_prompt(text, now);
        } else {
            draw_question(hall_, now,
                          {hall_.say(is_hosting() ? "door.failed.host" : "door.failed.join"),
                           text,
                           {{"decks.back", [this] { back(); }, Emphasis::primary}, retry()},
                           inks::alarm});
        }
    }

    bool is_ready() const override { return !hall_.next && status_.connection > Connection::open; }

private:
    [[nodiscard]] bool is_hosting() const { return std::holds_alternative<HostPlan>(plan_); }
    [[nodiscard]] bool is_wrong() const { return status_.text.key == "net.wrong_password"; }
    [[nodiscard]] bool wants_password() const {
        return !is_hosting() && (is_wrong() || status_.text.key == "net.password_needed");
    }

    void knock() {
        authority_ = is_hosting() ? hall_.lobby.host(std::get<HostPlan>(plan_))
                                  : hall_.lobby.join(std::get<JoinPlan>(plan_));
    }

    void try_again() {
        authority_.reset();
        heard_.clear();
        status_ = {};
        takes_keyboard_ = true;
    }

    [[nodiscard]] Answer retry() {
        if (status_.text.key != "net.no_password") return {"door.again", [this] { try_again(); }};
        return {"door.no_password", [this] {
                    std::get<JoinPlan>(plan_).password.clear();
                    try_again();
                }};
    }

    void draw_password_prompt(const std::string& reason, Time now) {
        constexpr Rect frame{350, 196, 580, 328};
        Sheet sheet = open_dialog(hall_, now, frame, hall_.say("door.password"));
        write_text(hall_, reason, {frame.x + 44, frame.y + 92, frame.width - 88, 50},
                   {17, is_wrong() ? inks::alarm : colours::ivory, Align::centre});
        const bool is_entered = sheet.field(
            "door.password", {frame.x + 90, frame.y + 150, frame.width - 180, 44}, password_,
            max_password_length, std::exchange(takes_keyboard_, false), {.is_secret = true});
        if (sheet.button("decks.back", {frame.x + 90, frame.y + 234, 194, 52})) back();
        const bool is_pressed = sheet.button("join.enter", {frame.x + 296, frame.y + 234, 194, 52},
                                             primary_if(!password_.empty()));
        if (password_.empty() || (!is_entered && !is_pressed)) return;
        std::get<JoinPlan>(plan_).password = std::exchange(password_, {});
        try_again();
    }

    Hall& hall_;
    std::variant<HostPlan, JoinPlan> plan_;
    std::optional<QuickStart> start_;
    std::optional<std::string> held_room_;  ///< the name of the room, if it holds a seat
    std::unique_ptr<RoomAuthority> authority_;
    std::vector<RoomNotice> heard_;
    Status status_;
    std::string password_;
    bool takes_keyboard_ = true;
};

}  // namespace

std::string own_name(const Hall& hall) {
    const std::string name = clean_line(hall.easel.settings.name, max_name_length);
    return name.empty() ? hall.say("seat.unnamed") : name;
}

HostPlan host_plan(const Hall& hall, std::string password) {
    const std::string name = clean_line(hall.easel.settings.room_name, max_room_name_length);
    return {own_name(hall),
            name.empty() ? hall.say("host.default_name", {{"name", own_name(hall)}}) : name,
            std::move(password)};
}

std::unique_ptr<Screen> door_screen(Hall& hall, std::variant<HostPlan, JoinPlan> plan,
                                    std::optional<QuickStart> start) {
    return std::make_unique<DoorScreen>(hall, std::move(plan), std::move(start));
}

std::unique_ptr<Screen> returning_screen(Hall& hall, const HeldSeat& seat) {
    return std::make_unique<DoorScreen>(hall, JoinPlan{own_name(hall), seat.address}, std::nullopt,
                                        seat.room_name);
}

std::unique_ptr<Screen> resuming_screen(Hall& hall, const SavedRoom& saved) {
    return door_screen(
        hall, HostPlan{.name = own_name(hall), .room_name = saved.name, .resume = saved.id});
}

}  // namespace cardhall::ui::room
