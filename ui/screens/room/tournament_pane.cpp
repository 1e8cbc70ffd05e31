// A tournament: who is in it, its pairings and standings, and the director's buttons.

#include <fmt/format.h>

#include "ui/screens/room/dialogs.hpp"

namespace cardhall::ui::room {
namespace {

std::string contestant_name(const Tournament& tournament, PersonId id) {
    const Contestant* contestant = tournament.find(id);
    return contestant ? contestant->name : "?";
}

class TournamentPane final : public Pane {
public:
    explicit TournamentPane(Lounge& lounge)
        : lounge_(lounge), hall_(lounge.hall), catalogue_(lounge.catalogue()) {}

    void draw(Sheet& sheet, Rect area) override {
        if (!lounge_.view().tournament) return draw_none(sheet, area);
        const Tournament& tournament = *lounge_.view().tournament;
        draw_head(sheet, tournament, cut_top(area, 164, 10));
        draw_panel(hall_.easel.canvas, area);
        Rect list = area.inset(10);
        Rect bar = cut_top(list, 36, 8);
        list.height += 4;
        if (tournament.stage == TournamentStage::enrolling || tournament.rounds.empty())
            return draw_contestants(sheet, tournament, bar, list);
        shows_pairings_ =
            sheet.options("tournament.page", cut_left(bar, 300),
                          {hall_.say("tournament.standings"), hall_.say("tournament.pairings")},
                          shows_pairings_ ? 1 : 0) == 1;
        shows_pairings_ ? draw_pairings(sheet, tournament, cut_right(bar, 240), list)
                        : draw_standings(sheet, tournament, list);
    }

private:
    [[nodiscard]] bool may_plan() const { return lounge_.is_host() || !lounge_.has_host(); }
    [[nodiscard]] bool directs(const Tournament& tournament) const {
        return lounge_.is_host() || tournament.director == lounge_.visit.you;
    }
    void order(request::Order order) const { lounge_.ask(request::DirectTournament{order}); }

    void draw_none(Sheet& sheet, Rect area) {
        enrolled_with_.clear();
        draw_panel(hall_.easel.canvas, area);
        write_empty(hall_, "trophy-cup", may_plan() ? "tournament.none" : "tournament.none.guest",
                    {area.x, area.y, area.width, area.height - 90});
        if (may_plan() &&
            sheet.button("tournament.plan", Rect::around(area.centre() + Point{0, 80}, {320, 54}),
                         Emphasis::primary))
            lounge_.front.open(tournament_dialog(lounge_));
    }

    [[nodiscard]] std::string stage_of(const Tournament& tournament) const {
        if (tournament.stage == TournamentStage::enrolling)
            return hall_.say("tournament.enrolling");
        if (tournament.stage == TournamentStage::running) {
            return hall_.say(tournament.is_paused ? "tournament.paused" : "tournament.running",
                             {{"round", std::to_string(tournament.rounds.size())},
                              {"rounds", std::to_string(tournament.planned_rounds())}});
        }
        std::string winners;
        for (const cardhall::Placing& placing : tournament.standings()) {
            if (placing.place == 1)
                add_to_list(catalogue_, winners, contestant_name(tournament, placing.id));
        }
        return hall_.say("tournament.won_by", {{"names", winners}});
    }

    /// What the player should know about their own part in it.
    [[nodiscard]] std::string own_part(const Tournament& tournament) const {
        if (tournament.stage == TournamentStage::finished) return hall_.say("tournament.part.over");
        if (!lounge_.is_contestant()) return hall_.say("tournament.part.none");
        if (tournament.stage == TournamentStage::enrolling || tournament.rounds.empty())
            return enrolled_with_.empty()
                       ? hall_.say("tournament.part.enrolled")
                       : hall_.say("tournament.part.enrolled_with", {{"deck", enrolled_with_}});
        const PersonId you = lounge_.visit.you;
        for (const PairingId id : tournament.open_pairings()) {
            const Pairing& pairing = *tournament.find(id);
            if (pairing.second && (pairing.first == you || pairing.second == you))
                return hall_.say(
                    "tournament.part.paired",
                    {{"name", contestant_name(tournament, pairing.first == you ? *pairing.second
                                                                               : pairing.first)}});
        }
        const auto is_out = [&](const cardhall::Placing& one) {
            return one.id == you && one.is_out;
        };
        return hall_.say(std::ranges::any_of(tournament.standings(), is_out)
                             ? "tournament.part.out"
                             : "tournament.part.waiting");
    }

