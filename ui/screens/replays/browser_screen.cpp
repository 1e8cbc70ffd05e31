// Every recorded match, and what can be done with the one that is picked.

#include <SDL_keycode.h>

#include "engine/core/unicode.hpp"
#include "ui/screens/fittings.hpp"
#include "ui/screens/replays/listing.hpp"
#include "ui/screens/replays/screens.hpp"
#include "ui/screens/replays/wording.hpp"

namespace cardhall::ui::replays {
namespace {

namespace inks = inks;

constexpr float match_row_height = 58;
constexpr std::size_t match_rows = 7;
constexpr std::size_t max_search_length = 40;

std::string_view glyph_for(const JournalSummary& match) {
    if (match.fault) return "broken-tablet";
    if (match.is_withheld) return "padlock";
    const std::optional<GameId> game = enum_named<GameId>(match.header.game);
    return game == GameId::duel    ? "crossed-swords"
           : game == GameId::rummy ? "poker-hand"
                                   : "card-2-spades";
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
    BrowserScreen(Hall& hall, Bookmark bookmark)
        : hall_(hall), bookmark_(std::move(bookmark)), listing_(hall), front_(hall) {}

    using Screen::on;
    void on(Command command, Time) override {
        if (front_.is_open()) return;
        if (command == Command::scroll_up) move_pick(-static_cast<std::ptrdiff_t>(match_rows));
        if (command == Command::scroll_down) move_pick(match_rows);
    }

    bool take_key(std::int32_t key, Time) override {
        if (front_.is_open() || !picked_) return false;
        switch (key) {
            case SDLK_UP: move_pick(-1); return true;
            case SDLK_DOWN: move_pick(1); return true;
            case SDLK_HOME: pick(0); return true;
            case SDLK_END: pick(listing_.size() - 1); return true;
            case SDLK_DELETE: hall_.desk.click("replays.delete"); return true;
            default: return false;
        }
    }

    bool back() override {
        if (!front_.close()) hall_.next = menu_screen(hall_);
        return true;
    }

    bool tick(Time) override {
        if (!listing_.follow(bookmark_)) return false;
        const std::optional<std::size_t> row = listing_.row_of(bookmark_.picked);
        if (row == picked_ && row) return true;
        picked_.reset();
        // The match that was picked last may be still to come.
        if (row || (listing_.size() > 0 && (listing_.is_whole() || bookmark_.picked.empty())))
            pick(row.value_or(0));
        return true;
    }

    void draw(Time now) override {
        front_.draw(now, [&] {
            draw_backdrop(hall_);
            Sheet sheet(hall_, now);
            draw_list(sheet, {40, 30, 820, 584});
            draw_details(sheet, {880, 30, 360, 584});
            if (sheet.button("decks.back", {40, 636, 140, 54})) back();
            write_line(hall_, hall_.say("replays.drop"), {200, 636, 1040, 54},
                       {14, inks::soft, Align::end});
        });
    }

    bool gives_way() const override { return true; }
    bool is_ready() const override { return listing_.is_whole(); }

private:
    void pick(std::size_t row) {
        picked_ = row;
        bookmark_.picked = listing_[row].fullest.path;
        const float top = static_cast<float>(row) * match_row_height;
        offset_ = std::clamp(offset_, top - (match_rows - 1) * match_row_height, top);
    }

    void move_pick(std::ptrdiff_t rows) {
        if (!picked_) return;
        pick(static_cast<std::size_t>(
            std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(*picked_) + rows, 0,
                                       static_cast<std::ptrdiff_t>(listing_.size()) - 1)));
    }

    [[nodiscard]] ScreenMaker way_back() const {
        return [bookmark = bookmark_](Hall& hall) -> std::unique_ptr<Screen> {
            return std::make_unique<BrowserScreen>(hall, bookmark);
        };
    }

    void watch(const JournalSummary& match) {
        if (!match.fault && !match.is_withheld)
            hall_.next = watching_screen(hall_, match.path, way_back());
    }

