#include "ui/games/duel/table/hand_order.hpp"

#include <algorithm>
#include <utility>

namespace cardhall::ui {

std::vector<const duel::CardView*> HandOrder::of(std::span<const duel::CardView> hand,
                                                 bool is_sorted) const {
    std::vector<const duel::CardView*> cards;
    cards.reserve(hand.size());
    for (const duel::CardView& card : hand) cards.push_back(&card);
    if (is_sorted) {
        std::ranges::stable_sort(
            cards, {}, [](const duel::CardView* card) { return std::pair(card->cost, card->id); });
    } else if (!order_.empty()) {
        std::ranges::stable_sort(cards, {}, [&](const duel::CardView* card) {
            return std::ranges::find(order_, card->handle);
        });
    }
    return cards;
}

void HandOrder::keep(std::span<const duel::CardView* const> cards) {
    order_.clear();
    for (const duel::CardView* card : cards) order_.push_back(card->handle);
}

bool move_in_hand(std::vector<const duel::CardView*>& cards, duel::Handle card, std::size_t place) {
    const auto from = std::ranges::find(cards, card, &duel::CardView::handle);
    if (from == cards.end() || place >= cards.size() || cards[place] == *from) return false;
    const duel::CardView* moved = *from;
    cards.erase(from);
    cards.insert(cards.begin() + static_cast<std::ptrdiff_t>(place), moved);
    return true;
}

}  // namespace cardhall::ui
