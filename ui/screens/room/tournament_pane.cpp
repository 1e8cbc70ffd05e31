// A tournament: who is in it, its pairings and standings, and the director's buttons.

#include <fmt/format.h>

#include "engine/room/field.hpp"
#include "ui/screens/common/standings.hpp"
#include "ui/screens/room/dialogs.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"
#include "ui/widgets/rows.hpp"

namespace cardhall::ui::room {
namespace {

class TournamentPane final : public Pane {
public:
    explicit TournamentPane(RoomContext& context)
        : context_(context), app_(context.app), catalogue_(context.catalogue()) {}

    void draw(Widgets& widgets, Rect area) override {
        if (!context_.view().tournament) return draw_none(widgets, area);
        const Tournament& tournament = *context_.view().tournament;
        draw_head(widgets, tournament, cut_top(area, 164, 10));
        draw_panel(app_.drawing.canvas, area);
        Rect list = area.inset(10);
        Rect bar = cut_top(list, 36, 8);
        list.height += 4;
        if (tournament.stage == TournamentStage::enrolling || tournament.rounds.empty())
            return draw_contestants(widgets, tournament, bar, list);
        shows_pairings_ =
            widgets.options("tournament.page", cut_left(bar, 300),
                            {app_.say("tournament.standings"), app_.say("tournament.pairings")},
                            shows_pairings_ ? 1 : 0) == 1;
        shows_pairings_ ? draw_pairings(widgets, tournament, cut_right(bar, 240), list)
                        : draw_standings(app_, widgets, {tournament, context_.session.you}, list,
                                         standings_offset_);
    }

private:
    [[nodiscard]] bool may_plan() const { return context_.is_host() || !context_.has_host(); }
    [[nodiscard]] bool directs(const Tournament& tournament) const {
        return context_.is_host() || tournament.director == context_.session.you;
    }
    [[nodiscard]] std::string name_in(const Tournament& tournament, PersonId id) const {
        return contestant_name(tournament, id, catalogue_);
    }
    void order(request::Order order) const { context_.ask(request::DirectTournament{order}); }

    void draw_none(Widgets& widgets, Rect area) {
        enrolled_with_.clear();
        draw_panel(app_.drawing.canvas, area);
        write_empty(app_, "trophy-cup", may_plan() ? "tournament.none" : "tournament.none.guest",
                    padded(area, {.bottom = 90}));
        if (may_plan() &&
            widgets.button("tournament.plan", Rect::around(area.centre() + Point{0, 80}, {320, 54}),
                           Emphasis::primary))
            context_.dialogs.open(tournament_dialog(context_));
    }

    [[nodiscard]] std::string stage_of(const Tournament& tournament) const {
        if (tournament.stage == TournamentStage::enrolling) return app_.say("tournament.enrolling");
        if (tournament.stage == TournamentStage::running) {
            return app_.say(tournament.is_paused ? "tournament.paused" : "tournament.running",
                            {{"round", std::to_string(tournament.rounds.size())},
                             {"rounds", std::to_string(tournament.planned_rounds())}});
        }
        std::string winners;
        for (const cardhall::Placing& placing : tournament.standings()) {
            if (placing.place == 1)
                add_to_list(catalogue_, winners, name_in(tournament, placing.id));
        }
        return app_.say("tournament.won_by", {{"names", winners}});
    }

    /// What the player should know about their own part in it.
    [[nodiscard]] std::string own_part(const Tournament& tournament) const {
        if (tournament.stage == TournamentStage::finished) return app_.say("tournament.part.over");
        if (!context_.is_contestant()) return app_.say("tournament.part.none");
        if (tournament.stage == TournamentStage::enrolling || tournament.rounds.empty())
            return enrolled_with_.empty()
                       ? app_.say("tournament.part.enrolled")
                       : app_.say("tournament.part.enrolled_with", {{"deck", enrolled_with_}});
        const PersonId you = context_.session.you;
        for (const PairingId id : tournament.open_pairings()) {
            const Pairing& pairing = *tournament.find(id);
            if (pairing.second && (pairing.first == you || pairing.second == you))
                return app_.say(
                    "tournament.part.paired",
                    {{"name", name_in(tournament,
                                      pairing.first == you ? *pairing.second : pairing.first)}});
        }
        const auto is_out = [&](const cardhall::Placing& one) {
            return one.id == you && one.is_out;
        };
        return app_.say(std::ranges::any_of(tournament.standings(), is_out)
                            ? "tournament.part.out"
                            : "tournament.part.waiting");
    }