    void draw_head(Sheet& sheet, const Tournament& tournament, Rect frame) {
        const TournamentPlan& plan = tournament.plan;
        draw_frame(hall_.easel, frame);
        Rect rest{frame.x + 26, frame.y + 20, frame.width - 52, frame.height - 44};
        Rect head = cut_top(rest, 50, 2);
        hall_.easel.canvas.glyph("trophy-cup", cut_left(head, 42, 10).centre(), 40, colours::gold);
        if (sheet.button("tables.rules", with_height(cut_right(head, 104, 8), 36)))
            lounge_.front.ask(rules_of(lounge_, table_plan_of(plan)));
        draw_heading(hall_.easel.canvas, cut_top(head, 29), stage_of(tournament), 23,
                     tournament.is_paused ? inks::wary : inks::heading, Align::start);
        std::string terms;
        for (const std::string& part :
             {hall_.say("game." + plan.game), catalogue_.name("plan.format", plan.format),
              catalogue_.count("plan.games", plan.best_of),
              terms_of(catalogue_, table_plan_of(plan))})
            add_to_list(catalogue_, terms, part, "room.dot");
        write_line(hall_, terms, head, {13, inks::soft});
        Rect foot = cut_bottom(rest, 38, 4);
        write_line(hall_, own_part(tournament), rest, {14, inks::own});
        if (tournament.stage != TournamentStage::finished)
            draw_own_buttons(sheet, tournament, foot);
        draw_director_buttons(sheet, tournament, foot);
    }

    void draw_own_buttons(Sheet& sheet, const Tournament& tournament, Rect& foot) {
        const std::string& game = tournament.plan.game;
        const bool is_enrolling = tournament.stage == TournamentStage::enrolling;
        // Someone who returns has a deck that is locked.
        const bool picks_deck =
            needs_deck(game) && (is_enrolling || tournament.find(lounge_.visit.you) == nullptr);
        const auto enrol = [this, game] {
            lounge_.ask(request::Enrol{lounge_.entry_for(game)});
            enrolled_with_ = lounge_.cards.stock()
                                 ->deck(hall_.easel.settings.deck)
                                 .name.in(catalogue_.language());
        };
        if (!lounge_.is_contestant()) {
            const bool may_enrol = !picks_deck || lounge_.cards.has_decks();
            if (!sheet.button("tournament.enrol", cut_left(foot, 130, 8),
                              is_enrolling ? primary_if(may_enrol) : plain_if(may_enrol)))
                return;
            enrolled_with_.clear();
            return picks_deck
                       ? lounge_.front.open(deck_dialog(lounge_, "tournament.enrol.confirm", enrol))
                       : lounge_.ask(request::Enrol{});
        }
        if (sheet.button("tournament.withdraw", cut_left(foot, 130, 8))) {
            if (is_enrolling) return lounge_.ask(request::Withdraw{});
            lounge_.front.ask(
                {hall_.say("tournament.withdrawing"),
                 hall_.say("tournament.withdrawing.text"),
                 {{"tournament.withdraw.confirm", [this] { lounge_.ask(request::Withdraw{}); }},
                  {"room.cancel", {}, Emphasis::primary}}});
        }
        if (picks_deck && sheet.button("tournament.change_deck", cut_left(foot, 130, 8),
                                       plain_if(lounge_.cards.has_decks())))
            lounge_.front.open(deck_dialog(lounge_, "room.use_deck", enrol));
    }

    void draw_director_buttons(Sheet& sheet, const Tournament& tournament, Rect foot) {
        using request::Order;
        const Rect chief = cut_right(foot, 160, 8);
        if (tournament.stage == TournamentStage::finished && may_plan() &&
            sheet.button("tournament.another", chief))
            lounge_.front.open(tournament_dialog(lounge_));
        if (!directs(tournament)) return;
        if (sheet.button("tournament.close", cut_right(foot, 130))) {
            lounge_.front.ask({hall_.say("tournament.closing"),
                               hall_.say("tournament.closing.text"),
                               {{"tournament.close.confirm", [this] { order(Order::close); }},
                                {"room.cancel", {}, Emphasis::primary}}});
        }
        if (tournament.stage == TournamentStage::enrolling) {
            const bool has_enough = tournament.contestants.size() >= 2;
            if (sheet.button(
                    "tournament.start", chief,
                    lounge_.is_contestant() ? primary_if(has_enough) : plain_if(has_enough)))
                order(Order::start);
        } else if (tournament.stage == TournamentStage::running) {
            if (sheet.button(tournament.is_paused ? "tournament.resume" : "tournament.pause", chief,
                             tournament.is_paused ? Emphasis::primary : Emphasis::plain))
                order(tournament.is_paused ? Order::resume : Order::pause);
        }
    }

