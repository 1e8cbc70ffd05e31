#pragma once

// Turns one card's JSON into entries of the pool. Faults are noted on the JSON, and reading goes on
// with a harmless value, so that one pass finds them all.

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "engine/core/json_reader.hpp"
#include "engine/games/duel/model/pool.hpp"

namespace cardhall::duel {

/// What the cards of one pool share while they are compiled.
struct PoolCompilation {
    Pool& pool;
    std::map<std::string, TagId, std::less<>> tags;
    /// By their JSON and types, so that equal sources share one list of cards.
    std::map<std::string, std::pair<std::shared_ptr<CardSource>, CardTypes>> sources;

    /// A place where one card names another.
    struct Mention {
        CardId by;
        JsonAt at;
    };
    std::multimap<CardId, Mention> mentions;

    /// Finding the nearest name reads them all, so a pack with thousands of typos gets few hints.
    int hints_left = 50;
};

/// What a selector is for, which decides what it may say.
struct SelectorUse {
    enum class Role : std::uint8_t {
        reading,  ///< in a condition or an amount
        acting,   ///< a node's target, which may be random or chosen
        listing,  ///< the candidates for a card's target or cost, or the reach of an aura
        filter,   ///< a test of one given card
    };
    Role role = Role::reading;
    Zones zones;  ///< any but the power's, if empty
    /// Its cards' costs, attacks or healths are added up, which reads their faces.
    bool is_summed = false;
};

class Compiler {
public:
    Compiler(PoolCompilation& compilation, CardId card);

    void read_card(const JsonAt& at);

private:
    /// What the expressions being read can refer to.
    struct Context {
        std::size_t targets = 0;
        std::size_t loops = 0;
        bool has_event = false;
        bool is_in_aura = false;
        std::vector<std::pair<std::string, Part<Amount>>> remembered;
    };

    // compile_card.cpp
    void read_identity(const JsonAt& at, Definition& card);
    static void read_numbers(const JsonAt& at, Definition& card);
    CardId read_card_name(const JsonAt& at, CardTypes types);
    [[nodiscard]] TribeId read_tribe(const JsonAt& at) const;
    ExtraCost read_extra_cost(const JsonAt& at);

    // compile_ability.cpp
    enum class Holder : std::uint8_t { card, buff, delay };
    AbilityId read_ability(const JsonAt& at, Holder holder);
    void read_moment(const JsonAt& at, const JsonAt& moment, Ability& ability);
    void read_before(const JsonAt& at, Ability& ability);
    void read_aura(const JsonAt& at, Ability& ability);
    void read_targets(const JsonAt& at, Ability& ability);

    // compile_effect.cpp
    NodeId read_effect(const JsonAt& at);
    NodeId read_node(const JsonAt& at);
    std::vector<NodeId> read_body(const JsonAt& at);
    std::vector<Branch> read_branches(const JsonAt& at);
    Part<CardSource> read_source(const JsonAt& at, CardTypes types);
    void read_param(const JsonAt& at, const Param& param, Node& node);
    NodeId add_node(Node node);

    // compile_expression.cpp
    Part<Selector> read_selector(const JsonAt& at, SelectorUse use);
    [[nodiscard]] Anchor read_anchor(const JsonAt& at) const;
    void read_filters(const JsonAt& at, Selector& selector);
    void check_selector(const JsonAt& at, const Selector& selector, SelectorUse use) const;
    Part<Amount> read_amount(const JsonAt& at, bool may_be_negative = true);
    Part<Condition> read_condition(const JsonAt& at);
    Range read_range(const JsonAt& at);
    /// `what` is the subject of the complaint, if `looks` is more than `most`.
    static void limit_looks(const JsonAt& at, const Error& what, int looks, int most);

    PoolCompilation& compilation_;
    Pool& pool_;
    CardId card_;
    Context context_;
    std::size_t depth_ = 0;
    std::size_t selector_depth_ = 0;
};

/// The fields that a card of this type may have.
[[nodiscard]] std::vector<std::string_view> fields_of(CardType type);

/// A plain string is English.
[[nodiscard]] Translated read_translated(const JsonAt& at);
/// The `name` and `plural` of a card or a tribe.
[[nodiscard]] Noun read_noun(const JsonAt& at);
[[nodiscard]] Keywords read_keywords(const JsonAt& at);

}  // namespace cardhall::duel
