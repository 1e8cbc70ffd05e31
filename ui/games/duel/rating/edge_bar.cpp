#include "ui/games/duel/rating/edge_bar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/games/duel/rating/wording.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"

namespace cardhall::ui::rating {
namespace {

/// How far the scale goes each way.
constexpr double tolerances_in_sight = 4;

}  // namespace

Colour colour_of(duel::rating::Verdict verdict) {
    switch (verdict) {
        case duel::rating::Verdict::weak: return inks::own;
        case duel::rating::Verdict::strong: return inks::alarm;
        case duel::rating::Verdict::fair: break;
    }
    return inks::fine;
}

void draw_edge(WidgetContext& context, Rect row, const duel::rating::Estimate& edge,
               double tolerance) {
    const Colour colour = colour_of(duel::rating::verdict_on(edge, tolerance));
    write_line(context, duel::rating::signed_points(edge.points), cut_left(row, 52, 6),
               {15, colour, Align::end, true});
    write_line(context, fmt::format("±{:.1f}", edge.margin), cut_left(row, 42, 4),
               {13, inks::faint});

    Canvas& canvas = context.drawing.canvas;
    const auto x_of = [&](double points) {
        const double share = std::clamp(points / (tolerances_in_sight * tolerance), -1.0, 1.0);
        return std::round(row.centre().x + static_cast<float>(share) * row.width / 2);
    };
    // Clipped, since each width of a shape would be a new picture.
    const auto fill_between = [&](double from, double to, float height, Colour paint) {
        const Rect whole = with_height(row, height);
        const Rect part{x_of(from), whole.y, std::max(1.F, x_of(to) - x_of(from)), height};
        canvas.clipped(part, [&] { canvas.fill(whole, 0, paint); });
    };
    fill_between(-tolerance, tolerance, row.height, inks::fine.faded(0.12F));
    fill_between(std::min(edge.points, 0.0), std::max(edge.points, 0.0), 14, colour.faded(0.7F));
    fill_between(0, 0, row.height, inks::faint);
    fill_between(edge.low(), edge.high(), 2, colours::ivory);
}

}  // namespace cardhall::ui::rating
