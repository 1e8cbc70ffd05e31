#pragma once

// Puts one ability into words. It works in reading order and remembers what it has mentioned, so
// that a card is "it" for as long as no other could be meant. Grammar lives in the catalogue, under
// `text.`: the code offers each pattern all that any language needs, and a language takes what it
// uses.

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "engine/duel/cards/pool.hpp"
#include "engine/duel/text/folding.hpp"
#include "engine/duel/text/mentions.hpp"
#include "engine/duel/text/reach.hpp"
#include "engine/duel/text/reading.hpp"
#include "engine/text/catalogue.hpp"

namespace cardhall::duel {

class Words {
public:
    Words(const Pool& pool, const Catalogue& catalogue, CardId card, Reading reading = {});

    /// Has the text call an anchor's cards by name, as a question in a running effect can.
    void name_cards(Anchor anchor, const std::vector<std::string>& names);

    // Each gives whole sentences.
    [[nodiscard]] std::string ability(const Ability& ability);
    [[nodiscard]] std::string effect(NodeId node);
    /// What playing the card needs besides mana.
    [[nodiscard]] std::string requirements();

    /// A clause, with no capital or stop.
    [[nodiscard]] std::string check(const Condition& condition, bool negated = false);
    [[nodiscard]] std::string sentences(std::vector<std::string> parts) const;
    [[nodiscard]] std::string keywords(Keywords keywords, std::string_view joiner) const;

private:
    /// "a creature", "all creatures" and "two random creatures" come from the selector's pick.
    /// The other articles are for selectors that pick nothing.
    enum class Article : std::uint8_t { by_pick, one, first, bare, plural, any_plural, each };
    /// "Creature or relic", "three creatures or relics", "all creatures and relics".
    enum class Count : std::uint8_t { one, some, all };
    struct Style {
        Article article = Article::by_pick;
        bool with_side = true;
        bool with_place = true;
        bool with_chooser = true;
        bool with_chance = true;
        bool is_moved = false;       ///< "from your hand", not "in your hand"
        bool introduces = false;     ///< a target may be named here for the first time
        bool assumes_chain = false;  ///< the verb works nowhere else
        bool is_mention = true;      ///< false for a kind, as in "if it is a Dragon"
        CardTypes reach;             ///< what the verb can affect; empty if anything
    };
    /// A letter that stands for a computed number.
    struct Unknown {
        std::string letter;
        std::string meaning;
        Part<Amount> amount;
    };
    /// What a clause must add because a number in it is computed.
    struct Riders {
        bool may_say_each = false;
        bool may_say_instead = false;
        const Selector* for_each = nullptr;
        const Amount* instead = nullptr;
        std::vector<Unknown> unknowns;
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
    /// Steps in one clause. It is tight if it is one step, or two that "and" joins.
    struct Steps {
        std::string text;
        bool is_tight = false;
    };
    /// Conditions that one word joins.
    struct Claims {
        std::vector<std::string> parts;
        bool is_either = false;
    };
    /// What the anchors that change as an effect runs stand for, at this point of the text.
    struct AtHand {
        Referent it;
        Referent kept;  ///< by a delay
        Referent chosen{.id = index_of(Anchor::chosen)};
        Referent each{.id = index_of(Anchor::each)};
    };

    static constexpr Zones off_table{Zone::hand, Zone::deck, Zone::graveyard, Zone::exile};
    static constexpr CardTypes any_spell{CardType::spell, CardType::instant, CardType::secret};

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
    void begin(const Ability& ability);
    [[nodiscard]] std::string aimed(Leads leads, const Part<Condition>& check);
    [[nodiscard]] std::string activated();
    [[nodiscard]] std::string aura();
    [[nodiscard]] std::string delayed(const Ability& ability);
    [[nodiscard]] std::string led(const Leads& leads, std::string effect) const;
    [[nodiscard]] std::string led_effect(const Leads& leads);

    // words_event.cpp
    [[nodiscard]] static Part<Selector> party_to(Moment moment, const Part<Selector>& filter);
    [[nodiscard]] std::string happening(std::string_view group);
    [[nodiscard]] Lead phase_lead() const;
    [[nodiscard]] Leads trigger_leads();
    [[nodiscard]] std::string replacement();
    [[nodiscard]] std::string before();

    // words_steps.cpp
    [[nodiscard]] std::vector<Node> steps_of(std::span<const NodeId> nodes) const;
    [[nodiscard]] bool is_command(const Node& node) const;
    [[nodiscard]] bool is_lone_step(std::span<const NodeId> nodes) const;
    [[nodiscard]] bool is_open(const Node& node) const;
    [[nodiscard]] bool takes_and(const Node& step, const Node& next) const;
    [[nodiscard]] std::string closed(const Node& step);
    [[nodiscard]] std::string last(const Node& step);
    [[nodiscard]] Steps chained(std::span<const Node> steps, bool is_followed);
    [[nodiscard]] std::string in_order(std::span<const NodeId> nodes);
    [[nodiscard]] std::string branch(NodeId effect, bool is_option);
    [[nodiscard]] std::vector<std::string> under_lead(NodeId effect);
    [[nodiscard]] std::string numbered(std::span<const Node> steps);
    [[nodiscard]] std::vector<std::string> in_sentences(NodeId effect);
    void join_ways(const std::vector<AtHand>& ends);
    [[nodiscard]] std::string way(const Node& node, NodeId effect);
    [[nodiscard]] std::string options(const std::vector<Branch>& ways);

