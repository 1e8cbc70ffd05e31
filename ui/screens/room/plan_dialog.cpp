// The game and options of a table or a tournament.

#include "engine/bigtwo/ruleset.hpp"
#include "engine/core/fields.hpp"
#include "engine/rummy/ruleset.hpp"
#include "ui/screens/game_options.hpp"
#include "ui/screens/room/dialogs.hpp"
#include "ui/screens/seating.hpp"

namespace cardhall::ui::room {
namespace {

/// `picks` with the plan's choices. What a host got wrong stays as it was.
Settings picks_of(const TablePlan& plan, Settings picks) {
    const auto read = [&]<class Options>(Options& options) {
        const Result<Options> given = from_json<Options>(plan.options);
        if (given && !check_options(*given)) options = *given;
    };
    picks.game = enum_named<GameId>(plan.game).value_or(picks.game);
    if (picks.game == GameId::rummy) read(picks.rummy);
    if (picks.game == GameId::bigtwo) read(picks.bigtwo);
    if (picks.game != GameId::duel) picks.seats = static_cast<int>(std::min(plan.seats, max_seats));
    return picks;
}

/// Only Duel lets a player respond out of turn.
bool has_responses(GameId game) {
    return game == GameId::duel;
}

std::string about_pace(const Catalogue& catalogue, GameId game, const TablePlan& plan) {
    std::string text = catalogue.say(plan.has_timer ? "plan.timer.on" : "plan.timer.off");
    if (!has_responses(game)) return text;
    return text + "\n\n" +
           catalogue.say(fuse_of(plan.responses) ? "plan.responses.about.fuse"
                                                 : "plan.responses.about.when_able",
                         {{"time", catalogue.name("plan.responses", plan.responses)}});
}

class PlanDialog final : public Dialog {
public:
    enum class Purpose : std::uint8_t { open, change, tournament };

    PlanDialog(Lounge& lounge, Purpose purpose, Settings picks, TablePlan plan = {})
        : lounge_(lounge),
          hall_(lounge.hall),
          purpose_(purpose),
          picks_(std::move(picks)),
          plan_(std::move(plan)) {}

    bool draw(Time now) override {
        constexpr Rect frame{70, 24, 1140, 672};
        const std::string key =
            std::array{"plan.open", "plan.change", "plan.tournament"}.at(index_of(purpose_));
        Sheet sheet = open_dialog(hall_, now, frame, hall_.say(key));
        Rect left{frame.x + 40, frame.y + 92, frame.width - 80, frame.height - 122};
        Rect right = cut_right(left, 520, 30);
        Rect foot = cut_bottom(right, 54, 14);

        sheet.pick_among("game", cut_top(left, 50, 16), picks_.game);
        Form form(sheet, cut_top(left, 40), 170);
        if (purpose_ == Purpose::tournament) {
            sheet.pick_among("plan.format", form.row("plan.format"), format_);
            is_best_of_three_ = sheet.options("plan.best_of", form.row("plan.best_of"),
                                              {hall_.easel.catalogue.count("plan.games", 1),
                                               hall_.easel.catalogue.count("plan.games", 3)},
                                              is_best_of_three_ ? 1 : 0) == 1;
        } else {
            draw_seat_count(form, picks_);
        }
        draw_game_options(form, picks_);
        form.toggle("plan.timer", plan_.has_timer);
        if (has_responses(picks_.game))
            sheet.pick_among("plan.responses", form.row("plan.responses"), plan_.responses);
        write_text(hall_, notes(), {left.x, form.top() + 4, left.width, left.bottom() - form.top()},
                   {14, inks::faint});

        hall_.easel.canvas.fill(right, 8, colours::black.faded(0.25F));
        write_text(hall_, brief_for(hall_.easel.catalogue, picks_), right.inset(18),
                   {15, inks::soft});
        const bool is_cancelled = sheet.button("room.cancel", cut_left(foot, 180, 14));
        if (!sheet.button(key + ".confirm", foot, Emphasis::primary)) return !is_cancelled;
        send();
        return false;
    }

private:
    [[nodiscard]] std::string notes() const {
        std::string pace = about_pace(hall_.easel.catalogue, picks_.game, plan_);
        if (purpose_ != Purpose::tournament) return pace;
        return hall_.easel.catalogue.name("plan.about", format_) + "\n\n" + pace;
    }

    void send() {
        const TablePlan plan{std::string(name_of(picks_.game)), options_for(picks_.game, picks_),
                             static_cast<std::size_t>(seats_for(picks_.game, picks_)),
                             plan_.has_timer, plan_.responses};
        hall_.easel.settings = picks_of(plan, hall_.easel.settings);
        switch (purpose_) {
            case Purpose::open: return lounge_.ask(request::OpenTable{plan});
            case Purpose::change: return lounge_.ask(request::ChangeTable{plan});
            case Purpose::tournament:
                return lounge_.ask(request::OpenTournament{{plan.game, plan.options, format_,
                                                            is_best_of_three_ ? 3 : 1,
                                                            plan.has_timer, plan.responses}});
        }
    }

    Lounge& lounge_;
    Hall& hall_;
    Purpose purpose_;
    Settings picks_;
    TablePlan plan_;  ///< for what `picks_` does not hold
    Format format_ = Format::swiss;
    bool is_best_of_three_ = false;
};

}  // namespace

std::unique_ptr<Dialog> table_dialog(Lounge& lounge, const std::optional<TablePlan>& plan) {
    const Settings& settings = lounge.hall.easel.settings;
    if (!plan) return std::make_unique<PlanDialog>(lounge, PlanDialog::Purpose::open, settings);
    return std::make_unique<PlanDialog>(lounge, PlanDialog::Purpose::change,
                                        picks_of(*plan, settings), *plan);
}

std::unique_ptr<Dialog> tournament_dialog(Lounge& lounge) {
    return std::make_unique<PlanDialog>(lounge, PlanDialog::Purpose::tournament,
                                        lounge.hall.easel.settings);
}

Question rules_of(const Lounge& lounge, const TablePlan& plan) {
    const Catalogue& catalogue = lounge.catalogue();
    const Settings picks = picks_of(plan, {});
    return {catalogue.say("game." + plan.game),
            brief_for(catalogue, picks) + "\n\n" + about_pace(catalogue, picks.game, plan),
            {{"control.close", {}, Emphasis::primary}},
            inks::heading,
            Align::start};
}

std::string terms_of(const Catalogue& catalogue, const TablePlan& plan) {
    const Settings picks = picks_of(plan, {});
    std::string terms;
    if (picks.game == GameId::rummy)
        terms = catalogue.count("plan.terms.target", picks.rummy.target);
    if (picks.game == GameId::bigtwo)
        terms = catalogue.count("plan.terms.deals", picks.bigtwo.deals);
    add_to_list(catalogue, terms,
                catalogue.say(plan.has_timer ? "plan.terms.timer" : "plan.terms.no_timer"),
                "room.dot");
    if (has_responses(picks.game)) {
        add_to_list(
            catalogue, terms,
            catalogue.say(fuse_of(plan.responses) ? "plan.terms.fuse" : "plan.terms.when_able",
                          {{"time", catalogue.name("plan.responses", plan.responses)}}),
            "room.dot");
    }
    return terms;
}

}  // namespace cardhall::ui::room
