#pragma once

// Puts one ability into words. It works in reading order and remembers what it has mentioned, so
// that a card is named once and is "it" afterwards. Grammar lives in the catalogue, under `text.`:
// the code offers each pattern all that any language needs, and a language takes what it uses.

#include <functional>
#include <string>
#include <vector>

#include "engine/duel/cards/pool.hpp"
#include "engine/text/catalogue.hpp"

namespace cardhall::duel {

class Words {
public:
    Words(const Pool& pool, const Catalogue& catalogue, CardId card);

    // Each gives whole sentences.
    [[nodiscard]] std::string ability(const Ability& ability);
    [[nodiscard]] std::string effect(NodeId node);
    /// What playing the card needs besides mana.
    [[nodiscard]] std::string requirements();

    /// A clause, with no capital or stop.
    [[nodiscard]] std::string condition(const Condition& condition, bool negated = false);
    [[nodiscard]] std::string sentences(std::vector<std::string> parts) const;
    [[nodiscard]] std::string keywords(Keywords keywords, std::string_view joiner) const;

private:
    /// "a creature", "all creatures" and "two random creatures" come from the selector's pick.
    /// The other articles are for selectors that pick nothing.
    enum class Article : std::uint8_t { by_pick, one, first, bare, plural, each };
    struct Style {
        Article article = Article::by_pick;
        bool with_side = true;
        bool with_place = true;
        bool with_chooser = true;
        bool with_chance = true;
        bool is_moved = false;    ///< "from your hand", not "in your hand"
        bool introduces = false;  ///< a target may be named here for the first time
    };
    /// What a clause must add because a number in it is computed.
    struct Riders {
        bool may_say_each = false;
        bool may_say_instead = false;
        const Selector* for_each = nullptr;
        const Amount* instead = nullptr;
        std::vector<std::string> unknowns;
    };
    /// An amount that is so much for each of some cards.
    struct PerCard {
        int factor = 1;
        const Selector* cards = nullptr;
    };
    /// A pattern that still lacks its `{effect}`.
    struct Lead {
        std::string key;
        Values values;
    };
    using Leads = std::vector<Lead>;

    static constexpr Zones off_table{Zone::hand, Zone::deck, Zone::graveyard, Zone::exile};
    static constexpr CardTypes any_spell{CardType::spell, CardType::instant, CardType::secret};
    static constexpr CardTypes any_character{CardType::creature, CardType::hero};

    // words.cpp
    [[nodiscard]] std::string say(std::string_view key, const Values& values = {}) const;
    /// `key.suffix` if the catalogue has a special wording for that case, and otherwise `key`.
    [[nodiscard]] std::string narrowed(const std::string& key, std::string_view suffix) const;
    [[nodiscard]] std::string list(const std::vector<std::string>& parts,
                                   std::string_view joiner) const;
    [[nodiscard]] std::string sentence(std::string clause) const;
    [[nodiscard]] std::string spelled(const std::string& count) const;
    [[nodiscard]] std::string so_many(std::string_view key, const std::string& count) const;

    // words_ability.cpp
    [[nodiscard]] std::string price(const ExtraCost& cost, std::optional<int> mana);
    [[nodiscard]] std::string activated(const Ability& ability);
    [[nodiscard]] std::string aura(const Ability& ability);
    [[nodiscard]] std::string delayed(const Ability& ability) const;
    [[nodiscard]] std::string led(const Leads& leads, std::string effect) const;
    [[nodiscard]] std::string led_effect(const Leads& leads, NodeId effect);

    // words_event.cpp
    [[nodiscard]] std::string happening(const Ability& ability, std::string_view group);
    [[nodiscard]] Lead phase_lead(const Ability& ability) const;
    [[nodiscard]] Leads trigger_leads(const Ability& ability);
    [[nodiscard]] std::string replacement(const Ability& ability);
    [[nodiscard]] std::string before(const Ability& ability);

    // words_steps.cpp
    [[nodiscard]] std::vector<Node> steps_of(std::span<const NodeId> nodes) const;
    [[nodiscard]] bool is_command(const Node& node) const;
    [[nodiscard]] std::string joined(const std::string& text, const Node& next);
    [[nodiscard]] std::string enclosed(const Node& node);
    [[nodiscard]] std::string in_order(std::span<const NodeId> nodes);
    [[nodiscard]] std::vector<std::string> in_sentences(NodeId effect, bool has_lead);
    [[nodiscard]] std::string options(const std::vector<Branch>& ways);

    // words_effect.cpp
    [[nodiscard]] bool fits(const Node& node, std::string_view tag) const;
    [[nodiscard]] const Phrase& phrase_of(const Node& node) const;
    [[nodiscard]] std::string param(const Node& node, const Param& param, Style style);
    [[nodiscard]] std::optional<std::string> target_placeholder(const Node& node,
                                                                std::string_view name, Style style);
    [[nodiscard]] std::string placeholder(const Node& node, std::string_view name, Style style);
    [[nodiscard]] std::string filled(const Node& node);
    [[nodiscard]] std::string clause(const Node& node);
    [[nodiscard]] std::string stats(const Node& buff);

