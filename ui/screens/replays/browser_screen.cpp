// Every recorded match, and what can be done with the one that is picked.

#include <SDL_keycode.h>

#include <set>

#include "engine/core/unicode.hpp"
#include "ui/screens/common/game_options.hpp"
#include "ui/screens/replays/replay_list.hpp"
#include "ui/screens/replays/screens.hpp"
#include "ui/screens/replays/wording.hpp"
#include "ui/widgets/backdrop.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"
#include "ui/widgets/rows.hpp"

namespace cardhall::ui::replays {
namespace {

namespace inks = inks;

constexpr float match_row_height = 58;
constexpr std::size_t match_rows = 7;
constexpr std::size_t max_search_length = 40;

std::string_view glyph_for(const AppContext& app, const JournalSummary& match) {
    if (match.fault) return "broken-tablet";
    if (match.is_withheld) return "padlock";
    return app.glyph_of(match.header.game);
}

std::string file_name_of(const JournalFile& file) {
    return clean_line(file.path.filename().string(), 80);
}

/// The key of the sentence that says what the recording holds.
std::string contents_key(const JournalSummary& match) {
    if (match.is_withheld) return "replays.withheld";
    if (const std::optional<Viewer>& viewer = match.header.viewer)
        return viewer->seat ? "replays.holds.seat" : "replays.holds.spectator";
    return match.is_sandbox ? "replays.holds.sandbox" : "replays.holds.all";
}

class BrowserScreen final : public Screen {
public:
    BrowserScreen(AppContext& app, BrowserState state)
        : app_(app), state_(std::move(state)), list_(app), dialogs_(app) {
        app.record.refresh();
    }

    using Screen::on;
    void on(Command command, Time) override {
        if (dialogs_.is_open()) return;
        if (command == Command::scroll_up) move_pick(-static_cast<std::ptrdiff_t>(match_rows));
        if (command == Command::scroll_down) move_pick(match_rows);
    }

    bool take_key(KeyPress key, Time) override {
        if (dialogs_.is_open() || !picked_ || app_.gui.has_keyboard()) return false;
        switch (key.code) {
            case SDLK_UP: move_pick(-1); return true;
            case SDLK_DOWN: move_pick(1); return true;
            case SDLK_HOME: pick(0); return true;
            case SDLK_END: pick(list_.size() - 1); return true;
            case SDLK_SPACE: tick_off(*picked_); return true;
            case SDLK_DELETE: app_.widget_state.click("replays.delete"); return true;
            default: return false;
        }
    }

    bool back() override {
        if (!dialogs_.close()) app_.next = main_menu(app_);
        return true;
    }

    bool tick(Time) override {
        if (!list_.follow(state_)) return false;
        find_ticked();
        const std::optional<std::size_t> row = list_.row_of(state_.picked);
        if (row == picked_ && row) return true;
        picked_.reset();
        // The match that was picked last may be still to come.
        if (row || (list_.size() > 0 && (list_.is_whole() || state_.picked.empty())))
            pick(row.value_or(0));
        return true;
    }

    void draw(Time now) override {
        dialogs_.draw(now, [&] {
            draw_backdrop(app_);
            Widgets widgets(app_, now);
            const PageLayout page = menu_page();
            // The details of a match of six need a little more than the usual height.
            Rect panels = padded(page.content(), {.bottom = -14});
            draw_list(widgets, cut_left(panels, 820, 20));
            draw_details(widgets, panels);
            if (widgets.button("decks.back", back_button())) back();
            write_line(app_, app_.say("replays.drop"),
                       padded(page.footer, {.left = back_button().width + 20}),
                       {14, inks::soft, Align::end});
        });
    }

    bool is_replaceable() const override { return true; }
    bool is_ready() const override { return list_.is_whole() && app_.record.is_current(); }

private:
    void pick(std::size_t row) {
        picked_ = row;
        state_.picked = list_[row].fullest.path;
        const float top = static_cast<float>(row) * match_row_height;
        offset_ = std::clamp(offset_, top - (match_rows - 1) * match_row_height, top);
    }

