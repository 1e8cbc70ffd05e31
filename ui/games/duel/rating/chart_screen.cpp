// A pack's cards from the strongest to the weakest, as their ratings come in.
#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <memory>
#include <string>
#include <utility>

#include "engine/games/duel/rating/wording.hpp"
#include "ui/games/duel/art/faces.hpp"
#include "ui/games/duel/rating/edge_bar.hpp"
#include "ui/games/duel/rating/screens.hpp"
#include "ui/games/duel/rating/watched_job.hpp"
#include "ui/widgets/backdrop.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"
#include "ui/widgets/rows.hpp"

namespace cardhall::ui::rating {
namespace {

class ChartScreen final : public Screen {
public:
    ChartScreen(AppContext& app, std::shared_ptr<const duel::Library> library, std::string pack)
        : app_(app),
          library_(std::move(library)),
          pack_(std::move(pack)),
          job_(app, [library = library_, pack = pack_]() -> Result<duel::rating::Subjects> {
              auto cards = duel::rating::ratable_cards(*library->pool, pack);
              if (cards.empty()) return fail(error_of("error.rating.no_cards"));
              return duel::rating::Subjects{library, std::move(cards)};
          }) {}

    bool back() override { return app_.wants_to_return = true; }
    bool tick(Time) override { return job_.tick(); }

    void draw(Time now) override {
        draw_backdrop(app_);
        Widgets widgets(app_, now);
        job_.draw_header(widgets, tool_page().header, app_.say("rating.title", {{"name", pack_}}));
        Rect chart = tool_page().body;
        const Rect side = cut_right(chart, 326, 12);
        draw_panel(app_.drawing.canvas, chart);
        draw_panel(app_.drawing.canvas, side);
        draw_chart(widgets, chart.inset(12));
        draw_pointed(side.inset(20));
    }

private:
    [[nodiscard]] const duel::Pool& pool() const { return *library_->pool; }
    [[nodiscard]] const duel::rating::Report& report() const { return job_.standing().report; }

    void draw_chart(Widgets& widgets, Rect area) {
        if (const auto& failure = job_.standing().failure)
            return write_text(app_, app_.explain(at_place(pack_, *failure)), area.inset(12),
                              {18, inks::wary});
        const std::size_t rated = report().ratings.size();
        const std::size_t count = rated + report().unrated.size();
        if (count == 0) return write_empty(app_, "hourglass", "rating.dealing", area);
        write_line(app_, summary_of(app_.drawing.catalogue, report()),
                   padded(cut_top(area, 28, 8), 10), {16, colours::gold, Align::start, true});
        for (const auto& [index, rect] : widgets.rows("rating.chart", area, 33, count, offset_)) {
            if (index < rated) {
                draw_rated(widgets, report().ratings[index], rect);
            } else {
                const auto& [card, cause] = report().unrated[index - rated];
                Rect row = draw_row(app_, rect);
                draw_name(card, row);
                write_line(app_, app_.explain(cause), row, {13, inks::wary});
            }
        }
    }

    /// Takes their room off `row`.
    void draw_name(duel::CardId id, Rect& row) {
        const duel::Definition& card = pool()[id];
        const Point gem = cut_left(row, 24, 10).centre();
        if (card.type == duel::CardType::hero) {
            app_.drawing.canvas.glyph("person", gem, 22, colours::gold);
        } else {
            faces_.painter.draw_gem({GemKind::cost, card.cost}, Box(gem, {26, 26}));
        }
        write_line(app_, card.name(app_.drawing.catalogue.language()), cut_left(row, 190, 4));
    }

    void draw_rated(Widgets& widgets, const duel::rating::CardRating& rating, Rect rect) {
        const Widgets::Touch touch = widgets.area("rating.card." + pool()[rating.card].id, rect);
        if (touch.is_hovered) pointed_ = rating.card;
        if (touch.is_clicked) app_.pushed = card_screen(app_, library_, rating.card);
        Rect row = draw_row(app_, rect, touch.is_hovered);
        draw_name(rating.card, row);
        write_line(app_, remark_on(app_.drawing.catalogue, rating), cut_right(row, 180, 12),
                   {13, colour_of(rating.verdict())});
        draw_edge(app_, row, rating.edge, rating.tolerance);
    }

    void draw_pointed(Rect area) {
        const auto& ratings = report().ratings;
        if (ratings.empty()) return;
        const auto found = std::ranges::find(ratings, pointed_, &duel::rating::CardRating::card);
        const duel::rating::CardRating& rating = found == ratings.end() ? ratings.front() : *found;
        faces_.draw(faces_.printed(rating.card), FaceForm::card,
                    Pose{cut_top(area, zoomed_card_size.height, 12).centre(), zoomed_card_size});
        const Catalogue& catalogue = app_.drawing.catalogue;
        write_line(app_, verdict_words(catalogue, rating), cut_top(area, 26, 4),
                   {18, colour_of(rating.verdict()), Align::start, true});
        write_line(app_, app_.say("rating.look_closer"), cut_bottom(area, 20), {13, inks::faint});
        const duel::rating::Explanation words = explain(catalogue, pool(), rating);
        write_text(app_, fmt::format("{}\n{}", words.effect, words.cost), area, {14, inks::soft});
    }

    AppContext& app_;
    std::shared_ptr<const duel::Library> library_;
    std::string pack_;
    DuelFaces faces_{pool(), app_.drawing};
    WatchedJob job_;
    duel::CardId pointed_{};
    float offset_ = 0;
};

}  // namespace

std::unique_ptr<Screen> chart_screen(AppContext& app, std::shared_ptr<const duel::Library> library,
                                     std::string pack) {
    return std::make_unique<ChartScreen>(app, std::move(library), std::move(pack));
}

}  // namespace cardhall::ui::rating