    // words_noun.cpp
    [[nodiscard]] std::string name(const Noun& noun, bool is_plural) const;
    [[nodiscard]] std::string head(const Selector& selector, bool is_plural) const;
    [[nodiscard]] std::string noun(const Selector& selector, bool is_plural, bool with_side,
                                   bool with_other);
    [[nodiscard]] std::string trait(const StatTest& test);
    [[nodiscard]] static bool is_card(const Selector& selector);
    [[nodiscard]] std::string unit(const Selector& selector) const;
    [[nodiscard]] std::string counted(const std::string& count, const std::string& noun,
                                      const Selector& selector, std::string_view manner) const;
    [[nodiscard]] std::string card_with_stats(CardId card, bool is_plural) const;
    [[nodiscard]] std::string made(const Node& node, bool says_random);

    // words_cards.cpp
    [[nodiscard]] std::string cards(const Selector& selector, Style style);
    [[nodiscard]] std::string cards(const Selector& selector) { return cards(selector, {}); }
    [[nodiscard]] std::optional<std::string> whole(const Selector& selector, Style style) const;
    [[nodiscard]] std::string quantified(const Selector& selector, Style style);
    [[nodiscard]] std::string placed(std::string text, const Selector& selector, Style style) const;
    [[nodiscard]] std::string place(const Selector& selector) const;
    [[nodiscard]] std::string per(const Selector& selector);
    [[nodiscard]] std::string stat_of(const Selector& selector, std::string_view stat, Style style);
    [[nodiscard]] bool is_many(const Selector& selector) const;
    [[nodiscard]] static bool is_filtered(const Selector& selector);
    [[nodiscard]] static bool is_whole_hand(const Selector& selector);
    [[nodiscard]] static std::string_view side_of(const Selector& selector);

    // words_reference.cpp
    [[nodiscard]] const Selector& meant_by(const Selector& selector) const;
    [[nodiscard]] Anchor resolved(Anchor anchor) const;
    [[nodiscard]] CardType type_of(const Selector& selector) const;
    [[nodiscard]] std::string anchor(Anchor anchor, bool may_introduce);
    [[nodiscard]] std::string target(Anchor anchor, bool may_introduce);
    [[nodiscard]] std::string that(const Selector& meant, const Selector* rival, bool is_first);
    [[nodiscard]] std::string referred(const Selector& selector, Style style);
    [[nodiscard]] bool repeats_last_target(const Selector& selector) const;
    void introduce_targets();
    void note_what_it_means(const Node& node);

    // words_amount.cpp
    [[nodiscard]] std::string amount(const Amount& amount);
    [[nodiscard]] std::string arithmetic(const Amount& amount);
    [[nodiscard]] std::string range(const Range& range, std::string_view group);
    /// A number in a clause, without its sign. It may leave a rider.
    [[nodiscard]] std::string number(const Part<Amount>& amount);
    /// The same, but a computed number is always a letter.
    [[nodiscard]] std::string figure(const Part<Amount>& amount);
    [[nodiscard]] std::string note(Register slot);
    [[nodiscard]] bool is_noted(const Amount& amount) const;
    [[nodiscard]] std::string with_riders(const Node& node,
                                          const std::function<std::string()>& make);
    [[nodiscard]] std::string unknowns();
    [[nodiscard]] static PerCard per_card(const Amount& amount);
    [[nodiscard]] static bool is_negative(const Part<Amount>& amount);
    [[nodiscard]] static bool is_one(const Part<Amount>& amount);
    [[nodiscard]] static bool is_plain(const Range& range);

    // words_condition.cpp
    [[nodiscard]] std::string comparison(const Amount& value, const Range& range, bool negated);
    [[nodiscard]] std::string presence(const Selector& selector, std::string_view form,
                                       const Range* range);
    [[nodiscard]] std::string description(const Selector& selector, bool negated);

    const Pool* pool_;
    const Catalogue* catalogue_;
    CardId card_;    ///< none inside a granted ability
    CardType type_;  ///< of the card that "this" means
    const Ability* ability_ = nullptr;

    std::array<bool, max_targets> mentioned_{};
    std::array<bool, max_remembered> noted_{};
    std::vector<std::string> introductions_;  ///< targets that no clause could introduce
    bool has_acted_ = false;                  ///< some clause is written already
    std::optional<Anchor> it_means_;
    bool it_is_many_ = false;
    bool chosen_are_many_ = false;
    Part<Selector> last_target_;  ///< of the last clause, if it left those cards where they were
    Part<Selector> each_;
    Riders riders_;
};

}  // namespace cardhall::duel