    void move_pick(std::ptrdiff_t rows) {
        if (!picked_) return;
        pick(static_cast<std::size_t>(
            std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(*picked_) + rows, 0,
                                       static_cast<std::ptrdiff_t>(list_.size()) - 1)));
    }

    [[nodiscard]] ScreenMaker way_back() const {
        return [state = state_](AppContext& app) -> std::unique_ptr<Screen> {
            return std::make_unique<BrowserScreen>(app, state);
        };
    }

    void watch(const JournalSummary& match) {
        if (!match.fault && !match.is_withheld)
            app_.next = watching_screen(app_, match.path, way_back());
    }

    [[nodiscard]] std::string title_of(const JournalSummary& match) const {
        return match.fault ? file_name_of(match) : players_text(match.header, catalogue());
    }

    void tick_off(std::size_t row) {
        const Archive::Entry& entry = list_[row];
        if (ticked_.erase(entry.fullest.path) == 0 && !Archive::is_in_use(entry))
            ticked_.insert(entry.fullest.path);
        find_ticked();
    }

    void tick_all() {
        ticked_.clear();
        for (std::size_t row = 0; row < list_.size() && ticked_rows_.empty(); ++row) {
            if (!Archive::is_in_use(list_[row])) ticked_.insert(list_[row].fullest.path);
        }
        find_ticked();
    }

    /// One that the search hides is never deleted.
    void find_ticked() {
        ticked_rows_.clear();
        for (std::size_t row = 0; row < list_.size() && !ticked_.empty(); ++row) {
            if (ticked_.contains(list_[row].fullest.path)) ticked_rows_.push_back(row);
        }
    }

    [[nodiscard]] std::string size_of(std::span<const std::size_t> rows) const {
        std::uintmax_t bytes = 0;
        for (const std::size_t row : rows) bytes += Archive::bytes_of(list_[row]);
        return size_text(bytes);
    }

    void ask_to_delete(const std::vector<std::size_t>& rows) {
        const JournalSummary& first = list_[rows.front()].fullest;
        const auto saves = static_cast<int>(std::ranges::count_if(
            rows, [&](std::size_t row) { return list_[row].fullest.can_continue(); }));
        const std::string key =
            rows.size() == 1 ? (saves > 0 ? "replays.deleting.save" : "replays.deleting.text")
                             : (saves > 0 ? "replays.deleting.saves" : "replays.deleting.many");
        dialogs_.ask(
            {catalogue().count("replays.deleting", static_cast<int>(rows.size())),
             catalogue().count(key, saves,
                               {{"match", dotted({title_of(first), date_text(first)}, catalogue())},
                                {"size", size_of(rows)}}),
             {{"replays.delete.confirm", [this, rows] { erase(rows); }},
              {"replays.keep", {}, Emphasis::primary}},
             inks::wary});
    }

    /// The list is whole, so its rows have not moved since the question.
    void erase(const std::vector<std::size_t>& rows) {
        // Their results would go with them.
        const std::optional<Error>& unsaved = app_.record.record()->unsaved;
        const Result<> erased = unsaved
                                    ? fail(error_of("error.record.unsaved", {{"cause", *unsaved}}))
                                    : list_.erase(rows);
        find_ticked();
        picked_.reset();
        if (list_.size() > 0) pick(std::min(rows.front(), list_.size() - 1));
        if (!erased)
            dialogs_.ask({app_.say("replays.undeleted"),
                          app_.explain(erased.error()),
                          {{"control.close", {}, Emphasis::primary}},
                          inks::alarm});
    }

    void draw_filters(Widgets& widgets, Rect rect) {
        if (draw_tick_box(widgets, "replays.tick_all", cut_left(rect, 40, 8),
                          !ticked_rows_.empty()))
            tick_all();
        widgets.field("replays.search", cut_right(rect, 270, 14), state_.search, max_search_length,
                      false, {app_.say("replays.search")});
        pick_game_or_all(app_, widgets, "replays.game", rect, state_.game);
    }