    [[nodiscard]] std::string title_of(const JournalSummary& match) const {
        return match.fault ? file_name_of(match) : players_text(match.header, catalogue());
    }

    void ask_to_delete(const JournalSummary& match) {
        front_.ask(
            {hall_.say("replays.deleting"),
             hall_.say(match.can_continue() ? "replays.deleting.save" : "replays.deleting.text",
                       {{"match", dotted({title_of(match), date_text(match)}, catalogue())}}),
             {{"replays.delete.confirm", [this, file = match.path] { erase(file); }},
              {"replays.keep", {}, Emphasis::primary}},
             inks::wary});
    }

    void erase(const Path& file) {
        const std::optional<std::size_t> row = listing_.row_of(file);
        if (!row) return;
        if (const Result<> erased = listing_.erase(*row); !erased) {
            return front_.ask({hall_.say("replays.undeleted"),
                               erased.error().text,
                               {{"control.close", {}, Emphasis::primary}},
                               inks::alarm});
        }
        picked_.reset();
        if (listing_.size() > 0) pick(std::min(*row, listing_.size() - 1));
    }

    void draw_filters(Sheet& sheet, Rect rect) {
        sheet.field("replays.search", cut_right(rect, 290, 14), bookmark_.search, max_search_length,
                    false, {hall_.say("replays.search")});
        std::vector<std::string> labels{hall_.say("replays.all_games")};
        for (const GameId game : enum_values<GameId>)
            labels.push_back(catalogue().name("game", game));
        const std::size_t picked = sheet.options(
            "replays.game", rect, labels, bookmark_.game ? index_of(*bookmark_.game) + 1 : 0);
        bookmark_.game =
            picked == 0 ? std::nullopt : std::optional(static_cast<GameId>(picked - 1));
    }

    void draw_list(Sheet& sheet, Rect frame) {
        draw_frame(hall_.easel, frame);
        Rect rest{frame.x + 30, frame.y + 22, frame.width - 60, frame.height - 40};
        const Rect top = cut_top(rest, 50, 10);
        draw_heading(hall_.easel.canvas, top, hall_.say("menu.replays"), 34);
        write_line(hall_,
                   listing_.is_whole()
                       ? catalogue().count("replays.count", static_cast<int>(listing_.size()))
                       : hall_.say("replays.reading"),
                   top, {14, inks::faint, Align::end});
        draw_filters(sheet, cut_top(rest, 40, 16));
        if (listing_.size() == 0 && listing_.is_whole()) {
            write_empty(hall_, "film-projector",
                        listing_.has_no_matches() ? "replays.none" : "replays.none_found", rest);
        }
        if (listing_.size() == 0) return;
        for (const auto& [row, rect] :
             sheet.rows("replays.list", rest, match_row_height, listing_.size(), offset_))
            draw_match(sheet, row, rect);
    }

    void draw_match(Sheet& sheet, std::size_t index, Rect rect) {
        const JournalSummary& match = listing_[index].fullest;
        Canvas& canvas = hall_.easel.canvas;
        const Rect plate{rect.x, rect.y, rect.width, rect.height - 4};
        const Sheet::Touch touch = sheet.area("replays.row." + std::to_string(index), plate);
        if (touch.is_clicked) index == picked_ ? watch(match) : pick(index);
        Rect row = draw_row(hall_, rect, touch.is_hovered || index == picked_);
        if (index == picked_) canvas.stroke(plate, 7, 1.5F, colours::gold);
        canvas.glyph(glyph_for(match), cut_left(row, 38, 10).centre(), 32,
                     match.fault || match.is_withheld ? colours::muted : colours::gold);

        row = with_height(row, 44);
        Rect verdict = cut_right(row, 200, 10);
        draw_result(match, cut_top(verdict, 24), 15, Align::end);
        if (match.is_sandbox)
            write_line(hall_, hall_.say("replays.sandbox"), verdict, {13, inks::own, Align::end});
        write_line(hall_, title_of(match), cut_top(row, 24),
                   {17, colours::ivory, Align::start, true});
        write_line(hall_,
                   dotted({game_text(match.header, catalogue()), date_text(match),
                           length_text(match, catalogue())},
                          catalogue()),
                   row, {13, inks::faint});
    }

