#include "ui/games/duel/print/card_page.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ui/games/duel/art/frames.hpp"

namespace cardhall::ui::print {
namespace {

/// How far the cards' dark border goes on past the outer cuts.
constexpr float bleed = 1;
/// From the cut to a mark's far end. Letter leaves 7.7 above and below the cards.
constexpr float mark_reach = 7;
constexpr float cross_reach = 1;

std::string pdf_line(Point from, Point to) {
    return fmt::format("{:.3f} {:.3f} m {:.3f} {:.3f} l S\n", from.x, from.y, to.x, to.y);
}

/// Black in the margins, in line with each cut.
std::string margin_marks(Paper paper, std::size_t count) {
    const Rect first = card_on(paper, 0);
    const std::size_t columns = std::min(count, cards_across);
    const std::size_t rows = (count + cards_across - 1) / cards_across;
    const float right = card_on(paper, columns - 1).right();
    const float bottom = card_on(paper, count - 1).bottom();
    std::string marks = "0 G\n";
    for (std::size_t column = 0; column <= columns; ++column) {
        const float x = first.x + static_cast<float>(column) * first.width;
        marks += pdf_line({x, first.y - mark_reach}, {x, first.y - bleed});
        marks += pdf_line({x, bottom + bleed}, {x, bottom + mark_reach});
    }
    for (std::size_t row = 0; row <= rows; ++row) {
        const float y = first.y + static_cast<float>(row) * first.height;
        marks += pdf_line({first.x - mark_reach, y}, {first.x - bleed, y});
        marks += pdf_line({right + bleed, y}, {right + mark_reach, y});
    }
    return marks;
}

/// Grey on each corner, as the first cuts take the margins' marks away.
std::string corner_crosses(Rect card) {
    std::string marks = "0.6 G\n";
    for (const float x : {card.x, card.right()}) {
        for (const float y : {card.y, card.bottom()}) {
            marks += pdf_line({x - cross_reach, y}, {x + cross_reach, y});
            marks += pdf_line({x, y - cross_reach}, {x, y + cross_reach});
        }
    }
    return marks;
}

}  // namespace

std::string page_drawing(Paper paper, std::span<const PdfObject> cards) {
    std::string under =
        fmt::format("{:.3f} {:.3f} {:.3f} rg\n", frame_edge.red, frame_edge.green, frame_edge.blue);
    std::string pictures;
    std::string over = "0.15 w\n" + margin_marks(paper, cards.size());
    for (std::size_t place = 0; place < cards.size(); ++place) {
        const Rect card = card_on(paper, place);
        const Rect dark = card.inset(-bleed);
        under += fmt::format("{:.3f} {:.3f} {:.3f} {:.3f} re f\n", dark.x, dark.y, dark.width,
                             dark.height);
        pictures += PdfWriter::picture_at(cards[place], card);
        over += corner_crosses(card);
    }
    return under + pictures + over;
}

}  // namespace cardhall::ui::print
