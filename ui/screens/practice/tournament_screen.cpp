// The tournament that follows a draft against bots: its standings, and the player's next match.

#include "engine/core/held_file.hpp"
#include "engine/room/solo_tournament.hpp"
#include "ui/screens/common/standings.hpp"
#include "ui/screens/practice/screens.hpp"
#include "ui/widgets/backdrop.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"

namespace cardhall::ui {
namespace {

class TournamentScreen final : public Screen {
public:
    TournamentScreen(AppContext& app, std::optional<SoloTournament> fresh) : app_(app) {
        const std::optional<Path> data = app.data_folder();
        Result<SavedFile> opened =
            SavedFile::open(data ? std::optional(solo_tournament_path(*data)) : std::nullopt);
        if (opened) file_ = std::move(*opened);
        Result<std::optional<SoloTournament>> saved = opened ? file_.value() : fail(opened.error());
        if (saved && *saved && !(*saved)->is_sound())
            saved = fail(error_of("error.tournament.damaged"));
        if (saved) solo_ = *saved;
        if (fresh) {
            if (solo_) give_up();
            if (opened && !saved) report(file_.set_aside());
            solo_ = std::move(fresh);
            save();
        }
        if (!opened)
            dialogs_.show_error(solo_ ? "series.unsaved" : "series.unopened", opened.error());
        if (!solo_ && opened && !saved) dialogs_.show_error("series.unopened", saved.error());
    }

    bool back() override {
        if (!dialogs_.close()) app_.next = main_menu(app_);
        return true;
    }

    bool tick(Time) override {
        if (!solo_ ||
            !bots_.tick(
                solo_->tournament, [&] { return ruleset().value_or(nullptr); }, solo_->entries))
            return false;
        solo_->tournament.advance();
        save();
        return true;
    }

    void draw(Time now) override {
        dialogs_.draw(now, [&] {
            draw_backdrop(app_);
            Widgets widgets(app_, now);
            PageLayout page = menu_page();
            write_page_title(app_, "solo.title", page.header);
            if (widgets.button("decks.back", back_button())) back();
            if (!solo_) return;
            const PageLayout side = page.cut_column(380, 20);
            draw_frame(app_.drawing, page.body);
            draw_standings(app_, widgets, {solo_->tournament, SoloTournament::player},
                           page.body.inset(30), offset_);
            draw_frame(app_.drawing, side.body);
            if (const std::optional<SeriesResult> result =
                    result_in(solo_->tournament, SoloTournament::player))
                return draw_end(widgets, *result, side);
            draw_round(widgets, side);
            if (widgets.button("solo.give_up", right_strip(page.footer, 180)))
                dialogs_.ask({app_.say("solo.giving_up"),
                              app_.say("solo.giving_up.text"),
                              {{"solo.give_up.confirm", [this] { give_up(); }},
                               {"room.cancel", {}, Emphasis::primary}}});
        });
    }

    bool is_replaceable() const override { return true; }
    bool is_ready() const override {
        return !solo_ || solo_->own_pairing() ||
               solo_->tournament.stage == TournamentStage::finished;
    }

private:
    using SavedFile = HeldFile<SoloTournament>;

    [[nodiscard]] Result<SharedRuleset> ruleset() const {
        return app_.games.ruleset({solo_->tournament.plan.game, solo_->tournament.plan.options});
    }
    [[nodiscard]] DeckLabel label_at(Seat seat) const {
        const CardStore* cards = app_.games.find_cards(solo_->tournament.plan.game);
        return cards != nullptr
                   ? cards->label_of(solo_->entries[index_of(seat)], DeckOwner::another)
                   : DeckLabel{};
    }

    void report(const Result<>& done) {
        if (!done) dialogs_.show_error("series.unsaved", done.error());
    }

    void save() {
        report(file_.save(*solo_));
        std::optional<SeriesResult> result = result_in(solo_->tournament, SoloTournament::player);
        if (!result) return;
        result->deck.hero = label_at(solo_->seat).hero;
        report(app_.record.add(*result));
    }

    void give_up() {
        solo_->give_up(ruleset().value_or(nullptr));
        save();
    }

    void play() {
        const Result<SharedRuleset> rules = ruleset();
        if (!rules) return dialogs_.show_error("series.unopened", rules.error());
        const Contestant& opponent = solo_->opponent();
        play_in_series(app_, dialogs_,
                       {*rules,
                        {{app_.own_name(), solo_->entries[index_of(solo_->seat)]},
                         {contestant_name(solo_->tournament, opponent.id, app_.drawing.catalogue),
                          solo_->entries[index_of(seat_of_bot(opponent.id))], opponent.bot,
                          /*is_character=*/true}},
                        solo_->seed_of_game()},
                       solo_->journal,
                       {[this](const std::string& journal) {
                            solo_->journal = journal;
                            save();
                        },
                        [this](const Outcome& outcome) {
                            solo_->count(outcome);
                            save();
                        }});
    }