    void draw_head(Widgets& widgets, const Tournament& tournament, Rect frame) {
        const TournamentPlan& plan = tournament.plan;
        draw_frame(app_.drawing, frame);
        Rect rest = padded(frame, 26, 20, 24);
        Rect head = cut_top(rest, 50, 2);
        app_.drawing.canvas.glyph("trophy-cup", cut_left(head, 42, 10).centre(), 40, colours::gold);
        if (widgets.button("tables.rules", with_height(cut_right(head, 104, 8), 36)))
            context_.dialogs.ask(rules_of(context_, table_plan_of(plan)));
        draw_heading(app_.drawing.canvas, cut_top(head, 29), stage_of(tournament), 23,
                     tournament.is_paused ? inks::wary : inks::heading, Align::start);
        std::string terms;
        for (const std::string& part :
             {app_.say("game." + plan.game), catalogue_.name("plan.format", plan.format),
              catalogue_.count("plan.games", plan.best_of),
              terms_of(context_, table_plan_of(plan))})
            add_to_list(catalogue_, terms, part, "room.dot");
        write_line(app_, terms, head, {13, inks::soft});
        Rect foot = cut_bottom(rest, 38, 4);
        write_line(app_, own_part(tournament), rest, {14, inks::own});
        if (tournament.stage != TournamentStage::finished)
            draw_own_buttons(widgets, tournament, foot);
        draw_director_buttons(widgets, tournament, foot);
    }

    void draw_own_buttons(Widgets& widgets, const Tournament& tournament, Rect& foot) {
        if (!tournament.origin.empty() && tournament.find(context_.session.you) == nullptr) return;
        const TablePlan plan = table_plan_of(tournament.plan);
        const bool is_enrolling = tournament.stage == TournamentStage::enrolling;
        // Someone who returns has a deck that is locked.
        const bool picks_deck = context_.needs_deck(plan.game) &&
                                (is_enrolling || tournament.find(context_.session.you) == nullptr);
        const auto enrol = [this, plan] {
            context_.ask(request::Enrol{context_.entry_for(plan)});
            enrolled_with_ = context_.cards->own_deck(plan.options).name;
        };
        if (!context_.is_contestant()) {
            const bool may_enrol = !picks_deck || context_.cards->has_decks(plan.options);
            if (!widgets.button("tournament.enrol", cut_left(foot, 130, 8),
                                is_enrolling ? primary_if(may_enrol) : plain_if(may_enrol)))
                return;
            enrolled_with_.clear();
            return picks_deck ? context_.dialogs.open(context_.cards->deck_dialog(
                                    plan.options, "tournament.enrol.confirm", enrol))
                              : context_.ask(request::Enrol{});
        }
        if (widgets.button("tournament.withdraw", cut_left(foot, 130, 8))) {
            if (is_enrolling) return context_.ask(request::Withdraw{});
            context_.dialogs.ask(
                {app_.say("tournament.withdrawing"),
                 app_.say("tournament.withdrawing.text"),
                 {{"tournament.withdraw.confirm", [this] { context_.ask(request::Withdraw{}); }},
                  {"room.cancel", {}, Emphasis::primary}}});
        }
        if (picks_deck && widgets.button("tournament.change_deck", cut_left(foot, 130, 8),
                                         plain_if(context_.cards->has_decks(plan.options))))
            context_.dialogs.open(
                context_.cards->deck_dialog(plan.options, "room.use_deck", enrol));
    }

    void draw_director_buttons(Widgets& widgets, const Tournament& tournament, Rect foot) {
        using request::Order;
        const Rect chief = cut_right(foot, 160, 8);
        if (tournament.stage == TournamentStage::finished && may_plan() &&
            widgets.button("tournament.another", chief))
            context_.dialogs.open(tournament_dialog(context_));
        if (!directs(tournament)) return;
        if (widgets.button("tournament.close", cut_right(foot, 130))) {
            context_.dialogs.ask({app_.say("tournament.closing"),
                                  app_.say("tournament.closing.text"),
                                  {{"tournament.close.confirm", [this] { order(Order::close); }},
                                   {"room.cancel", {}, Emphasis::primary}}});
        }
        if (tournament.stage == TournamentStage::enrolling) {
            const bool has_enough = tournament.contestants.size() >= 2;
            if (widgets.button(
                    "tournament.start", chief,
                    context_.is_contestant() ? primary_if(has_enough) : plain_if(has_enough)))
                order(Order::start);
        } else if (tournament.stage == TournamentStage::running) {
            if (widgets.button(tournament.is_paused ? "tournament.resume" : "tournament.pause",
                               chief, tournament.is_paused ? Emphasis::primary : Emphasis::plain))
                order(tournament.is_paused ? Order::resume : Order::pause);
        }
    }

    void draw_contestants(Widgets& widgets, const Tournament& tournament, Rect bar, Rect list) {
        constexpr std::size_t across = 3;
        const std::vector<Contestant>& all = tournament.contestants;
        write_line(app_, catalogue_.count("tournament.contestants", static_cast<int>(all.size())),
                   bar.inset(4), {16, colours::gold, Align::start, true});
        if (all.empty()) write_empty(app_, "scroll-unfurled", "tournament.nobody", list);
        for (auto [line, rect] :
             widgets.rows("tournament.contestants", list, 36, (all.size() + across - 1) / across,
                          contestants_offset_)) {
            const float width = std::floor((rect.width - 8) / across);
            for (std::size_t i = line * across; i < std::min(all.size(), (line + 1) * across);
                 ++i) {
                const bool is_you = all[i].id == context_.session.you;
                write_line(app_, all[i].name, draw_row(app_, cut_left(rect, width, 4), is_you),
                           {15, is_you ? inks::own : colours::ivory});
            }
        }
    }

