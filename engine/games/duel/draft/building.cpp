#include "engine/games/duel/draft/building.hpp"

#include "engine/games/duel/library/completion.hpp"

namespace cardhall::duel::draft {
namespace {

/// The cards of each cost in a good deck, and its creatures.
constexpr ManaCurve good_curve{3, 7, 6, 4, 3, 2, 1};
constexpr int good_creatures = 15;
/// In the units of `Ratings`, for each card too many.
constexpr int cost_of_crowding = 7;
constexpr int cost_of_spells = 5;
/// A basic card is taken only in place of a poor one.
constexpr int cost_of_a_basic = 15;
constexpr std::size_t most_plain_decks = 32;

struct Build {
    Deck deck;
    int worth = 0;
};

Build build_of(const Supply& supply, const Ratings& ratings, std::span<const CardId> pool,
               Faction first, Faction second) {
    std::vector<CardId> spare;
    std::ranges::copy_if(pool, std::back_inserter(spare), [&](CardId card) {
        const Faction faction = supply[card].faction;
        return faction == first || faction == second || faction == Faction::neutral;
    });
    Build build;
    std::vector<CardId>& cards = build.deck.cards;
    const auto worth = [&](CardId card) { return ratings[card] + fit_of(supply, cards, card); };
    while (cards.size() < limited_deck_size) {
        const CardId basic = std::ranges::max(supply.basics, {}, worth);
        const auto best = std::ranges::max_element(spare, {}, worth);
        const bool takes_basic =
            best == spare.end() || worth(*best) < worth(basic) - cost_of_a_basic;
        build.worth += takes_basic ? worth(basic) - cost_of_a_basic : worth(*best);
        cards.push_back(takes_basic ? basic : *best);
        if (!takes_basic) spare.erase(best);
    }
    std::ranges::sort(cards);
    return build;
}

/// The best for a hero of that faction, with each other faction of the pool in turn.
Build best_build(const Supply& supply, const Ratings& ratings, std::span<const CardId> pool,
                 Faction faction) {
    Build best = build_of(supply, ratings, pool, faction, faction);
    Factions tried{faction};
    tried.add(Faction::neutral);
    for (const CardId card : pool) {
        const Faction second = supply[card].faction;
        if (tried.has(second)) continue;
        tried.add(second);
        if (Build build = build_of(supply, ratings, pool, faction, second);
            build.worth > best.worth)
            best = std::move(build);
    }
    return best;
}

std::vector<Build> builds_for(const Supply& supply, const Ratings& ratings,
                              std::span<const CardId> pool, std::span<const CardId> heroes) {
    std::map<Faction, Build> by_faction;
    std::vector<Build> builds;
    for (const CardId hero : heroes) {
        const auto [found, is_new] = by_faction.try_emplace(supply[hero].faction);
        if (is_new) found->second = best_build(supply, ratings, pool, found->first);
        builds.push_back({{hero, found->second.deck.cards}, found->second.worth + ratings[hero]});
    }
    return builds;
}

}  // namespace

std::optional<Message> why_not_build(const Supply& supply, std::span<const CardId> pool,
                                     const Deck& deck, Language language) {
    const std::vector<Message> problems = deck_problems(*supply.pool, deck, language);
    if (!problems.empty()) return problems.front();
    if (std::ranges::count(supply.heroes, deck.hero) == 0)
        return Message{"deck.banned", {{"card", supply[deck.hero].name(language)}}};
    for (const CardId card : deck.cards) {
        if (std::ranges::count(supply.basics, card) == 0 &&
            std::ranges::count(deck.cards, card) > std::ranges::count(pool, card))
            return Message{"draft.refusal.not_in_pool", {{"card", supply[card].name(language)}}};
    }
    return std::nullopt;
}

int fit_of(const Supply& supply, std::span<const CardId> cards, CardId card) {
    const std::size_t place = place_on_curve(supply[card].cost);
    int alike = 1;
    int spells = 1;
    for (const CardId held : cards) {
        alike += place_on_curve(supply[held].cost) == place ? 1 : 0;
        spells += supply[held].type != CardType::creature ? 1 : 0;
    }
    const int surplus_spells =
        supply[card].type == CardType::creature
            ? 0
            : std::max(0, spells - (int{limited_deck_size} - good_creatures));
    return -cost_of_crowding * std::max(0, alike - good_curve[place]) -
           cost_of_spells * surplus_spells;
}

Deck suggested_deck(const Supply& supply, const Ratings& ratings, std::span<const CardId> pool,
                    CardId hero) {
    const std::span<const CardId> heroes = hero == CardId::none
                                               ? std::span<const CardId>(supply.heroes)
                                               : std::span<const CardId>(&hero, 1);
    return std::ranges::max(builds_for(supply, ratings, pool, heroes), {}, &Build::worth).deck;
}

std::vector<Deck> plain_decks(const Supply& supply, std::span<const CardId> pool) {
    const auto heroes =
        std::span(supply.heroes).first(std::min(supply.heroes.size(), most_plain_decks));
    std::vector<Deck> decks;
    for (Build& build : builds_for(supply, {}, pool, heroes))
        decks.push_back(std::move(build.deck));
    return decks;
}

}  // namespace cardhall::duel::draft