    void draw_hero(Seat seat, Rect place) {
        const DeckLabel label = label_at(seat);
        GameScreens* own = app_.screens_of(solo_->tournament.plan.game);
        if (own == nullptr) return;
        own->draw_hero(label, with_width(cut_top(place, 170, 10), 170));
        write_line(app_,
                   app_.games.cards_of(solo_->tournament.plan.game)
                       .hero_name(label, app_.drawing.catalogue.language()),
                   top_strip(place, 26), {16, inks::soft, Align::centre});
    }

    void draw_round(Widgets& widgets, const PageLayout& side) {
        const Tournament& tournament = solo_->tournament;
        Rect rest = side.body.inset(30);
        draw_heading(
            app_.drawing.canvas, cut_top(rest, 44, 24),
            app_.say("solo.round", {{"round", std::to_string(tournament.rounds.size())},
                                    {"rounds", std::to_string(tournament.planned_rounds())}}),
            30);
        const std::optional<PairingId> own = solo_->own_pairing();
        if (widgets.button(solo_->journal.empty() ? "solo.play" : "solo.resume", side.footer,
                           primary_if(own.has_value())))
            play();
        if (!own) return write_empty(app_, "hourglass", "solo.waiting", rest);
        write_line(app_, app_.say("solo.against"), cut_top(rest, 24),
                   {15, inks::faint, Align::centre});
        write_line(app_, contestant_name(tournament, solo_->opponent().id, app_.drawing.catalogue),
                   cut_top(rest, 36, 18), {24, colours::ivory, Align::centre, true});
        draw_hero(seat_of_bot(solo_->opponent().id), cut_top(rest, 214));
        if (const std::vector<Ruling>& games = tournament.find(*own)->games; !games.empty()) {
            const bool is_first = tournament.find(*own)->first == SoloTournament::player;
            const auto wins = [&](bool of_first) {
                return std::to_string(
                    std::ranges::count(games, of_first ? Ruling::first : Ruling::second));
            };
            write_line(app_, wins(is_first) + " – " + wins(!is_first), rest,
                       {24, inks::heading, Align::centre, true});
        }
    }

    void draw_end(Widgets& widgets, const SeriesResult& result, const PageLayout& side) {
        Canvas& canvas = app_.drawing.canvas;
        Rect rest = side.body.inset(30);
        const Rect emblem = cut_top(rest, 130, 6);
        if (result.is_won)
            app_.drawing.painter.draw(ornaments::sunburst(rgb(0xffd878)),
                                      Box(emblem.centre(), {300, 300}));
        canvas.glyph(result.is_won ? "laurels-trophy" : "ribbon-medal", emblem.centre(), 110,
                     result.is_won ? Paint(rgb(0xfff0b8), rgb(0xd09a30)) : Paint(inks::soft));
        draw_heading(canvas, cut_top(rest, 60, 14), series_text(result, app_.drawing.catalogue),
                     26);
        draw_hero(solo_->seat, rest);
        if (!widgets.button("solo.finish", side.footer, Emphasis::primary)) return;
        save();
        report(file_.remove());
        app_.next = main_menu(app_);
    }

    AppContext& app_;
    DialogHost dialogs_{app_};
    SavedFile file_;
    std::optional<SoloTournament> solo_;
    BotPairings bots_;
    float offset_ = 0;
};

}  // namespace

std::optional<SavedRound> saved_round(const AppContext& app) {
    const std::optional<Path> data = app.data_folder();
    const std::optional<SoloTournament> solo =
        data ? HeldFile<SoloTournament>::read(solo_tournament_path(*data)).value_or(std::nullopt)
             : std::nullopt;
    if (!solo || !solo->is_sound() || solo->tournament.stage != TournamentStage::running)
        return std::nullopt;
    return SavedRound{solo->tournament.origin, solo->tournament.rounds.size()};
}

std::unique_ptr<Screen> solo_tournament_screen(AppContext& app) {
    return std::make_unique<TournamentScreen>(app, std::nullopt);
}

std::unique_ptr<Screen> solo_tournament_screen(AppContext& app, const TournamentField& field,
                                               const JournalHeader& match) {
    RandomStream random(match.key);
    std::optional<SoloTournament> solo =
        SoloTournament::after(field, match.game, match.players, random);
    return solo ? std::make_unique<TournamentScreen>(app, std::move(solo)) : main_menu(app);
}

}  // namespace cardhall::ui
