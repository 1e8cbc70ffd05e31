#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "engine/games/duel/model/definition.hpp"
#include "engine/games/duel/model/node.hpp"
#include "engine/games/duel/model/world.hpp"

namespace cardhall::duel {

/// What a hero has in one duel of a run.
struct HeroGifts {
    std::string hero;
    int health = 0;
    std::vector<std::string> treasures;  ///< cards, whose abilities it has

    bool operator==(const HeroGifts&) const = default;
    static void fields(auto&& field) {
        field("hero", &HeroGifts::hero);
        field("health", &HeroGifts::health);
        field("treasures", &HeroGifts::treasures);
    }
};

/// What a match's options hold.
struct DuelOptions {
    std::string format;
    /// Only in a run, where a deck may hold any cards.
    std::vector<HeroGifts> heroes;

    static void fields(auto&& field) {
        field("format", &DuelOptions::format);
        field("heroes", &DuelOptions::heroes);
    }
};

/// By moment, the types of card whose history some card asks about.
using HistoryKept = std::array<CardTypes, enum_count<Moment>>;

/// The `core` of "core/spark".
[[nodiscard]] inline std::string_view pack_of(std::string_view card_id) {
    return card_id.substr(0, card_id.find('/'));
}

/// A stored match goes on by the rules that it began under. In the `first`, a sacrifice that paid
/// for a response could move the place that the chain's oldest card had picked.
NAMED_ENUM(RulesEdition, first, second);

/// Every card of the loaded packs, compiled and in order of id. It is Duel's `Rules`. Entry 0 of
/// each table is a blank, so that `none` can be looked up like any id.
struct Pool {
    static constexpr int seats = both_seats.size();

    std::vector<Definition> cards{1};
    std::vector<Ability> abilities{1};
    std::vector<Node> nodes{1};
    std::vector<NodeId> buffs{1};
    std::vector<Tribe> tribes{1};
    std::vector<Counter> counters{1};
    std::vector<FactionDefinition> factions{
        {.id = "neutral", .lights = {"sand", "stone", "autumn"}, .effect = "sparks"}};
    std::vector<KeywordDefinition> keywords = built_in_definitions();
    std::vector<GameFormat> formats;  ///< besides the standard one
    /// The one that these cards are played in. format.hpp makes a pool for another.
    GameFormat format;
    DuelOptions options;
    RulesEdition edition = RulesEdition::second;
    std::shared_ptr<const Pool> standard;  ///< that this one was made from, if it was

    Moments in_history;  ///< that `history_kept` has any type for
    std::array<HistoryKept, enum_count<Period>> history_kept{};
    Keywords keywords_with_auras;
    bool lends_auras = false;  ///< some aura gives one of those keywords
    /// Some card in a hand can trigger on what the other seat does.
    bool has_hidden_triggers = false;

    CardId second_seat_bonus{};
    /// The cards that a deck of each faction may hold, and the secrets among them.
    std::array<std::vector<CardId>, max_factions> deck_choices;
    std::array<std::vector<CardId>, max_factions> secret_choices;
    std::vector<CardId> heroes;

    /// The JSON of all but the cards, by keys such as `tribe#beast` and `keyword#marsh/ward`.
    std::map<std::string, RawJson> world;
    std::string source;  ///< JSON of all the definitions
    std::string hash;

    const Definition& operator[](CardId id) const { return cards[index_of(id)]; }
    const Ability& operator[](AbilityId id) const { return abilities[index_of(id)]; }
    const Node& operator[](NodeId id) const { return nodes[index_of(id)]; }
    const Node& operator[](BuffId id) const { return (*this)[buffs[index_of(id)]]; }
    const Tribe& operator[](TribeId id) const { return tribes[index_of(id)]; }

    const Counter& operator[](CounterId id) const { return counters[index_of(id)]; }
    const FactionDefinition& operator[](Faction id) const { return factions[index_of(id)]; }
    const KeywordDefinition& operator[](Keyword id) const { return keywords[index_of(id)]; }

    /// Visits the abilities of those keywords that packs define.
    void for_each_ability_of(Keywords some, auto&& visit) const {
        for (const Keyword keyword : some - built_in_keywords) {
            for (const AbilityId ability : (*this)[(*this)[keyword].body].abilities) visit(ability);
        }
    }
    /// Visits a card's abilities, and then those of the keywords that are printed on it.
    void for_each_printed_ability(CardId card, auto&& visit) const {
        for (const AbilityId ability : (*this)[card].abilities) visit(ability);
        for_each_ability_of((*this)[card].keywords, visit);
    }
    [[nodiscard]] CardRules rules_of(Keywords some) const {
        CardRules rules;
        for (const Keyword keyword : some - built_in_keywords)
            rules |= (*this)[(*this)[keyword].body].own_rules;
        return rules;
    }
    /// The keyword, with every number that it comes with.
    [[nodiscard]] Keywords family_of(Keyword keyword) const;

    /// Works out the lists above from the cards.
    void list_choices();

    [[nodiscard]] std::vector<Faction> faction_ids() const;
    /// One of each keyword, whatever numbers it comes with.
    [[nodiscard]] std::vector<Keyword> keyword_families() const;
    /// Every id but `none` and the keywords' bodies.
    [[nodiscard]] std::vector<CardId> card_ids() const;
    /// The cards with this id or, failing that, this name in any language, case or spelling of
    /// its punctuation.
    [[nodiscard]] std::vector<CardId> called(std::string_view id_or_name) const;

    // Ids as JSON has them: "core/spark", and "core/spark#1" for its second ability or node.
    [[nodiscard]] const std::string& name_of(CardId id) const { return (*this)[id].id; }
    [[nodiscard]] std::string name_of(AbilityId id) const;
    [[nodiscard]] std::string name_of(NodeId id) const;
    [[nodiscard]] std::string name_of(BuffId id) const { return name_of(buffs[index_of(id)]); }
    [[nodiscard]] const std::string& name_of(Keyword id) const { return (*this)[id].id; }
    [[nodiscard]] const std::string& name_of(Faction id) const { return (*this)[id].id; }
    [[nodiscard]] const std::string& name_of(CounterId id) const { return (*this)[id].id; }
    [[nodiscard]] const std::string& name_of(TribeId id) const { return (*this)[id].id; }
    bool find(std::string_view name, CardId& id) const;
    bool find(std::string_view name, AbilityId& id) const;
    bool find(std::string_view name, NodeId& id) const;
    bool find(std::string_view name, BuffId& id) const;
    bool find(std::string_view name, Keyword& id) const;
    bool find(std::string_view name, Faction& id) const;
    bool find(std::string_view name, CounterId& id) const;
    bool find(std::string_view name, TribeId& id) const;

private:
    [[nodiscard]] static std::vector<KeywordDefinition> built_in_definitions();
};

}  // namespace cardhall::duel
