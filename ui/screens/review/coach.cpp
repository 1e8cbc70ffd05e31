#include "ui/screens/review/coach.hpp"

#include <SDL_keycode.h>

#include "ui/screens/review/advice_text.hpp"
#include "ui/screens/review/chance_graph.hpp"
#include "ui/screens/review/retry_screen.hpp"

namespace cardhall::ui::review {

Coach::Coach(AppContext& app, const OpenedJournal& journal, const Playhead& playhead, SeekAs seek)
    : app_(app),
      playhead_(playhead),
      seek_(std::move(seek)),
      live_(app, journal, playhead.viewer().seat.value_or(Seat{})) {}

std::unique_ptr<Dialog> Coach::overview() {
    return overview_dialog(app_, live_, [this](std::size_t step) { seek_(step, live_.seat); });
}

std::optional<std::size_t> Coach::next_move() const {
    const Review* review = live_.get();
    if (review == nullptr || playhead_.is_at_end()) return std::nullopt;
    const std::vector<PlayedMove>& moves = review->moves();
    const std::size_t shown_next = playhead_.next_move();
    std::optional<std::size_t> found;
    for (auto move = std::ranges::lower_bound(moves, playhead_.step(), {}, &PlayedMove::step);
         move != moves.end() && move->step < shown_next; ++move) {
        const auto index = static_cast<std::size_t>(move - moves.begin());
        const std::optional<Judgement>& judgement = review->findings[index].judgement;
        if (judgement && (!found || !review->findings[*found].judgement->is_fault())) found = index;
    }
    return found;
}

bool Coach::tick(GameTable* table, Time now) {
    const bool has_news = live_.tick(now);
    if (table == nullptr) return has_news;
    const Shown shown{table, playhead_.step(), playhead_.viewer(),
                      app_.drawing.catalogue.language(), !table->is_playing_back()};
    if (shown.viewer != shown_.viewer) live_.seat = shown.viewer.seat.value_or(live_.seat);
    if (std::exchange(shown_, shown) == shown && !(has_news && next_move() != move_))
        return has_news;
    move_ = shown.is_at_rest ? next_move() : std::nullopt;
    table->show_hint(std::nullopt);
    if (!move_) return true;
    const PlayedMove& played = live_.get()->moves()[*move_];
    const Judgement& judgement = *live_.get()->findings[*move_].judgement;
    move_text_ = live_.move_text(*move_);
    // Another seat's better move could name a card that this viewer is not shown.
    const bool sees_hand = shown.viewer.sees_all || shown.viewer.seat == played.seat;
    advice_ = judgement.is_fault() && sees_hand ? live_.advice_on(*move_) : AdviceText{};
    if (!advice_.line.empty() && shown.viewer.seat == played.seat)
        table->show_hint(hint_of(app_, played.update, judgement, advice_));
    return true;
}

void Coach::put_away(GameTable* table) {
    if (table != nullptr) table->show_hint(std::nullopt);
    shown_.table = nullptr;
}

std::optional<std::size_t> Coach::fault_beside(int direction) const {
    if (live_.get() == nullptr) return std::nullopt;
    std::vector<std::size_t> faults = live_.get()->faults(live_.seat);
    if (direction < 0) std::ranges::reverse(faults);
    for (const std::size_t move : faults) {
        const std::size_t step = live_.get()->moves()[move].step;
        if (move != move_ && (direction < 0 ? step < playhead_.step() : step >= playhead_.step()))
            return move;
    }
    return std::nullopt;
}

void Coach::go_to(std::optional<std::size_t> move) {
    if (move) seek_(live_.get()->moves()[*move].step, live_.seat);
}

bool Coach::may_try_again() const {
    return move_ && live_.get()->findings[*move_].judgement->is_fault();
}

void Coach::try_again() {
    if (may_try_again())
        app_.pushed = retry_screen(app_, live_.journal(), live_.get()->moves()[*move_],
                                   *live_.get()->findings[*move_].judgement);
}

bool Coach::take_key(std::int32_t key) {
    if (key == SDLK_b) go_to(fault_beside(-1));
    if (key == SDLK_n) go_to(fault_beside(1));
    if (key == SDLK_t) try_again();
    return key == SDLK_b || key == SDLK_n || key == SDLK_t;
}

void Coach::draw_move(Rect area) {
    if (!move_) {
        const char* key = live_.is_over() ? "review.panel.idle" : "review.panel.working";
        if (shown_.is_at_rest) write_text(app_, app_.say(key), area, {13, inks::faint});
        return;
    }
    const PlayedMove& played = live_.get()->moves()[*move_];
    const Judgement& judgement = *live_.get()->findings[*move_].judgement;
    Rect top = cut_top(area, 22);
    write_line(app_, std::to_string(points_of_chance(judgement.chance)) + '%', cut_right(top, 44),
               {14, inks::soft, Align::end});
    write_line(app_, live_.grade_text(judgement), top,
               {17, colour_of(judgement.grade), Align::start, true});
    const std::string text =
        app_.say("review.panel.played",
                 {{"player", live_.wording().name(played.seat)}, {"move", move_text_}});
    const TextStyle style{
        .size = 13.5F, .align = Align::start, .vertical = Align::start, .min_size = 10};
    const float height =
        std::min(app_.drawing.canvas.measure(text, style, area.width).height, 70.F);
    app_.drawing.canvas.text(text, cut_top(area, height + 2, 8), style);
    if (!advice_.line.empty()) draw_advice(app_, advice_, area);
}

Coach::Wish Coach::draw(Widgets& widgets, Rect panel) {
    static_cast<void>(widgets.area("review.panel", panel, WidgetState::Use::surface));
    draw_panel(app_.drawing.canvas, panel, 1);
    Rect rest = panel.inset(8);
    Rect row = cut_top(rest, 30, 6);
    const bool closes = widgets.button("review.close", cut_right(row, 70, 4));
    const bool opens_overview = widgets.button("review.overview", row);
    if (const auto step = draw_chance_graph(app_, widgets, live_, cut_top(rest, 76, 6),
                                            {"review.small_graph", false, playhead_.step()}))
        seek_(*step, live_.seat);
    row = cut_bottom(rest, 30, 4);
    for (const int direction : {-1, 1}) {
        const std::optional<std::size_t> fault = fault_beside(direction);
        if (widgets.button(direction < 0 ? "review.earlier" : "review.later",
                           column_of(row, direction < 0 ? 0 : 1, 2, 4),
                           plain_if(fault.has_value())))
            go_to(fault);
    }
    if (may_try_again() && widgets.button("review.try_again", cut_bottom(rest, 36, 6))) try_again();
    draw_move(padded(rest, 2));
    return closes ? Wish::close : opens_overview ? Wish::overview : Wish::none;
}

}  // namespace cardhall::ui::review
