#include "engine/games/duel/draft/supply.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "engine/core/unicode.hpp"
#include "engine/games/duel/cards/format.hpp"
#include "engine/games/duel/draft/cube.hpp"

namespace cardhall::duel::draft {
namespace {

constexpr std::size_t rares_in_a_booster = 3;
/// One booster in so many has a legendary card in place of its epic one.
constexpr std::size_t boosters_for_a_legendary = 4;
constexpr std::size_t kinds_of_basics = 2;

Result<std::vector<CardId>> cards_of_packs(const Pool& pool, const std::string& list) {
    const std::vector<std::string> known = packs_to_draft(pool);
    const std::vector<std::string> wanted = names_in_option(list);
    for (const std::string& pack : wanted) {
        if (std::ranges::count(known, pack) == 0)
            return fail(error_of("error.draft.no_pack",
                                 {{"pack", clean_line(pack, 60)},
                                  {"packs", fmt::to_string(fmt::join(known, ", "))}}));
    }
    std::vector<CardId> cards = pool.card_ids();
    std::erase_if(cards, [&](CardId id) {
        return !pool[id].collectible ||
               (!wanted.empty() && std::ranges::count(wanted, pack_of(pool[id].id)) == 0);
    });
    return cards;
}

/// The weakest of the plain neutral creatures, one for each of the lowest costs.
std::vector<CardId> basics_among(const Pool& pool, std::vector<CardId> cards) {
    std::erase_if(cards, [&](CardId id) {
        const Definition& card = pool[id];
        return card.type != CardType::creature || card.cost == 0 || card.attack < card.cost ||
               !card.abilities.empty() || !card.keywords.empty() || !card.rules.empty() ||
               card.has_ways_to_pay || card.play_if;
    });
    std::ranges::stable_sort(cards, {}, [&](CardId id) {
        return std::pair(pool[id].cost, pool[id].attack + pool[id].health);
    });
    const auto repeats = std::ranges::unique(cards, {}, [&](CardId id) { return pool[id].cost; });
    cards.erase(repeats.begin(), repeats.end());
    cards.resize(std::min(cards.size(), kinds_of_basics));
    return cards;
}

Rarity rarity_of_place(std::size_t place, RandomStream& random) {
    if (place > 0) return place <= rares_in_a_booster ? Rarity::rare : Rarity::common;
    return random.below(boosters_for_a_legendary) == 0 ? Rarity::legendary : Rarity::epic;
}

Booster booster_by_rarity(const Supply& supply, RandomStream& random) {
    Booster booster;
    while (!booster.full()) {
        const auto& usual = supply.by_rarity[index_of(rarity_of_place(booster.size(), random))];
        const auto is_held = [&](CardId card) { return booster.contains(card); };
        // There are enough cards in all, even where a rarity has too few.
        const std::vector<CardId>& from =
            std::ranges::all_of(usual, is_held) ? supply.cards : usual;
        CardId card = random.pick(from);
        while (is_held(card)) card = random.pick(from);
        booster.push_back(card);
    }
    return booster;
}

}  // namespace

Result<Supply> Supply::of(const std::shared_ptr<const Pool>& cards, Options options,
                          std::span<const std::string> banned) {
    Supply supply{in_format(cards, limited_format).value(), std::move(options)};
    const Pool& pool = *supply.pool;
    const std::set<std::string_view> bans(banned.begin(), banned.end());
    const auto allowed = [&](std::vector<CardId> some) {
        std::erase_if(
            some, [&](CardId id) { return pool[id].copies == 0 || bans.contains(pool[id].id); });
        return some;
    };
    const auto dealt = supply.options.cube.empty() ? cards_of_packs(pool, supply.options.packs)
                                                   : cards_of_cube(pool, supply.options.cube);
    if (!dealt) return fail(dealt.error());
    supply.cards = allowed(*dealt);
    supply.heroes = allowed(pool.heroes);
    supply.basics = basics_among(pool, allowed(pool.deck_choices[index_of(Faction::neutral)]));
    if (supply.cards.size() < booster_size)
        return fail(error_of("error.draft.too_few", {{"least", booster_size}}));
    if (supply.heroes.empty() || supply.basics.empty())
        return fail(error_of("error.draft.no_basics"));
    for (const CardId card : supply.cards)
        supply.by_rarity[index_of(pool[card].rarity)].push_back(card);
    return supply;
}

std::vector<Booster> Supply::boosters(std::size_t count, RandomStream& random) const {
    std::vector<Booster> all(count);
    std::vector<CardId> left;  // of a cube, which is shuffled again if it runs out
    for (Booster& booster : all) {
        if (options.cube.empty()) booster = booster_by_rarity(*this, random);
        while (!booster.full()) {
            if (left.empty()) random.shuffle(left = cards);
            booster.push_back(left.back());
            left.pop_back();
        }
        std::ranges::stable_sort(booster, std::greater(),
                                 [&](CardId id) { return (*this)[id].rarity; });
    }
    return all;
}

std::vector<std::string> packs_to_draft(const Pool& pool) {
    std::vector<std::string> packs;
    for (const Definition& card : pool.cards) {
        if (card.collectible && (packs.empty() || packs.back() != pack_of(card.id)))
            packs.emplace_back(pack_of(card.id));
    }
    return packs;
}

}  // namespace cardhall::duel::draft
