#include "engine/games/duel/library/completion.hpp"

namespace cardhall::duel {
namespace {

/// How much each card is wanted, by id, by how well it goes with the cards of `deck`.
std::vector<double> synergy_scores(const Library& library, const Deck& deck) {
    const Pool& pool = *library.pool;
    std::vector<double> wanted(pool.cards.size());
    for (const DeckFile& starter : library.starters) {
        const std::vector<CardId>& cards = starter.deck.cards;
        const auto shared = std::ranges::count_if(
            deck.cards, [&](CardId card) { return std::ranges::count(cards, card) > 0; });
        const double likeness =
            (pool[starter.deck.hero].faction == pool[deck.hero].faction ? 0.6 : 0.1) +
            static_cast<double>(shared) / static_cast<double>(deck.cards.size() + 2);
        for (const CardId card : cards) wanted[index_of(card)] += likeness / 2;
    }
    std::vector<double> tribes(pool.tribes.size());
    for (std::size_t tribe = 1; tribe < tribes.size(); ++tribe) {
        // A card's JSON has this if it cares for the tribe.
        const std::string mention = R"("tribe":")" + pool.tribes[tribe].id + '"';
        for (const CardId card : deck.cards) {
            if (pool[card].tribes.contains(static_cast<TribeId>(tribe)) ||
                pool[card].source.text.find(mention) != std::string::npos)
                tribes[tribe] += 0.06;
        }
    }
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        for (const TribeId tribe : pool.cards[i].tribes)
            wanted[i] += std::min(0.5, tribes[index_of(tribe)]);
    }
    return wanted;
}

/// How many more cards of each cost, and last how many more creatures, the average starter has.
std::array<double, ManaCurve().size() + 1> shortfalls(const Library& library, const Deck& deck) {
    std::array<double, ManaCurve().size() + 1> short_by{};
    const auto add = [&](const Deck& one, double weight) {
        for (const CardId card : one.cards) {
            const Definition& definition = (*library.pool)[card];
            short_by.at(place_on_curve(definition.cost)) += weight;
            if (definition.type == CardType::creature) short_by.back() += weight;
        }
    };
    for (const DeckFile& starter : library.starters)
        add(starter.deck, 1 / static_cast<double>(library.starters.size()));
    add(deck, -1);
    return short_by;
}

}  // namespace

std::size_t place_on_curve(int cost) {
    return static_cast<std::size_t>(std::clamp(cost, 1, 7) - 1);
}

ManaCurve curve_of(const Pool& pool, const Deck& deck) {
    ManaCurve curve{};
    for (const CardId card : deck.cards) ++curve.at(place_on_curve(pool[card].cost));
    return curve;
}

Deck completed(const Library& library, Deck deck, std::span<const std::string> banned,
               RandomStream& random) {
    const Pool& pool = *library.pool;
    std::vector<CardId> choices = pool.deck_choices.at(index_of(pool[deck.hero].faction));
    std::erase_if(choices,
                  [&](CardId card) { return std::ranges::count(banned, pool[card].id) > 0; });
    // Some noise for each card, so that asking again gives another deck.
    std::vector<double> noise(pool.cards.size());
    for (const CardId card : choices)
        noise[index_of(card)] = static_cast<double>(random.below(100)) / 200;
    while (deck.cards.size() < pool.format.deck_size) {
        std::erase_if(choices, [&](CardId card) {
            return std::ranges::count(deck.cards, card) >= pool[card].copies_allowed();
        });
        if (choices.empty()) break;
        const std::vector<double> wanted = synergy_scores(library, deck);
        const auto short_by = shortfalls(library, deck);
        const auto room = static_cast<double>(pool.format.deck_size - deck.cards.size());
        deck.cards.push_back(std::ranges::max(choices, {}, [&](CardId card) {
            const bool is_creature = pool[card].type == CardType::creature;
            return wanted[index_of(card)] + noise[index_of(card)] +
                   0.6 * std::min(short_by.at(place_on_curve(pool[card].cost)), 1.5) +
                   (is_creature ? 1.5 * (short_by.back() / room - 0.5) : 0);
        }));
    }
    return deck;
}

}  // namespace cardhall::duel