    void draw_pairings(Widgets& widgets, const Tournament& tournament, Rect stepper, Rect list) {
        const std::size_t last = tournament.rounds.size() - 1;
        const std::size_t round = std::min(round_.value_or(last), last);
        const int step =
            widgets.stepper("tournament.round", stepper,
                            app_.say("tournament.round", {{"round", std::to_string(round + 1)}}));
        if (step < 0 && round > 0) round_ = round - 1;
        if (step > 0) round_ = round + 1 < last ? std::optional(round + 1) : std::nullopt;
        for (const auto& [index, rect] :
             widgets.rows("tournament.pairings", list, 46, tournament.rounds[round].size(),
                          pairings_offset_))
            draw_pairing(widgets, tournament, {round, index}, rect);
    }

    void draw_pairing(Widgets& widgets, const Tournament& tournament, PairingId id, Rect rect) {
        const Pairing& pairing = tournament.rounds[id.round][id.index];
        const PersonId you = context_.session.you;
        const std::string name = "pairing." + std::to_string(id.index);
        Rect row = draw_row(app_, rect, pairing.first == you || pairing.second == you);
        if (directs(tournament)) {
            const Rect place = with_height(cut_right(row, 80, 6), 32);
            if (pairing.second && widgets.button(name + ".correct", app_.say("tournament.correct"),
                                                 place, Emphasis::plain))
                ask_for_ruling(tournament, id);
        }
        const Rect watch = with_height(cut_right(row, 72, 8), 32);
        for (const TableView& table : context_.view().tables) {
            if (table.pairing != id || table.stage != TableStage::playing || context_.is_playing())
                continue;
            if (!widgets.button(name + ".watch", app_.say("tables.watch"), watch, Emphasis::plain))
                continue;
            context_.ask(request::Watch{table.id});
            context_.shows_match = context_.has_match && context_.session.self().table == table.id;
        }
        const float side = std::floor((row.width - 110) / 2);
        const auto write_side = [&](PersonId person, Rect box, Ruling win, Align align) {
            const bool has_won = pairing.ruling == win;
            write_line(app_, name_in(tournament, person), box,
                       {15,
                        has_won          ? inks::heading
                        : pairing.ruling ? inks::faint
                                         : colours::ivory,
                        align, has_won});
        };
        write_side(pairing.first, cut_left(row, side), Ruling::first, Align::end);
        const Rect second = cut_right(row, side);
        if (!pairing.second)
            return write_line(app_, app_.say("tournament.bye"), row,
                              {14, inks::soft, Align::centre});
        write_side(*pairing.second, second, Ruling::second, Align::start);
        row = with_height(row, 36);
        write_line(app_,
                   fmt::format("{} – {}", std::ranges::count(pairing.games, Ruling::first),
                               std::ranges::count(pairing.games, Ruling::second)),
                   cut_top(row, 20), {16, colours::ivory, Align::centre, true});
        const std::string state = !pairing.ruling                     ? "open"
                                  : pairing.ruling == Ruling::draw    ? "drawn"
                                  : pairing.ruling == Ruling::neither ? "both_lost"
                                  : pairing.was_corrected             ? "corrected"
                                                                      : "final";
        write_line(app_, app_.say("tournament.result." + state), row,
                   {11, pairing.ruling ? inks::faint : inks::wary, Align::centre});
    }

    void ask_for_ruling(const Tournament& tournament, PairingId id) {
        const Pairing& pairing = tournament.rounds[id.round][id.index];
        const Values names{{"first", name_in(tournament, pairing.first)},
                           {"second", name_in(tournament, *pairing.second)}};
        Question question{app_.say("tournament.correcting"),
                          app_.say("tournament.correcting.text", names)};
        const auto offer = [&](std::string_view name, std::optional<Ruling> ruling) {
            question.answers.push_back({"tournament.ruling." + std::string(name),
                                        [this, id, ruling] {
                                            context_.ask(request::CorrectResult{id, ruling});
                                        },
                                        Emphasis::plain, names});
        };
        for (const Ruling ruling : enum_values<Ruling>) {
            if (ruling != Ruling::draw || tournament.plan.format != Format::knockout)
                offer(name_of(ruling), ruling);
        }
        offer("again", std::nullopt);
        question.answers.push_back({"room.cancel", {}, Emphasis::primary});
        context_.dialogs.ask(std::move(question));
    }

    RoomContext& context_;
    AppContext& app_;
    const Catalogue& catalogue_;
    std::string enrolled_with_;  ///< the deck's name, if it was picked in this run
    bool shows_pairings_ = false;
    std::optional<std::size_t> round_;  ///< none follows the newest
    float contestants_offset_ = 0;
    float standings_offset_ = 0;
    float pairings_offset_ = 0;
};

}  // namespace

std::unique_ptr<Pane> tournament_pane(RoomContext& context) {
    return std::make_unique<TournamentPane>(context);
}

}  // namespace cardhall::ui::room
