#include "engine/games/duel/bot/deck_contents.hpp"

namespace cardhall::duel {

void DeckContents::add(const Pool& pool, const State& world) {
    const auto add_card = [&](Seat owner, CardId card) {
        if (pool[card].collectible) cards_[index_of(owner)].push_back(card);
    };
    world.for_each_card([&](const Card& card) { add_card(card.owner, card.id); });
    for (const Seat seat : both_seats) {
        for (const Pile& pile : world[seat].piles) {
            for (const CardId card : pile) add_card(seat, card);
        }
    }
}

}  // namespace cardhall::duel