    void draw_contestants(Sheet& sheet, const Tournament& tournament, Rect bar, Rect list) {
        constexpr std::size_t across = 3;
        const std::vector<Contestant>& all = tournament.contestants;
        write_line(hall_, catalogue_.count("tournament.contestants", static_cast<int>(all.size())),
                   bar.inset(4), {16, colours::gold, Align::start, true});
        if (all.empty()) write_empty(hall_, "scroll-unfurled", "tournament.nobody", list);
        for (auto [line, rect] :
             sheet.rows("tournament.contestants", list, 36, (all.size() + across - 1) / across,
                        contestants_offset_)) {
            const float width = std::floor((rect.width - 8) / across);
            for (std::size_t i = line * across; i < std::min(all.size(), (line + 1) * across);
                 ++i) {
                const bool is_you = all[i].id == lounge_.visit.you;
                write_line(hall_, all[i].name, draw_row(hall_, cut_left(rect, width, 4), is_you),
                           {15, is_you ? inks::own : colours::ivory});
            }
        }
    }

    /// The place, the name, the record, the tie-break and the points.
    void write_columns(Rect row, const std::array<std::string, 5>& cells, Ink ink) {
        const auto number = [&](const std::string& text, Rect box, Colour colour, bool is_bold) {
            write_line(hall_, text, box, {ink.size, colour, Align::centre, is_bold});
        };
        number(cells[0], cut_left(row, 30, 12), ink.colour, ink.is_bold);
        number(cells[4], cut_right(row, 70), ink.colour, ink.size > 13);
        number(cells[3], cut_right(row, 130), inks::faint, false);
        number(cells[2], cut_right(row, 130, 6), ink.size > 13 ? inks::soft : inks::faint, false);
        write_line(hall_, cells[1], row, ink);
    }

    void draw_standings(Sheet& sheet, const Tournament& tournament, Rect list) {
        const std::vector<cardhall::Placing> standings = tournament.standings();
        const Rect head = cut_top(list, 22);
        const std::vector<Sheet::Row> rows =
            sheet.rows("tournament.standings", list, 30, standings.size(), standings_offset_);
        if (rows.empty()) return;
        write_columns(
            {head.x + 10, head.y - 3, rows.front().rect.width - 18, head.height},
            {"#", hall_.say("tournament.column.player"), hall_.say("tournament.column.record"),
             hall_.say("tournament.column.tie_break"), hall_.say("tournament.column.points")},
            {12, inks::faint});
        for (const auto& [index, rect] : rows) {
            const cardhall::Placing& placing = standings[index];
            const Contestant* contestant = tournament.find(placing.id);
            const bool is_you = placing.id == lounge_.visit.you;
            const bool leads = placing.place == 1 && placing.points > 0;
            std::string name = contestant_name(tournament, placing.id);
            if (placing.is_out)
                name = hall_.say(contestant && contestant->has_left ? "tournament.has_left"
                                                                    : "tournament.is_out",
                                 {{"name", name}});
            write_columns(
                draw_row(hall_, rect, is_you),
                {std::to_string(placing.place), name,
                 fmt::format("{} – {} – {}", placing.wins, placing.draws, placing.losses),
                 std::to_string(placing.opponents_points), std::to_string(placing.points)},
                {15,
                 is_you           ? inks::own
                 : leads          ? inks::heading
                 : placing.is_out ? colours::muted
                                  : colours::ivory,
                 Align::start, leads || is_you});
        }
    }

    void draw_pairings(Sheet& sheet, const Tournament& tournament, Rect stepper, Rect list) {
        const std::size_t last = tournament.rounds.size() - 1;
        const std::size_t round = std::min(round_.value_or(last), last);
        const int step =
            sheet.stepper("tournament.round", stepper,
                          hall_.say("tournament.round", {{"round", std::to_string(round + 1)}}));
        if (step < 0 && round > 0) round_ = round - 1;
        if (step > 0) round_ = round + 1 < last ? std::optional(round + 1) : std::nullopt;
        for (const auto& [index, rect] :
             sheet.rows("tournament.pairings", list, 46, tournament.rounds[round].size(),
                        pairings_offset_))
            draw_pairing(sheet, tournament, {round, index}, rect);
    }

