#include "engine/games/duel/rating/lineup.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <utility>

#include "engine/games/duel/library/completion.hpp"

namespace cardhall::duel::rating {
namespace {

/// A deck with fewer cards of a theme than this is not about it.
constexpr std::ptrdiff_t fewest_cards_of_a_theme = 4;
constexpr std::size_t decks_to_build = 6;

/// A card's JSON has a theme's word both if it is such a card and if it speaks of them.
bool has_theme(const Definition& card, const std::string& theme) {
    return card.source.text.find(theme) != std::string::npos;
}

/// Its tribes, and the types that decks are built around, as JSON strings.
std::vector<std::string> themes_of(const Pool& pool, const Definition& card) {
    std::vector<std::string> themes;
    for (const Tribe& tribe : std::span(pool.tribes).subspan(1))
        themes.push_back('"' + tribe.id + '"');
    for (const CardType type : {CardType::secret, CardType::weapon, CardType::relic})
        themes.push_back('"' + std::string(name_of(type)) + '"');
    std::erase_if(themes, [&](const std::string& theme) {
        return !has_theme(card, theme) && !has_theme(pool[card.power], theme);
    });
    return themes;
}

void keep_closest_in_theme(const Pool& pool, const Definition& card,
                           std::vector<const DeckFile*>& decks) {
    const std::vector<std::string> themes = themes_of(pool, card);
    const auto closeness = [&](const DeckFile* file) {
        return std::ranges::count_if(file->deck.cards, [&](CardId held) {
            return std::ranges::any_of(
                themes, [&](const std::string& theme) { return has_theme(pool[held], theme); });
        });
    };
    std::ptrdiff_t best = 0;
    for (const DeckFile* file : decks) best = std::max(best, closeness(file));
    if (best < fewest_cards_of_a_theme) return;
    std::erase_if(decks, [&](const DeckFile* file) { return 2 * closeness(file) <= best; });
}

Deck with_room_for(const Library& library, Deck deck, CardId id, RandomStream& random) {
    const Definition& card = (*library.pool)[id];
    if (card.type == CardType::hero) return {id, std::move(deck.cards)};
    if (std::ranges::count(deck.cards, id) < card.copies_allowed()) return deck;
    deck.cards.erase(std::ranges::find(deck.cards, id));
    return completed(library, std::move(deck), std::array{card.id}, random);
}

std::vector<Deck> decks_built_for(const Library& library, CardId id, RandomStream& random) {
    const Pool& pool = *library.pool;
    const bool is_hero = pool[id].type == CardType::hero;
    std::vector<CardId> heroes = is_hero ? std::vector{id} : pool.heroes;
    std::erase_if(heroes, [&](CardId hero) { return pool[hero].faction != pool[id].faction; });
    std::vector<Deck> decks;
    for (std::size_t i = 0; i < decks_to_build && !heroes.empty(); ++i) {
        Deck start{heroes[i % heroes.size()]};
        if (!is_hero) start.cards.push_back(id);
        Deck deck = with_room_for(library, completed(library, start, {}, random), id, random);
        if (deck.cards.size() == pool.format.deck_size) decks.push_back(std::move(deck));
    }
    return decks;
}

CardId hero_with_power(const Pool& pool, CardId power) {
    const auto found =
        std::ranges::find(pool.heroes, power, [&](CardId hero) { return pool[hero].power; });
    return found == pool.heroes.end() ? power : *found;
}

}  // namespace

bool is_ratable(const Definition& card) {
    return card.collectible || card.type == CardType::hero;
}

Result<Lineup> lineup_for(const Library& library, CardId card) {
    const Pool& pool = *library.pool;
    Lineup lineup{hero_with_power(pool, card)};
    const Definition& rated = pool[lineup.card];
    if (!is_ratable(rated)) {
        return fail(error_of(rated.type == CardType::power ? "error.rating.lone_power"
                             : rated.token                 ? "error.rating.token"
                                                           : "error.rating.not_collectible"));
    }
    std::vector<const DeckFile*> suitable;
    for (const DeckFile& starter : library.starters) {
        const Deck& deck = starter.deck;
        if (!deck_problems(pool, deck).empty()) continue;
        lineup.rivals.push_back(deck);
        if (deck.hero != lineup.card) lineup.other_heroes.push_back(deck.hero);
        if (rated.faction == Faction::neutral || rated.faction == pool[deck.hero].faction)
            suitable.push_back(&starter);
    }
    if (lineup.other_heroes.empty()) return fail(error_of("error.rating.no_starters"));

    keep_closest_in_theme(pool, rated, suitable);
    RandomStream random(RandomKey::from_seed(0, "rating decks"));
    for (const DeckFile* starter : suitable) {
        lineup.hosts.push_back(with_room_for(library, starter->deck, lineup.card, random));
        lineup.host_names.push_back(starter->name);
    }
    if (suitable.empty()) lineup.hosts = decks_built_for(library, lineup.card, random);
    if (lineup.hosts.empty()) return fail(error_of("error.rating.no_deck"));
    return lineup;
}

}  // namespace cardhall::duel::rating