    bool draw_tick_box(Widgets& widgets, const std::string& id, Rect place, bool is_ticked) {
        const Widgets::Touch touch = widgets.area(id, place, WidgetState::Use::aside);
        const Rect box = Rect::around(place.centre(), {22, 22});
        Canvas& canvas = app_.drawing.canvas;
        canvas.fill(box, 5, is_ticked ? colours::gold : rgb(0x060912));
        canvas.stroke(box, 5, 1.5F, colours::gold.faded(touch.is_hovered ? 1 : 0.55F));
        if (is_ticked) canvas.glyph("check-mark", box.centre(), 16, colours::night);
        return touch.is_clicked;
    }

    void draw_list(Widgets& widgets, Rect frame) {
        draw_frame(app_.drawing, frame);
        Rect rest = padded(frame, 30, 22, 18);
        const Rect top = cut_top(rest, 50, 10);
        draw_heading(app_.drawing.canvas, top, app_.say("menu.replays"), 34);
        write_line(app_,
                   list_.is_whole()
                       ? dotted({catalogue().count("replays.count", static_cast<int>(list_.size())),
                                 list_.size() > 0 ? size_text(list_.bytes()) : ""},
                                catalogue())
                       : app_.say("replays.reading"),
                   top, {14, inks::faint, Align::end});
        draw_filters(widgets, cut_top(rest, 40, 16));
        if (list_.size() == 0 && list_.is_whole()) {
            write_empty(app_, "film-projector",
                        list_.has_no_matches() ? "replays.none" : "replays.none_found", rest);
        }
        if (list_.size() == 0) return;
        for (const auto& [row, rect] :
             widgets.rows("replays.list", rest, match_row_height, list_.size(), offset_))
            draw_match(widgets, row, rect);
    }

    void draw_match(Widgets& widgets, std::size_t index, Rect rect) {
        const JournalSummary& match = list_[index].fullest;
        Canvas& canvas = app_.drawing.canvas;
        const Rect box = plate_of_row(cut_left(rect, 40, 2));
        if (!Archive::is_in_use(list_[index]) &&
            draw_tick_box(widgets, "replays.tick." + std::to_string(index), box,
                          ticked_.contains(match.path)))
            tick_off(index);
        const Rect plate = plate_of_row(rect);
        const Widgets::Touch touch = widgets.area("replays.row." + std::to_string(index), plate);
        if (touch.is_clicked) index == picked_ ? watch(match) : pick(index);
        Rect row = draw_row(app_, rect, touch.is_hovered || index == picked_);
        if (index == picked_) canvas.stroke(plate, 7, 1.5F, colours::gold);
        draw_pictures(match, cut_left(row, 84, 10));

        row = with_height(row, 44);
        Rect top = cut_top(row, 24);
        draw_result(match, cut_right(top, 190, 10), 15, Align::end);
        write_line(app_, title_of(match), top, {17, colours::ivory, Align::start, true});
        write_line(app_,
                   dotted({match.is_sandbox ? app_.say("replays.sandbox") : "", date_text(match)},
                          catalogue()),
                   cut_right(row, 200, 6),
                   {13, match.is_sandbox ? inks::own : inks::faint, Align::end});
        const std::string decks = decks_text(match, app_.games, catalogue());
        write_line(app_,
                   dotted({decks.empty() ? game_text(match.header, catalogue()) : decks,
                           length_text(match, catalogue())},
                          catalogue()),
                   row, {13, inks::faint});
    }

    /// Its heroes, or else its game.
    void draw_pictures(const JournalSummary& match, Rect place) {
        GameScreens* own = app_.screens_of(match.header.game);
        if (own == nullptr || match.decks.size() != 2 || match.decks[0].hero.empty())
            return app_.drawing.canvas.glyph(
                glyph_for(app_, match), place.centre(), 32,
                match.fault || match.is_withheld ? colours::muted : colours::gold);
        for (std::size_t seat = 0; seat < 2; ++seat)
            own->draw_hero(match.decks[seat], with_height(column_of(place, seat, 2, 4), 40));
    }

    void draw_result(const JournalSummary& match, Rect box, float size, Align align) {
        const std::string text = match.fault ? app_.say("replays.damaged")
                                 : match.is_withheld || match.is_being_written
                                     ? app_.say("replays.in_play")
                                     : result_text(match.header, match.outcome, catalogue());
        const std::optional<Seat> own = own_seat(match.header);
        const bool is_won = match.outcome && std::ranges::count(match.outcome->winners, own) > 0;
        const Colour colour = match.fault      ? inks::alarm
                              : !match.outcome ? inks::wary
                              : is_won         ? inks::fine
                                               : inks::soft;
        write_line(app_, text, box, {size, colour, align, true});
    }

