// One card's rating, as it comes in.
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "engine/games/duel/rating/wording.hpp"
#include "ui/games/duel/art/faces.hpp"
#include "ui/games/duel/collection/own_cards.hpp"
#include "ui/games/duel/rating/edge_bar.hpp"
#include "ui/games/duel/rating/screens.hpp"
#include "ui/games/duel/rating/watched_job.hpp"
#include "ui/widgets/backdrop.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"
#include "ui/widgets/rows.hpp"

namespace cardhall::ui::rating {
namespace {

class CardRatingScreen final : public Screen {
public:
    CardRatingScreen(AppContext& app, std::shared_ptr<const duel::Pool> pool, duel::CardId card,
                     std::function<Result<duel::rating::Subjects>()> find)
        : app_(app), pool_(std::move(pool)), card_(card), job_(app, std::move(find)) {}

    bool back() override { return app_.wants_to_return = true; }
    bool tick(Time) override { return job_.tick(); }

    void draw(Time now) override {
        draw_backdrop(app_);
        Widgets widgets(app_, now);
        const auto& standing = job_.standing();
        const std::vector<duel::rating::CardRating>& ratings = standing.report.ratings;
        // For a power it is the hero that is rated.
        const duel::Definition& rated =
            ratings.empty() ? (*pool_)[card_] : (*standing.library->pool)[ratings.front().card];
        const std::string& name = rated.name(app_.drawing.catalogue.language());
        job_.draw_header(widgets, tool_page().header, app_.say("rating.title", {{"name", name}}));

        Rect page = tool_page().body;
        draw_panel(app_.drawing.canvas, page);
        page = page.inset(36);
        Rect left = cut_left(page, zoomed_card_size.width, 44);
        faces_.draw(faces_.printed(card_), FaceForm::card,
                    Pose{cut_top(left, zoomed_card_size.height, 20).centre(), zoomed_card_size});
        write_text(app_, app_.say("rating.caveat"), left, {14, inks::faint});
        if (standing.failure) {
            write_line(app_, app_.say("rating.not_rated"), cut_top(page, 48, 10),
                       {32, inks::wary, Align::start, true});
            write_text(app_, app_.explain(at_place(name, *standing.failure)), page, {18});
        } else if (ratings.empty()) {
            write_empty(app_, "hourglass", "rating.dealing", page);
        } else {
            draw_rating(widgets, ratings.front(), page);
        }
    }

private:
    void draw_rating(Widgets& widgets, const duel::rating::CardRating& rating, Rect area) {
        const Catalogue& catalogue = app_.drawing.catalogue;
        const auto& standing = job_.standing();
        const duel::rating::Explanation words = explain(catalogue, *standing.library->pool, rating);
        write_line(app_, verdict_words(catalogue, rating), cut_top(area, 48, 10),
                   {32, colour_of(rating.verdict()), Align::start, true});
        write_text(app_, words.effect, cut_top(area, 64, 4), {18});
        write_text(app_, standing.is_over ? words.cost : app_.say("rating.pricing"),
                   cut_top(area, 36, 12),
                   {18, standing.is_over ? inks::heading : inks::faint, Align::start, true});
        write_text(app_, words.method, cut_bottom(area, 44, 12), {14, inks::soft});

        std::vector<duel::rating::CostEdge> costs = rating.costs;
        if (costs.empty()) costs.push_back({rating.cost, rating.edge});
        for (const auto& [index, rect] :
             widgets.rows("rating.costs", area, 44, costs.size(), offset_)) {
            const auto& [cost, edge] = costs[index];
            Rect row = draw_row(app_, rect, cost == rating.even_cost);
            faces_.painter.draw_gem({GemKind::cost, cost},
                                    Box(cut_left(row, 30, 10).centre(), {32, 32}));
            const Rect label = cut_left(row, 110);
            if (cost == rating.cost || cost == rating.even_cost)
                write_line(app_, app_.say(cost == rating.cost ? "rating.now" : "rating.even"),
                           label);
            draw_edge(app_, row, edge, rating.tolerance);
        }
    }

    AppContext& app_;
    std::shared_ptr<const duel::Pool> pool_;  ///< of the face
    duel::CardId card_;
    DuelFaces faces_{*pool_, app_.drawing};
    WatchedJob job_;
    float offset_ = 0;
};

}  // namespace

std::unique_ptr<Screen> card_screen(AppContext& app, std::shared_ptr<const duel::Library> library,
                                    duel::CardId card) {
    const std::shared_ptr<const duel::Pool> pool = library->pool;
    return std::make_unique<CardRatingScreen>(app, pool, card,
                                              [library = std::move(library), card] {
                                                  return duel::rating::Subjects{library, {card}};
                                              });
}

std::unique_ptr<Screen> draft_screen(AppContext& app, std::shared_ptr<const duel::Pool> draft,
                                     duel::CardId card) {
    auto find = [library = own_cards(app).library, draft, card] {
        return duel::rating::draft_among(*library, *draft, card);
    };
    return std::make_unique<CardRatingScreen>(app, std::move(draft), card, std::move(find));
}

}  // namespace cardhall::ui::rating
