#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "engine/games/duel/model/definition.hpp"
#include "engine/games/duel/model/node.hpp"

namespace cardhall::duel {

struct Tribe {
    std::string id;
    Noun noun;
};

/// The `core` of "core/spark".
[[nodiscard]] inline std::string_view pack_of(std::string_view card_id) {
    return card_id.substr(0, card_id.find('/'));
}

/// Every card of the loaded packs, compiled and in order of id. It is Duel's `Rules`. Entry 0 of
/// each table is a blank, so that `none` can be looked up like any id.
struct Pool {
    static constexpr int seats = both_seats.size();

    std::vector<Definition> cards{1};
    std::vector<Ability> abilities{1};
    std::vector<Node> nodes{1};
    std::vector<NodeId> buffs{1};
    std::vector<Tribe> tribes{1};
    /// The id of each `Keyword`, the built-in ones first.
    std::vector<std::string> keywords{enum_names<Keyword>.begin(), enum_names<Keyword>.end()};

    CardId second_seat_bonus{};
    /// The cards that a deck of each faction may hold, and the secrets among them.
    std::array<std::vector<CardId>, max_factions> deck_choices;
    std::array<std::vector<CardId>, max_factions> secret_choices;
    std::vector<CardId> heroes;

    std::string source;  ///< JSON of all the definitions
    std::string hash;

    const Definition& operator[](CardId id) const { return cards[index_of(id)]; }
    const Ability& operator[](AbilityId id) const { return abilities[index_of(id)]; }
    const Node& operator[](NodeId id) const { return nodes[index_of(id)]; }
    const Node& operator[](BuffId id) const { return (*this)[buffs[index_of(id)]]; }
    const Tribe& operator[](TribeId id) const { return tribes[index_of(id)]; }

    /// Works out the lists above from the cards.
    void list_choices();

    /// Every id but `none`.
    [[nodiscard]] std::vector<CardId> card_ids() const;
    /// The cards with this id or, failing that, this name in any language, case or spelling of
    /// its punctuation.
    [[nodiscard]] std::vector<CardId> called(std::string_view id_or_name) const;

    // Ids as JSON has them: "core/spark", and "core/spark#1" for its second ability or node.
    [[nodiscard]] const std::string& name_of(CardId id) const { return (*this)[id].id; }
    [[nodiscard]] std::string name_of(AbilityId id) const;
    [[nodiscard]] std::string name_of(NodeId id) const;
    [[nodiscard]] std::string name_of(BuffId id) const { return name_of(buffs[index_of(id)]); }
    [[nodiscard]] const std::string& name_of(Keyword id) const { return keywords[index_of(id)]; }
    bool find(std::string_view name, CardId& id) const;
    bool find(std::string_view name, AbilityId& id) const;
    bool find(std::string_view name, NodeId& id) const;
    bool find(std::string_view name, BuffId& id) const;
    bool find(std::string_view name, Keyword& id) const;
};

}  // namespace cardhall::duel
