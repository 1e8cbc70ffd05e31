#include "engine/games/duel/cards/format.hpp"

#include "engine/core/name_match.hpp"
#include "engine/core/unicode.hpp"
#include "engine/games/duel/cards/summary.hpp"

namespace cardhall::duel {
namespace {

bool is_listed(const std::vector<std::string>& allowed, std::string_view id) {
    return allowed.empty() || std::ranges::count(allowed, id) > 0;
}

int copies_in_format(const Pool& pool, const Definition& card) {
    const GameFormat& format = pool.format;
    const bool is_open_to_all = card.faction == Faction::neutral && card.type != CardType::hero;
    if (!is_listed(format.packs, pack_of(card.id)) ||
        std::ranges::count(format.banned, card.id) > 0 ||
        (!is_open_to_all && !is_listed(format.factions, pool.name_of(card.faction))))
        return 0;
    return card.rarity == Rarity::legendary ? format.legendary_copies : format.copies;
}

/// The engine fixes the rest of that format, but names no card.
std::vector<std::string> limited_bans(const Pool& pool) {
    const auto entry = pool.world.find(world_key(WorldPart::format, limited_format));
    const Json json = entry != pool.world.end() ? parse_json(entry->second.text).value() : Json{};
    std::vector<std::string> ids;
    if (const Json* banned = json.find("banned"))
        std::ranges::transform(banned->items, std::back_inserter(ids), &Json::text);
    return ids;
}

/// Without the cards of other packs than the format's, unless a share names them.
Part<CardSource> within_packs(const Pool& pool, const CardSource& source) {
    auto kept = std::make_shared<CardSource>(CardSource{source.shares});
    int before = 0;
    int total = 0;
    for (const auto& [card, weight_up_to_here] : source.entries) {
        const int weight = weight_up_to_here - std::exchange(before, weight_up_to_here);
        const auto names_it = [card = card](const CardSource::Share& share) {
            return share.filter->card == card;
        };
        if (is_listed(pool.format.packs, pack_of(pool[card].id)) ||
            std::ranges::any_of(source.shares, names_it))
            kept->entries.push_back({card, total += weight});
    }
    return kept;
}

}  // namespace

Result<const GameFormat*> find_format(const Pool& pool, std::string_view name) {
    if (name.empty() || name == standard_format) return nullptr;
    static const GameFormat limited{.id = std::string(limited_format),
                                    .deck_size = limited_deck_size,
                                    .copies = max_deck,
                                    .legendary_copies = max_deck,
                                    .allows_second_faction = true};
    if (name == limited_format) return &limited;
    std::vector<const GameFormat*> found;
    std::string ids;
    for (const GameFormat& format : pool.formats) {
        if (format.id == name) return &format;
        found.push_back(&format);
        ids += ", " + format.id;
    }
    WantedName(name).keep_best(found, [](const GameFormat* format) {
        std::vector<std::string_view> names(format->name.texts().begin(),
                                            format->name.texts().end());
        names.push_back(std::string_view(format->id).substr(format->id.rfind('/') + 1));
        return names;
    });
    if (found.size() == 1) return found.front();
    return fail(
        error_of(found.empty() ? "error.format.unknown" : "error.format.several",
                 {{"name", clean_line(name, 60)}, {"ids", std::string(standard_format) + ids}}));
}

Result<std::shared_ptr<const Pool>> in_format(const std::shared_ptr<const Pool>& pool,
                                              std::string_view name) {
    if (pool->standard) return in_format(pool->standard, name);
    const Result<const GameFormat*> format = find_format(*pool, name);
    if (!format) return fail(format.error());
    if (*format == nullptr) return pool;
    auto played = std::make_shared<Pool>(*pool);
    played->standard = pool;
    played->format = **format;
    if (name == limited_format) played->format.banned = limited_bans(*pool);
    played->options.format = played->format.id;
    for (Definition& card : played->cards) {
        card.copies = copies_in_format(*played, card);
        if (card.type == CardType::hero) card.health = played->format.health.value_or(card.health);
    }
    played->list_choices();
    std::map<const CardSource*, Part<CardSource>> narrowed;
    for (Node& node : played->nodes) {
        if (!node.from || played->format.packs.empty()) continue;
        Part<CardSource>& source = narrowed[node.from.get()];
        if (!source) source = within_packs(*played, *node.from);
        node.from = source;
    }
    return played;
}

Result<std::shared_ptr<const Pool>> with_gifts(const Pool& pool,
                                               std::span<const HeroGifts> heroes) {
    auto played = std::make_shared<Pool>(pool);
    played->options.heroes.assign(heroes.begin(), heroes.end());
    const auto unknown = [](const std::string& id) {
        return fail(error_of("error.run.missing", {{"id", clean_line(id, 80)}}));
    };
    for (const HeroGifts& gifts : heroes) {
        CardId id{};
        if (!pool.find(gifts.hero, id) || pool[id].type != CardType::hero)
            return unknown(gifts.hero);
        Definition& hero = played->cards[index_of(id)];
        hero.health = static_cast<Number>(std::clamp(gifts.health, 1, max_number));
        for (const std::string& name : gifts.treasures) {
            CardId treasure{};
            if (!pool.find(name, treasure) || !can_be_a_treasure(pool, treasure) ||
                hero.treasures.size() == max_treasures)
                return unknown(name);
            hero.treasures.push_back(treasure);
            std::ranges::copy(pool[treasure].abilities, std::back_inserter(hero.abilities));
        }
    }
    summarise_abilities(*played);
    return played;
}

bool can_be_a_treasure(const Pool& pool, CardId card) {
    return pool[card].type == CardType::relic &&
           std::ranges::all_of(pool[card].abilities, [&](AbilityId id) {
               return pool[id].kind > AbilityKind::activated && pool[id].locus == Locus::play &&
                      !pool[id].prices_own_card();
           });
}

}  // namespace cardhall::duel
