// A table against bots in this process.

#include "engine/match/offline_authority.hpp"
#include "ui/screens/match_view.hpp"
#include "ui/screens/seating.hpp"
#include "ui/screens/title_picture.hpp"
#include "ui/screens/trouble_dialog.hpp"

namespace cardhall::ui {
namespace {

class PracticeScreen final : public Screen {
public:
    PracticeScreen(Hall& hall, std::unique_ptr<Authority> authority, Occasion occasion)
        : hall_(hall),
          authority_(std::move(authority)),
          view_(match_view(hall, *authority_, nullptr, occasion)) {}

    void on(const Gesture& gesture, Time now) override {
        if (table()) view_->on(gesture, now);
    }
    void on(Command command, Time now) override {
        if (table()) view_->on(command, now);
    }

    bool back() override {
        if (table()) return view_->back();
        hall_.next = setup_screen(hall_);
        return true;
    }

    bool tick(Time now) override {
        authority_->set_watching(view_->keeps_bots_waiting());
        const std::vector<Notice> notices = authority_->poll();
        for (const Notice& notice : notices) {
            const auto* status = std::get_if<Status>(&notice);
            if (status && status->connection == Connection::closed) failure_ = status->text;
            view_->hear(notice, now);
        }
        return (table() && view_->tick(now)) || !notices.empty();
    }

    void draw(Time now) override {
        if (table()) {
            view_->draw(now);
            if (view_->take_wish_to_leave()) hall_.wants_to_return = true;
            return;
        }
        hall_.easel.painter.draw(title_picture());
        if (failure_ && draw_trouble_dialog(
                            hall_, {"match.failed.practice", hall_.easel.catalogue.say(*failure_)},
                            "decks.back", now))
            back();
    }

    bool gives_way() const override { return true; }
    bool is_ready() const override { return table() ? view_->is_ready() : failure_.has_value(); }
    const GameTable* table() const override { return view_->table(); }

private:
    Hall& hall_;
    std::unique_ptr<Authority> authority_;
    std::unique_ptr<MatchView> view_;
    std::optional<Message> failure_;
};

}  // namespace

std::unique_ptr<Screen> practice_screen(Hall& hall) {
    return practice_screen(hall, hall.seating ? hall.seating() : practice_authority(hall));
}

std::unique_ptr<Screen> practice_screen(Hall& hall, std::unique_ptr<Authority> authority) {
    return std::make_unique<PracticeScreen>(hall, std::move(authority), Occasion::match);
}

Result<std::unique_ptr<Screen>> trial_screen(Hall& hall, const OpenedScenario& start) {
    TableOptions options = hall.practice;
    options.journal_folder.reset();
    OfflineAuthority::Made authority = OfflineAuthority::branch(
        start.ruleset, start.recording, 0,
        among_bots(hall, start.recording.seats(), start.to_act, BotLevel::normal), options);
    if (!authority) return fail(authority.error());
    return std::make_unique<PracticeScreen>(hall, std::move(*authority), Occasion::trial);
}

}  // namespace cardhall::ui
