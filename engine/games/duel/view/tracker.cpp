#include "engine/games/duel/view/tracker.hpp"

#include <algorithm>
#include <utility>

namespace cardhall::duel {
namespace {

/// The line of that card, which is added in its place if it is new.
template <class Line>
Line& line_for(const Pool& pool, std::vector<Line>& lines, CardId card) {
    const auto rank = [&](CardId id) { return std::pair(pool[id].cost, id); };
    const auto place = std::ranges::lower_bound(lines, rank(card), {},
                                                [&](const Line& one) { return rank(one.card); });
    return place != lines.end() && place->card == card ? *place : *lines.insert(place, {card});
}

}  // namespace

std::vector<CardLeft> cards_left(const Pool& pool, const View& view, Seat seat) {
    const DeckView& deck = view.decks.at(index_of(seat));
    std::vector<CardId> on_top = deck.contents;  // the cards that the top one may be
    for (const SeenCard& seen : deck.seen) {
        if (seen.id == CardId::none) continue;
        if (seen.depth == 0) {
            on_top = {seen.id};
            break;
        }
        if (const auto placed = std::ranges::find(on_top, seen.id); placed != on_top.end())
            on_top.erase(placed);
    }
    std::vector<CardLeft> lines;
    for (const CardId card : deck.contents) ++line_for(pool, lines, card).copies;
    for (CardLeft& line : lines)
        line.chance = static_cast<double>(std::ranges::count(on_top, line.card)) /
                      static_cast<double>(std::max<std::size_t>(on_top.size(), 1));
    return lines;
}

std::vector<CardShown> cards_shown(const Pool& pool, const View& view, Seat seat) {
    std::vector<CardShown> lines;
    const auto note = [&](CardId card, Zone zone) {
        if (pool[card].front != CardId::none) card = pool[card].front;
        if (!pool[card].collectible) return;
        CardShown& line = line_for(pool, lines, card);
        ++line.copies;
        if (zone == Zone::hand) ++line.in_hand;
    };
    for (const SideView& side : view.board.sides) {
        for (const Zone zone : instance_zones) {
            for (const CardView& card : side.row(zone)) {
                if (card.owner == seat) note(card.id, zone);
            }
        }
    }
    for (const Zone zone : {Zone::graveyard, Zone::exile}) {
        for (const CardId card : view.board[seat].pile(zone)) note(card, zone);
    }
    for (const SeenCard& card : view.decks.at(index_of(seat)).seen) note(card.id, Zone::deck);
    return lines;
}

}  // namespace cardhall::duel
