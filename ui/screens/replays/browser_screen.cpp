// Every recorded match, and what can be done with the one that is picked.

#include <SDL_keycode.h>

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
        : app_(app), state_(std::move(state)), list_(app), dialogs_(app) {}

    using Screen::on;
    void on(Command command, Time) override {
        if (dialogs_.is_open()) return;
        if (command == Command::scroll_up) move_pick(-static_cast<std::ptrdiff_t>(match_rows));
        if (command == Command::scroll_down) move_pick(match_rows);
    }

    bool take_key(std::int32_t key, Time) override {
        if (dialogs_.is_open() || !picked_) return false;
        switch (key) {
            case SDLK_UP: move_pick(-1); return true;
            case SDLK_DOWN: move_pick(1); return true;
            case SDLK_HOME: pick(0); return true;
            case SDLK_END: pick(list_.size() - 1); return true;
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
    bool is_ready() const override { return list_.is_whole(); }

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

    void ask_to_delete(const JournalSummary& match) {
        dialogs_.ask(
            {app_.say("replays.deleting"),
             app_.say(match.can_continue() ? "replays.deleting.save" : "replays.deleting.text",
                      {{"match", dotted({title_of(match), date_text(match)}, catalogue())}}),
             {{"replays.delete.confirm", [this, file = match.path] { erase(file); }},
              {"replays.keep", {}, Emphasis::primary}},
             inks::wary});
    }

    void erase(const Path& file) {
        const std::optional<std::size_t> row = list_.row_of(file);
        if (!row) return;
        if (const Result<> erased = list_.erase(*row); !erased) {
            return dialogs_.ask({app_.say("replays.undeleted"),
                                 app_.explain(erased.error()),
                                 {{"control.close", {}, Emphasis::primary}},
                                 inks::alarm});
        }
        picked_.reset();
        if (list_.size() > 0) pick(std::min(*row, list_.size() - 1));
    }

    void draw_filters(Widgets& widgets, Rect rect) {
        widgets.field("replays.search", cut_right(rect, 290, 14), state_.search, max_search_length,
                      false, {app_.say("replays.search")});
        std::vector<std::string> labels = game_names(app_);
        labels.insert(labels.begin(), app_.say("replays.all_games"));
        std::vector<std::string_view> ids = ids_of(app_.games.modules());
        ids.insert(ids.begin(), "");
        const auto before = std::ranges::find(ids, state_.game) - ids.begin();
        state_.game =
            ids[widgets.options("replays.game", rect, labels, static_cast<std::size_t>(before))];
    }

    void draw_list(Widgets& widgets, Rect frame) {
        draw_frame(app_.drawing, frame);
        Rect rest = padded(frame, 30, 22, 18);
        const Rect top = cut_top(rest, 50, 10);
        draw_heading(app_.drawing.canvas, top, app_.say("menu.replays"), 34);
        write_line(app_,
                   list_.is_whole()
                       ? catalogue().count("replays.count", static_cast<int>(list_.size()))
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
        const Rect plate = plate_of_row(rect);
        const Widgets::Touch touch = widgets.area("replays.row." + std::to_string(index), plate);
        if (touch.is_clicked) index == picked_ ? watch(match) : pick(index);
        Rect row = draw_row(app_, rect, touch.is_hovered || index == picked_);
        if (index == picked_) canvas.stroke(plate, 7, 1.5F, colours::gold);
        canvas.glyph(glyph_for(app_, match), cut_left(row, 38, 10).centre(), 32,
                     match.fault || match.is_withheld ? colours::muted : colours::gold);

        row = with_height(row, 44);
        Rect verdict = cut_right(row, 200, 10);
        draw_result(match, cut_top(verdict, 24), 15, Align::end);
        if (match.is_sandbox)
            write_line(app_, app_.say("replays.sandbox"), verdict, {13, inks::own, Align::end});
        write_line(app_, title_of(match), cut_top(row, 24),
                   {17, colours::ivory, Align::start, true});
        write_line(app_,
                   dotted({game_text(match.header, catalogue()), date_text(match),
                           length_text(match, catalogue())},
                          catalogue()),
                   row, {13, inks::faint});
    }

    void draw_result(const JournalSummary& match, Rect box, float size, Align align) {
        const std::string text = match.fault ? app_.say("replays.damaged")
                                 : match.is_withheld || match.is_being_written
                                     ? app_.say("replays.in_play")
                                     : result_text(match.header, match.outcome, catalogue());
        const Colour colour = match.fault ? inks::alarm : match.outcome ? inks::fine : inks::wary;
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
        if (widgets.button("replays.delete", buttons,
                           plain_if(list_.is_whole() && !Archive::is_in_use(entry))))
            ask_to_delete(match);

        write_line(app_, file_name_of(match), cut_bottom(rest, 20, 4),
                   {12, inks::faint, Align::centre});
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
            Rect row = draw_row(app_, cut_top(rest, names.size() > 4 ? 29 : 38));
            canvas.glyph(header.players[i].bot ? "vintage-robot" : "person",
                         cut_left(row, 22, 8).centre(), 19, inks::faint);
            if (match.outcome && std::ranges::count(match.outcome->winners, seat_at(i)) > 0)
                canvas.glyph("trophy-cup", cut_right(row, 22, 8).centre(), 19, colours::gold);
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
    float offset_ = 0;
};

}  // namespace

std::unique_ptr<Screen> browser_screen(AppContext& app) {
    return std::make_unique<BrowserScreen>(app, BrowserState{});
}

}  // namespace cardhall::ui::replays
