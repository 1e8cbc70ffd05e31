#include "tests/tools/training/variety.hpp"

namespace cardhall::test {

using namespace duel;

namespace {

constexpr std::size_t most_cards_swapped = 20;

/// By up to `reach` either way.
Number nudged(int value, int reach, int least, RandomStream& random) {
    const auto step = static_cast<int>(random.below(2 * static_cast<std::size_t>(reach) + 1));
    return static_cast<Number>(std::max(value + step - reach, std::min(least, value)));
}

void remix(Definition& card, RandomStream& random) {
    const int reach = 1 + static_cast<int>(random.below(2));
    if (card.collectible && card.type != CardType::secret)
        card.cost = std::min<Number>(nudged(card.cost, reach, 1, random),
                                     std::max<Number>(card.cost, max_mana));
    if (card.type != CardType::creature && card.type != CardType::weapon) return;
    card.attack = nudged(card.attack, reach, card.type == CardType::weapon ? 1 : 0, random);
    card.health = nudged(card.health, reach, 1, random);
    if (card.type == CardType::creature && random.below(3) == 0)
        card.keywords = card.keywords ^ Keywords { random.pick(enum_values<Keyword>) };
}

void remix(Part<Amount>& amount, RandomStream& random) {
    if (!amount || amount->kind != AmountKind::number || amount->number <= 0) return;
    amount = std::make_shared<Amount>(Amount{.number = nudged(amount->number, 1, 1, random)});
}

}  // namespace

Pool remixed(const Pool& pool, RandomStream& random) {
    const std::size_t one_in = std::size_t{2} << random.below(4);
    Pool changed = pool;
    for (Definition& card : changed.cards) {
        if (random.below(one_in) == 0) remix(card, random);
    }
    for (Node& node : changed.nodes) {
        if (random.below(one_in) != 0) continue;
        for (Part<Amount>* amount : {&node.amount, &node.count, &node.attack, &node.health})
            remix(*amount, random);
    }
    return changed;
}

Deck varied_deck(const Library& library, RandomStream& random) {
    const Pool& pool = *library.pool;
    const std::size_t kind = random.below(10);
    if (kind < 2) return random_deck(pool, random);
    Deck deck = random.pick(library.starters).deck;
    if (kind < 7) return deck;
    const std::vector<CardId>& choices = pool.deck_choices[index_of(pool[deck.hero].faction)];
    for (std::size_t swaps = 1 + random.below(most_cards_swapped); swaps > 0; --swaps) {
        const CardId card = random.pick(choices);
        if (std::ranges::count(deck.cards, card) < pool[card].copies_allowed())
            deck.cards[random.below(deck.cards.size())] = card;
    }
    return deck;
}

}  // namespace cardhall::test
