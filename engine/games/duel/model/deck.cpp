#include "engine/games/duel/model/deck.hpp"

#include <map>
#include <tuple>

namespace cardhall::duel {

namespace {

/// That of the most cards, among those that are not the hero's.
Faction second_faction_of(const Pool& pool, const Deck& deck) {
    std::array<int, max_factions> cards{};
    for (const CardId card : deck.cards) ++cards[index_of(pool[card].faction)];
    cards[index_of(Faction::neutral)] = cards[index_of(pool[deck.hero].faction)] = 0;
    return static_cast<Faction>(std::ranges::max_element(cards) - cards.begin());
}

std::vector<Message> problems_in_a_run(const Pool& pool, const Deck& deck, Language language) {
    if (deck.cards.size() > max_deck)
        return {
            {"deck.size",
             {{"count", std::to_string(deck.cards.size())}, {"size", std::to_string(max_deck)}}}};
    for (const CardId card : deck.cards) {
        if (!is_playable(pool[card]))
            return {{"deck.not_collectible", {{"card", pool[card].name(language)}}}};
    }
    return {};
}

}  // namespace

bool is_playable(const Definition& card) {
    return !card.id.empty() && !card.stands_for && card.type != CardType::hero &&
           card.type != CardType::power;
}

std::vector<Message> deck_problems(const Pool& pool, const Deck& deck, Language language) {
    std::vector<Message> problems;
    const Definition& hero = pool[deck.hero];
    if (hero.type != CardType::hero) problems.push_back({"deck.no_hero"});
    if (problems.empty() && !pool.options.heroes.empty())
        return problems_in_a_run(pool, deck, language);
    const Faction second =
        pool.format.allows_second_faction ? second_faction_of(pool, deck) : Faction::neutral;
    const auto is_outside_format = [](const Definition& card) { return card.copies == 0; };
    if (hero.type == CardType::hero && is_outside_format(hero))
        problems.push_back({"deck.not_in_format", {{"card", hero.name(language)}}});
    const std::size_t deck_size = pool.format.deck_size;
    if (deck.cards.size() != deck_size) {
        problems.push_back(
            {"deck.size",
             {{"count", std::to_string(deck.cards.size())}, {"size", std::to_string(deck_size)}}});
    }
    for (const auto& [id, copies] : counted(pool, deck)) {
        const Definition& card = pool[id];
        const auto add = [&](std::string key) {
            problems.push_back(
                {std::move(key),
                 {{"card", card.name(language)}, {"most", std::to_string(card.copies_allowed())}}});
        };
        const bool is_foreign = card.faction != Faction::neutral && card.faction != hero.faction &&
                                card.faction != second;
        if (!card.collectible)
            add("deck.not_collectible");
        else if (is_outside_format(card))
            add("deck.not_in_format");
        else if (is_foreign && hero.type == CardType::hero)
            add(pool.format.allows_second_faction ? "deck.third_faction" : "deck.wrong_faction");
        else if (copies > card.copies_allowed())
            add("deck.too_many");
    }
    return problems;
}

Deck random_deck(const Pool& pool, RandomStream& random) {
    if (pool.heroes.empty()) return {};
    Deck deck{random.pick(pool.heroes)};
    for (const CardId card : pool.deck_choices[index_of(pool[deck.hero].faction)]) {
        deck.cards.insert(deck.cards.end(), static_cast<std::size_t>(pool[card].copies_allowed()),
                          card);
    }
    random.shuffle(deck.cards);
    deck.cards.resize(std::min(deck.cards.size(), pool.format.deck_size));
    return deck;
}

std::vector<std::pair<CardId, int>> counted(const Pool& pool, const Deck& deck) {
    std::map<CardId, int> copies;
    for (const CardId card : deck.cards) ++copies[card];
    std::vector<std::pair<CardId, int>> lines(copies.begin(), copies.end());
    std::ranges::stable_sort(lines, {}, [&](const auto& line) {
        return std::tie(pool[line.first].cost, pool[line.first].name(Language::english));
    });
    return lines;
}

}  // namespace cardhall::duel