    void draw_pairing(Sheet& sheet, const Tournament& tournament, PairingId id, Rect rect) {
        const Pairing& pairing = tournament.rounds[id.round][id.index];
        const PersonId you = lounge_.visit.you;
        const std::string name = "pairing." + std::to_string(id.index);
        Rect row = draw_row(hall_, rect, pairing.first == you || pairing.second == you);
        if (directs(tournament)) {
            const Rect place = with_height(cut_right(row, 80, 6), 32);
            if (pairing.second && sheet.button(name + ".correct", hall_.say("tournament.correct"),
                                               place, Emphasis::plain))
                ask_for_ruling(tournament, id);
        }
        const Rect watch = with_height(cut_right(row, 72, 8), 32);
        for (const TableView& table : lounge_.view().tables) {
            if (table.pairing != id || table.stage != TableStage::playing || lounge_.is_playing())
                continue;
            if (!sheet.button(name + ".watch", hall_.say("tables.watch"), watch, Emphasis::plain))
                continue;
            lounge_.ask(request::Watch{table.id});
            lounge_.shows_match = lounge_.has_match && lounge_.visit.self().table == table.id;
        }
        const float side = std::floor((row.width - 110) / 2);
        const auto write_side = [&](PersonId person, Rect box, Ruling win, Align align) {
            const bool has_won = pairing.ruling == win;
            write_line(hall_, contestant_name(tournament, person), box,
                       {15,
                        has_won          ? inks::heading
                        : pairing.ruling ? inks::faint
                                         : colours::ivory,
                        align, has_won});
        };
        write_side(pairing.first, cut_left(row, side), Ruling::first, Align::end);
        const Rect second = cut_right(row, side);
        if (!pairing.second)
            return write_line(hall_, hall_.say("tournament.bye"), row,
                              {14, inks::soft, Align::centre});
        write_side(*pairing.second, second, Ruling::second, Align::start);
        row = with_height(row, 36);
        write_line(hall_,
                   fmt::format("{} – {}", std::ranges::count(pairing.games, Ruling::first),
                               std::ranges::count(pairing.games, Ruling::second)),
                   cut_top(row, 20), {16, colours::ivory, Align::centre, true});
        const std::string state = !pairing.ruling                     ? "open"
                                  : pairing.ruling == Ruling::draw    ? "drawn"
                                  : pairing.ruling == Ruling::neither ? "both_lost"
                                  : pairing.was_corrected             ? "corrected"
                                                                      : "final";
        write_line(hall_, hall_.say("tournament.result." + state), row,
                   {11, pairing.ruling ? inks::faint : inks::wary, Align::centre});
    }

    void ask_for_ruling(const Tournament& tournament, PairingId id) {
        const Pairing& pairing = tournament.rounds[id.round][id.index];
        const Values names{{"first", contestant_name(tournament, pairing.first)},
                           {"second", contestant_name(tournament, *pairing.second)}};
        Question question{hall_.say("tournament.correcting"),
                          hall_.say("tournament.correcting.text", names)};
        const auto offer = [&](std::string_view name, std::optional<Ruling> ruling) {
            question.answers.push_back({"tournament.ruling." + std::string(name),
                                        [this, id, ruling] {
                                            lounge_.ask(request::CorrectResult{id, ruling});
                                        },
                                        Emphasis::plain, names});
        };
        for (const Ruling ruling : enum_values<Ruling>) {
            if (ruling != Ruling::draw || tournament.plan.format != Format::knockout)
                offer(name_of(ruling), ruling);
        }
        offer("again", std::nullopt);
        question.answers.push_back({"room.cancel", {}, Emphasis::primary});
        lounge_.front.ask(std::move(question));
    }

    Lounge& lounge_;
    Hall& hall_;
    const Catalogue& catalogue_;
    std::string enrolled_with_;  ///< the deck's name, if it was picked in this run
    bool shows_pairings_ = false;
    std::optional<std::size_t> round_;  ///< none follows the newest
    float contestants_offset_ = 0;
    float standings_offset_ = 0;
    float pairings_offset_ = 0;
};

}  // namespace

std::unique_ptr<Pane> tournament_pane(Lounge& lounge) {
    return std::make_unique<TournamentPane>(lounge);
}

}  // namespace cardhall::ui::room