    void draw_result(const JournalSummary& match, Rect box, float size, Align align) {
        const std::string text = match.fault ? hall_.say("replays.damaged")
                                 : match.is_withheld || match.is_being_written
                                     ? hall_.say("replays.in_play")
                                     : result_text(match.header, match.outcome, catalogue());
        const Colour colour = match.fault ? inks::alarm : match.outcome ? inks::fine : inks::wary;
        write_line(hall_, text, box, {size, colour, align, true});
    }

    void draw_details(Sheet& sheet, Rect frame) {
        draw_frame(hall_.easel, frame);
        if (!picked_) return;
        const Archive::Entry& entry = listing_[*picked_];
        const JournalSummary& match = entry.fullest;
        Rect rest = frame.inset(30);
        draw_heading(
            hall_.easel.canvas, cut_top(rest, 38, 2),
            match.fault ? hall_.say("replays.damaged") : game_text(match.header, catalogue()), 28,
            match.fault ? inks::alarm : inks::heading);
        write_line(hall_, dotted({date_text(match), length_text(match, catalogue())}, catalogue()),
                   cut_top(rest, 22, 12), {14, inks::soft, Align::centre});

        Rect buttons = cut_bottom(rest, match.can_continue() ? 156 : 104, 8);
        const bool may_watch = !match.fault && !match.is_withheld;
        if (sheet.button("replays.watch", cut_top(buttons, 54, 10), primary_if(may_watch)))
            watch(match);
        if (match.can_continue() && sheet.button("menu.continue", cut_top(buttons, 42, 10)))
            hall_.next = continuing_screen(hall_, match.path, way_back());
        if (sheet.button("replays.delete", buttons,
                         plain_if(listing_.is_whole() && !Archive::is_in_use(entry))))
            ask_to_delete(match);

        write_line(hall_, file_name_of(match), cut_bottom(rest, 20, 4),
                   {12, inks::faint, Align::centre});
        if (!match.fault) draw_players(match, rest);
        write_text(hall_,
                   match.fault ? hall_.say("replays.fault", {{"cause", match.fault->text}})
                               : hall_.say(contents_key(match)),
                   rest, {14, inks::soft});
    }

    void draw_players(const JournalSummary& match, Rect& rest) {
        const JournalHeader& header = match.header;
        const std::vector<std::string> names = names_in(header, header.players.size(), catalogue());
        Canvas& canvas = hall_.easel.canvas;
        for (std::size_t i = 0; i < names.size(); ++i) {
            Rect row = draw_row(hall_, cut_top(rest, names.size() > 4 ? 29 : 38));
            canvas.glyph(header.players[i].bot ? "vintage-robot" : "person",
                         cut_left(row, 22, 8).centre(), 19, inks::faint);
            if (match.outcome && std::ranges::count(match.outcome->winners, seat_at(i)) > 0)
                canvas.glyph("trophy-cup", cut_right(row, 22, 8).centre(), 19, colours::gold);
            write_line(hall_, names[i], row);
        }
        draw_result(match, cut_top(rest, 32, 2), 16, Align::centre);
    }

    [[nodiscard]] const Catalogue& catalogue() const { return hall_.easel.catalogue; }

    Hall& hall_;
    Bookmark bookmark_;
    Listing listing_;
    Foreground front_;
    std::optional<std::size_t> picked_;
    float offset_ = 0;
};

}  // namespace

std::unique_ptr<Screen> browser_screen(Hall& hall) {
    return std::make_unique<BrowserScreen>(hall, Bookmark{});
}

}  // namespace cardhall::ui::replays
