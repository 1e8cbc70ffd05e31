#include "engine/games/duel/library/bans.hpp"

#include <cstdlib>
#include <set>

namespace cardhall::duel {
namespace {

std::set<CardId> banned_cards(const Pool& pool, std::span<const std::string> banned) {
    std::set<CardId> cards;
    for (const std::string& name : banned) {
        if (CardId id{}; !name.empty() && pool.find(name, id)) cards.insert(id);
    }
    return cards;
}

/// Every copy of every card that a deck of this faction may hold.
std::vector<CardId> allowed_copies(const Pool& pool, Faction faction,
                                   const std::set<CardId>& banned) {
    std::vector<CardId> copies;
    for (const CardId card : pool.deck_choices[index_of(faction)]) {
        if (banned.contains(card)) continue;
        copies.insert(copies.end(), static_cast<std::size_t>(pool[card].copies_allowed()), card);
    }
    return copies;
}

/// As many as a deck holds, with the same spread of costs.
std::vector<CardId> thinned(const Pool& pool, std::vector<CardId> cards) {
    const std::size_t size = pool.format.deck_size;
    if (cards.size() <= size) return cards;
    std::ranges::stable_sort(cards, {}, [&](CardId card) { return pool[card].cost; });
    for (std::size_t i = 0; i < size; ++i) cards[i] = cards[i * cards.size() / size];
    cards.resize(size);
    return cards;
}

/// `spare` holds at least a whole deck.
Deck made_legal(const Pool& pool, const Deck& deck, std::vector<CardId> spare,
                RandomStream& random) {
    Deck whole{deck.hero};
    const auto take = [&](std::vector<CardId>::iterator copy) {
        whole.cards.push_back(*copy);
        spare.erase(copy);
    };
    std::vector<int> lost_costs;
    for (const CardId card : thinned(pool, deck.cards)) {
        const auto copy = std::ranges::find(spare, card);
        if (copy == spare.end())
            lost_costs.push_back(pool[card].cost);
        else
            take(copy);
    }
    if (whole.cards.size() < pool.format.deck_size) random.shuffle(spare);
    for (const int cost : lost_costs) {
        take(std::ranges::min_element(
            spare, {}, [&](CardId card) { return std::abs(pool[card].cost - cost); }));
    }
    while (whole.cards.size() < pool.format.deck_size) take(spare.end() - 1);
    return whole;
}

}  // namespace

std::optional<Message> why_not_allowed(const Pool& pool, const Deck& deck,
                                       std::span<const std::string> banned, Language language) {
    const std::set<CardId> cards = banned_cards(pool, banned);
    const auto refusal = [&](CardId card) {
        return Message{"deck.banned", {{"card", pool[card].name(language)}}};
    };
    if (cards.contains(deck.hero)) return refusal(deck.hero);
    for (const CardId card : deck.cards) {
        if (cards.contains(card)) return refusal(card);
    }
    const std::vector<Message> problems = deck_problems(pool, deck, language);
    return problems.empty() ? std::nullopt : std::optional(problems.front());
}

Deck allowed_deck(const Pool& pool, std::span<const DeckFile> starters,
                  std::span<const std::string> banned, RandomStream& random) {
    const std::set<CardId> cards = banned_cards(pool, banned);
    std::vector<std::vector<CardId>> copies(pool.factions.size());
    for (std::size_t faction = 0; faction < copies.size(); ++faction)
        copies[faction] = allowed_copies(pool, static_cast<Faction>(faction), cards);

    std::vector<Deck> beginnings;
    const auto consider = [&](const Deck& deck) {
        const Definition& hero = pool[deck.hero];
        if (hero.type == CardType::hero && hero.copies > 0 && !cards.contains(deck.hero) &&
            copies[index_of(hero.faction)].size() >= pool.format.deck_size)
            beginnings.push_back(deck);
    };
    for (const DeckFile& starter : starters) consider(starter.deck);
    if (beginnings.empty()) {
        for (const CardId hero : pool.heroes) consider({hero});
    }
    if (beginnings.empty()) return random_deck(pool, random);
    const Deck& deck = random.pick(beginnings);
    return made_legal(pool, deck, std::move(copies[index_of(pool[deck.hero].faction)]), random);
}

std::set<std::string> packs_lacking(const Deck& deck, const Pool& own, const Pool& room) {
    std::set<std::string> packs;
    const auto look_for = [&](CardId card) {
        const std::string& id = own[card].id;
        if (CardId found{}; !room.find(id, found)) packs.insert(id.substr(0, id.find('/')));
    };
    look_for(deck.hero);
    std::ranges::for_each(deck.cards, look_for);
    return packs;
}

}  // namespace cardhall::duel