    // words_effect.cpp
    [[nodiscard]] bool fits(const Node& node, std::string_view tag) const;
    [[nodiscard]] bool fits_target(const Node& node, std::string_view tag) const;
    [[nodiscard]] const Phrase& phrase_of(const Node& node) const;
    [[nodiscard]] std::string param(const Node& node, const Param& param, Style style);
    [[nodiscard]] std::optional<std::string> target_placeholder(const Node& node,
                                                                std::string_view name, Style style);
    [[nodiscard]] std::optional<std::string> new_cards_placeholder(const Node& node,
                                                                   std::string_view name,
                                                                   Style style);
    [[nodiscard]] std::string placeholder(const Node& node, std::string_view name, Style style);
    [[nodiscard]] std::string filled(const Node& node);
    [[nodiscard]] std::string clause(const Node& node);
    [[nodiscard]] std::string stats(const Node& buff);
    [[nodiscard]] std::string changed_stat(const Node& buff) const;
    [[nodiscard]] std::string during(std::string_view group, const Node& node,
                                     const Values& values = {}) const;

    // words_noun.cpp
    [[nodiscard]] std::string name(const Noun& noun, bool is_plural) const;
    [[nodiscard]] std::string head(const Selector& selector, Count count) const;
    [[nodiscard]] std::string noun(const Selector& selector, Count count, bool with_side,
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
    [[nodiscard]] std::string per(const Selector& selector, bool is_mention = true);
    [[nodiscard]] std::string stat_of(const Selector& selector, std::string_view stat, Style style);
    [[nodiscard]] bool is_many(const Selector& selector) const;
    [[nodiscard]] static bool is_filtered(const Selector& selector);
    [[nodiscard]] static bool is_whole_hand(const Selector& selector);
    [[nodiscard]] static std::string_view side_of(const Selector& selector);

    // words_reference.cpp
    [[nodiscard]] Referent new_referent(const Selector& selector, bool is_many);
    [[nodiscard]] Referent referent(Anchor anchor) const;
    [[nodiscard]] Referent referent(const Selector& selector);
    [[nodiscard]] Selector meant_by(const Selector& selector) const;
    [[nodiscard]] CardTypes types_of(const Selector& selector) const;
    [[nodiscard]] CardType type_of(const Selector& selector) const;
    [[nodiscard]] std::vector<Referent> namesakes(const Referent& meant) const;
    [[nodiscard]] std::string that(const Referent& meant, CardTypes reach);
    [[nodiscard]] std::string called(const Referent& meant, CardTypes reach);
    [[nodiscard]] std::string self(const std::string& group) const;
    [[nodiscard]] std::string anchor(Anchor anchor, Style style);
    void mention(const Referent& referent);
    [[nodiscard]] std::string referred(const Selector& selector, Style style);
    [[nodiscard]] bool repeats_last_target(const Selector& selector) const;
    [[nodiscard]] std::string introductions(const Part<Condition>& check);
    [[nodiscard]] bool has_targets_to_introduce() const;

    // words_amount.cpp
    [[nodiscard]] std::string amount(const Amount& amount, bool may_introduce = false);
    [[nodiscard]] std::string operand(const Amount& amount, std::string_view notation);
    [[nodiscard]] std::string arithmetic(const Amount& amount, std::string_view notation);
    [[nodiscard]] std::string range(const Range& range, std::string_view group);
    /// A number in a clause. It may leave a rider.
    [[nodiscard]] std::string number(const Part<Amount>& amount);
    /// The same, but a computed number is always a letter.
    [[nodiscard]] std::string figure(const Part<Amount>& amount);
    [[nodiscard]] std::string note(Register slot);
    [[nodiscard]] bool is_formula(const Amount& amount) const;
    [[nodiscard]] static bool has_rider(const Node& node);
    [[nodiscard]] std::string with_riders(const Node& node,
                                          const std::function<std::string()>& make);
    [[nodiscard]] std::string unknowns();
    [[nodiscard]] static PerCard per_card(const Amount& amount);
    [[nodiscard]] static bool is_one(const Part<Amount>& amount);
    [[nodiscard]] static bool is_plain(const Range& range);

    // words_condition.cpp
    [[nodiscard]] std::string condition(const Condition& condition, bool negated = false);
    [[nodiscard]] Claims claims(const Condition& condition, bool negated);
    [[nodiscard]] std::string joined(const Claims& claims) const;
    [[nodiscard]] std::string beside(const Claims& claims, bool is_either) const;
    [[nodiscard]] std::string comparison(const Amount& value, const Range& range, bool negated);
    [[nodiscard]] std::string presence(const Selector& selector, std::string_view form,
                                       const Range* range);
    [[nodiscard]] Claims description(const Selector& selector, bool negated);

    const Pool* pool_;
    const Catalogue* catalogue_;
    CardId card_;    ///< none inside a granted ability
    CardType type_;  ///< of the card that "this" means
    Reading reading_;
    std::shared_ptr<const Ability> ability_;  ///< as `reading_` restates it

    Mentions mentions_;
    AtHand at_hand_;
    std::vector<AtHand> ends_of_then_;          ///< of the nodes whose `else` is still to be worded
    std::map<std::size_t, std::string> names_;  ///< by a referent's id
    Referent acted_on_;                         ///< by the clause that is being worded
    std::optional<Referent> made_;              ///< by that clause
    Part<Selector> last_target_;  ///< of the last clause, if it left those cards where they were
    std::array<bool, max_targets> introduced_{};
    bool needs_introductions_ = false;  ///< a target came up where no clause could introduce it

    bool follows_step_ = false;  ///< in the same sentence
    bool is_under_if_ = false;   ///< in a condition that has no "otherwise"
    std::array<bool, max_remembered> noted_{};
    std::size_t letters_used_ = 0;
    Riders riders_;
};

}  // namespace cardhall::duel
