#include "engine/games/duel/bot/deck_contents.hpp"

namespace cardhall::duel {

void DeckContents::add(const Pool& pool, const State& world) {
    constexpr std::size_t prime_stride = 7919;
    ++worlds_;
    const auto add_card = [&](Seat owner, CardId card) {
        if (pool[card].collectible) cards_[index_of(owner)].push_back(card);
    };
    world.for_each_card([&](const Card& card) { add_card(card.owner, card.id); });
    for (const Seat seat : both_seats) {
        for (const Pile& pile : world[seat].piles) {
            for (const CardId card : pile) add_card(seat, card);
        }
        const std::vector<CardId>& choices =
            pool.deck_choices[index_of(pool[world.hero(seat).id].faction)];
        std::vector<CardId>& cards = cards_[index_of(seat)];
        while (!choices.empty() && cards.size() < worlds_ * usual_deck_size)
            cards.push_back(choices[cards.size() * prime_stride % choices.size()]);
    }
}

}  // namespace cardhall::duel
