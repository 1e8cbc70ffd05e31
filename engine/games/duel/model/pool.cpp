#include "engine/games/duel/model/pool.hpp"

#include <fmt/format.h>

#include <charconv>

#include "engine/core/name_match.hpp"

namespace cardhall::duel {
namespace {

template <class Id>
std::string name_of_part(const Pool& pool, Id id, Id Definition::*first) {
    const Definition& card = pool[pool[id].owner];
    return fmt::format("{}#{}", card.id, index_of(id) - index_of(card.*first));
}

template <class Id>
bool find_part(const Pool& pool, std::string_view name, Id& id, Id Definition::*first,
               const auto& table) {
    const std::size_t mark = name.rfind('#');
    CardId card{};
    if (mark == std::string_view::npos || !pool.find(name.substr(0, mark), card)) return false;
    std::uint32_t offset = 0;
    const char* end = name.data() + name.size();
    if (std::from_chars(name.data() + mark + 1, end, offset).ptr != end) return false;
    const std::size_t index = index_of(pool[card].*first) + offset;
    if (index >= table.size() || table[index].owner != card) return false;
    id = static_cast<Id>(index);
    return true;
}

/// For a table in order of id.
template <class Id>
bool find_sorted(const auto& table, std::string_view name, Id& id) {
    const auto found = std::ranges::lower_bound(
        table, name, {}, [](const auto& entry) -> const std::string& { return entry.id; });
    if (found == table.end() || found->id != name) return false;
    id = static_cast<Id>(found - table.begin());
    return true;
}

}  // namespace

void Pool::list_choices() {
    second_seat_bonus = CardId::none;
    deck_choices = secret_choices = {};
    heroes.clear();

    for (const CardId id : card_ids()) {
        const Definition& card = (*this)[id];
        if (card.type == CardType::hero && card.copies > 0) heroes.push_back(id);
        if (card.for_second_seat && second_seat_bonus == CardId::none) second_seat_bonus = id;
        for (std::size_t faction = 0;
             faction < factions.size() && card.collectible && card.copies > 0; ++faction) {
            if (index_of(card.faction) != faction && card.faction != Faction::neutral) continue;
            deck_choices[faction].push_back(id);
            if (card.type == CardType::secret) secret_choices[faction].push_back(id);
        }
    }
}

std::vector<CardId> Pool::card_ids() const {
    std::vector<CardId> ids;
    for (std::size_t i = 1; i < cards.size(); ++i) {
        if (!cards[i].stands_for) ids.push_back(static_cast<CardId>(i));
    }
    return ids;
}

std::vector<Faction> Pool::faction_ids() const {
    std::vector<Faction> ids(factions.size());
    for (std::size_t i = 0; i < ids.size(); ++i) ids[i] = static_cast<Faction>(i);
    return ids;
}

std::vector<Keyword> Pool::keyword_families() const {
    std::vector<Keyword> firsts;
    for (std::size_t i = 0; i < keywords.size(); ++i) {
        if (i == 0 || keywords[i].family() != keywords[i - 1].family())
            firsts.push_back(static_cast<Keyword>(i));
    }
    return firsts;
}

Keywords Pool::family_of(Keyword keyword) const {
    Keywords family;
    for (std::size_t i = 0; i < keywords.size(); ++i) {
        if (keywords[i].family() == (*this)[keyword].family()) family.add(static_cast<Keyword>(i));
    }
    return family;
}

std::vector<KeywordDefinition> Pool::built_in_definitions() {
    std::vector<KeywordDefinition> all;
    all.reserve(enum_count<Keyword>);
    for (const std::string_view name : enum_names<Keyword>) all.push_back({std::string(name)});
    return all;
}

std::vector<CardId> Pool::called(std::string_view id_or_name) const {
    if (CardId id{}; !id_or_name.empty() && find(id_or_name, id) && !(*this)[id].stands_for)
        return {id};
    std::vector<CardId> found = card_ids();
    WantedName(id_or_name).keep_best(found, [&](CardId id) {
        return (*this)[id].noun.name.texts();
    });
    return found;
}

std::string Pool::name_of(AbilityId id) const {
    return name_of_part(*this, id, &Definition::first_ability);
}

std::string Pool::name_of(NodeId id) const {
    return name_of_part(*this, id, &Definition::first_node);
}

bool Pool::find(std::string_view name, CardId& id) const {
    return find_sorted(cards, name, id);
}

bool Pool::find(std::string_view name, CounterId& id) const {
    return find_sorted(counters, name, id);
}

bool Pool::find(std::string_view name, TribeId& id) const {
    return find_sorted(tribes, name, id);
}

bool Pool::find(std::string_view name, AbilityId& id) const {
    return find_part(*this, name, id, &Definition::first_ability, abilities);
}

bool Pool::find(std::string_view name, NodeId& id) const {
    return find_part(*this, name, id, &Definition::first_node, nodes);
}

bool Pool::find(std::string_view name, BuffId& id) const {
    NodeId node{};
    if (!find(name, node)) return false;
    id = (*this)[node].buff;
    return id != BuffId::none;
}

bool Pool::find(std::string_view name, Keyword& id) const {
    const auto found = std::ranges::find(keywords, name, &KeywordDefinition::id);
    if (found == keywords.end()) return false;
    id = static_cast<Keyword>(found - keywords.begin());
    return true;
}

bool Pool::find(std::string_view name, Faction& id) const {
    const auto found = std::ranges::find(factions, name, &FactionDefinition::id);
    if (found == factions.end()) return false;
    id = static_cast<Faction>(found - factions.begin());
    return true;
}

}  // namespace cardhall::duel
