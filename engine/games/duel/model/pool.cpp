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

}  // namespace

void Pool::list_choices() {
    second_seat_bonus = CardId::none;
    deck_choices = secret_choices = {};
    heroes.clear();
    std::size_t factions = enum_count<Faction>;
    for (const Definition& card : cards) factions = std::max(factions, index_of(card.faction) + 1);
    for (const CardId id : card_ids()) {
        const Definition& card = (*this)[id];
        if (card.type == CardType::hero) heroes.push_back(id);
        if (card.for_second_seat && second_seat_bonus == CardId::none) second_seat_bonus = id;
        for (std::size_t faction = 0; faction < factions && card.collectible; ++faction) {
            if (index_of(card.faction) != faction && card.faction != Faction::neutral) continue;
            deck_choices[faction].push_back(id);
            if (card.type == CardType::secret) secret_choices[faction].push_back(id);
        }
    }
}

std::vector<CardId> Pool::card_ids() const {
    std::vector<CardId> ids;
    for (std::size_t i = 1; i < cards.size(); ++i) ids.push_back(static_cast<CardId>(i));
    return ids;
}

std::vector<CardId> Pool::called(std::string_view id_or_name) const {
    if (CardId id{}; !id_or_name.empty() && find(id_or_name, id)) return {id};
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
    const auto found = std::ranges::lower_bound(cards, name, {}, &Definition::id);
    if (found == cards.end() || found->id != name) return false;
    id = static_cast<CardId>(found - cards.begin());
    return true;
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
    const auto found = std::ranges::find(keywords, name);
    if (found == keywords.end()) return false;
    id = static_cast<Keyword>(found - keywords.begin());
    return true;
}

}  // namespace cardhall::duel
