// From asking for a room until being in it.

#include "engine/core/unicode.hpp"
#include "ui/screens/room/screens.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"
#include "ui/widgets/title_picture.hpp"

namespace cardhall::ui::room {
namespace {

class ConnectingScreen final : public Screen {
public:
    ConnectingScreen(AppContext& app, std::variant<HostPlan, JoinPlan> plan,
                     std::optional<QuickStart> start, std::optional<std::string> held_room = {})
        : app_(app),
          plan_(std::move(plan)),
          start_(std::move(start)),
          held_room_(std::move(held_room)) {}

    bool back() override {
        if (!app_.next) app_.next = is_hosting() ? host_screen(app_) : join_screen(app_);
        return true;
    }

    bool tick(Time) override {
        if (app_.next) return true;
        // Not before, since the screen that came first may hold the port or the seat's file.
        if (!authority_) connect();
        std::vector<RoomNotice> notices = authority_->poll_room();
        bool is_in = false;
        for (RoomNotice& notice : notices) {
            const auto* status = std::get_if<Status>(std::get_if<Notice>(&notice));
            if (status != nullptr) status_ = *status;
            is_in = is_in || std::holds_alternative<RoomSeen>(notice);
            heard_.push_back(std::move(notice));
        }
        if (is_in) app_.next = room_screen(app_, std::move(authority_), std::move(heard_), start_);
        return !notices.empty();
    }

    void draw(Time now) override {
        app_.drawing.painter.draw(title_picture());
        const std::string text =
            status_.text.key.empty() ? "" : app_.drawing.catalogue.say(status_.text);
        if (status_.connection != ConnectionState::closed) {
            const std::string heading = is_hosting() ? "door.opening"
                                        : held_room_ ? "door.returning"
                                                     : "door.joining";
            draw_question(
                app_, now,
                {app_.say(heading),
                 held_room_ ? app_.say("door.returning.text", {{"room", *held_room_}}) : text,
                 {{"room.cancel", [this] { back(); }}}});
        } else if (wants_password()) {
            draw_password_prompt(text, now);
        } else {
            draw_question(app_, now,
                          {app_.say(is_hosting() ? "door.failed.host" : "door.failed.join"),
                           text,
                           {{"decks.back", [this] { back(); }, Emphasis::primary}, retry()},
                           inks::alarm});
        }
    }

    bool is_ready() const override {
        return !app_.next && status_.connection > ConnectionState::open;
    }

private:
    [[nodiscard]] bool is_hosting() const { return std::holds_alternative<HostPlan>(plan_); }
    [[nodiscard]] bool is_wrong() const { return status_.text.key == "net.wrong_password"; }
    [[nodiscard]] bool wants_password() const {
        return !is_hosting() && (is_wrong() || status_.text.key == "net.password_needed");
    }

    void connect() {
        authority_ = is_hosting() ? app_.lobby.host(std::get<HostPlan>(plan_))
                                  : app_.lobby.join(std::get<JoinPlan>(plan_));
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
        const DialogLayout dialog = centred_dialog({580, 328});
        Widgets widgets = open_dialog(app_, now, dialog, app_.say("door.password"));
        Rect rest = dialog.body;
        write_text(app_, reason, cut_top(rest, 50, 12),
                   {17, is_wrong() ? inks::alarm : colours::ivory, Align::centre});
        const bool is_entered = widgets.field(
            "door.password", padded(cut_top(rest, 44), 10), password_, max_password_length,
            std::exchange(takes_keyboard_, false), {.is_secret = true});
        if (widgets.button("decks.back", dialog.button(0, 2))) back();
        const bool is_pressed =
            widgets.button("join.enter", dialog.button(1, 2), primary_if(!password_.empty()));
        if (password_.empty() || (!is_entered && !is_pressed)) return;
        std::get<JoinPlan>(plan_).password = std::exchange(password_, {});
        try_again();
    }

    AppContext& app_;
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

HostPlan host_plan(const AppContext& app, std::string password) {
    const std::string name = clean_line(app.drawing.settings.room_name, max_room_name_length);
    return {app.own_name(),
            name.empty() ? app.say("host.default_name", {{"name", app.own_name()}}) : name,
            std::move(password)};
}

std::unique_ptr<Screen> connecting_screen(AppContext& app, std::variant<HostPlan, JoinPlan> plan,
                                          std::optional<QuickStart> start) {
    return std::make_unique<ConnectingScreen>(app, std::move(plan), std::move(start));
}

std::unique_ptr<Screen> returning_screen(AppContext& app, const HeldSeat& seat) {
    return std::make_unique<ConnectingScreen>(app, JoinPlan{app.own_name(), seat.address},
                                              std::nullopt, seat.room_name);
}

std::unique_ptr<Screen> resuming_screen(AppContext& app, const SavedRoom& saved) {
    return connecting_screen(
        app, HostPlan{.name = app.own_name(), .room_name = saved.name, .resume = saved.id});
}

}  // namespace cardhall::ui::room