    void draw_details(Widgets& widgets, Rect frame) {
        draw_frame(app_.drawing, frame);
        if (!picked_) return;
        const Archive::Entry& entry = list_[*picked_];
        const JournalSummary& match = entry.fullest;
        Rect rest = frame.inset(30);
        draw_heading(
            app_.drawing.canvas, cut_top(rest, 38, 2),
            match.fault ? app_.say("replays.damaged") : game_text(match.header, catalogue()), 28,
            match.fault ? inks::alarm : inks::heading);
        write_line(app_, dotted({date_text(match), length_text(match, catalogue())}, catalogue()),
                   cut_top(rest, 22, 12), {14, inks::soft, Align::centre});

        Rect buttons = cut_bottom(rest, match.can_continue() ? 156 : 104, 8);
        const bool may_watch = !match.fault && !match.is_withheld;
        if (widgets.button("replays.watch", cut_top(buttons, 54, 10), primary_if(may_watch)))
            watch(match);
        if (match.can_continue() && widgets.button("menu.continue", cut_top(buttons, 42, 10)))
            app_.next = continuing_screen(app_, match.path, way_back());
        const std::string label =
            ticked_rows_.empty()
                ? app_.say("replays.delete")
                : catalogue().count("replays.delete.ticked", static_cast<int>(ticked_rows_.size()),
                                    {{"size", size_of(ticked_rows_)}});
        if (widgets.button(
                "replays.delete", label, buttons,
                plain_if(is_ready() && (!ticked_rows_.empty() || !Archive::is_in_use(entry)))))
            ask_to_delete(ticked_rows_.empty() ? std::vector{*picked_} : ticked_rows_);
        write_line(app_,
                   dotted({file_name_of(match), size_text(Archive::bytes_of(entry))}, catalogue()),
                   cut_bottom(rest, 20, 4), {11, inks::faint, Align::centre});

        if (!match.fault) draw_players(match, rest);
        write_text(app_,
                   match.fault ? app_.say("replays.fault", {{"cause", app_.explain(*match.fault)}})
                               : app_.say(contents_key(match)),
                   rest, {14, inks::soft});
    }

    void draw_players(const JournalSummary& match, Rect& rest) {
        const JournalHeader& header = match.header;
        const std::vector<std::string> names = names_in(header, header.players.size(), catalogue());
        Canvas& canvas = app_.drawing.canvas;
        for (std::size_t i = 0; i < names.size(); ++i) {
            const std::string deck = hero_and_deck_text(match, i, app_.games, catalogue());
            Rect row = draw_row(app_, cut_top(rest, !deck.empty()      ? 52.F
                                                    : names.size() > 4 ? 29.F
                                                                       : 38.F));
            canvas.glyph(header.players[i].bot ? "vintage-robot" : "person",
                         cut_left(row, 22, 8).centre(), 19, inks::faint);
            if (match.outcome && std::ranges::count(match.outcome->winners, seat_at(i)) > 0)
                canvas.glyph("trophy-cup", cut_right(row, 22, 8).centre(), 19, colours::gold);
            if (!deck.empty())
                write_line(app_, deck, padded(cut_bottom(row, 22), {.bottom = 4}),
                           {12, inks::faint});
            write_line(app_, names[i], row);
        }
        draw_result(match, cut_top(rest, 32, 2), 16, Align::centre);
    }

    [[nodiscard]] const Catalogue& catalogue() const { return app_.drawing.catalogue; }

    AppContext& app_;
    BrowserState state_;
    ReplayList list_;
    DialogHost dialogs_;
    std::optional<std::size_t> picked_;
    std::set<Path> ticked_;
    std::vector<std::size_t> ticked_rows_;
    float offset_ = 0;
};

}  // namespace

std::unique_ptr<Screen> browser_screen(AppContext& app) {
    return std::make_unique<BrowserScreen>(app, BrowserState{});
}

}  // namespace cardhall::ui::replays
