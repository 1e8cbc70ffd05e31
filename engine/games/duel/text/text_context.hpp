#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "engine/games/duel/model/pool.hpp"
#include "engine/games/duel/text/mentions.hpp"
#include "engine/games/duel/text/reading.hpp"
#include "engine/text/catalogue.hpp"

namespace cardhall::duel::phrasing {

/// What the anchors that change as an effect runs stand for, at one point of the text.
struct AtHand {
    Referent it;
    Referent kept;  ///< by a delay
    Referent chosen{.id = index_of(Anchor::chosen)};
    Referent each{.id = index_of(Anchor::each)};
};

/// A letter that stands for a computed number.
struct Unknown {
    std::string letter;
    std::string meaning;
    Part<Amount> amount;
};

/// What a clause must add because a number in it is computed.
struct Qualifiers {
    bool may_say_each = false;
    bool may_say_instead = false;
    const Amount* for_each = nullptr;
    const Amount* instead = nullptr;
    std::vector<Unknown> unknowns;
};

/// The ability that is being put into words, and what its text has said so far. A wording is tried
/// out on a copy.
struct TextContext {
    TextContext(const Pool& cards, const Catalogue& language, CardId owner, Reading reader = {});

    void mention(const Referent& referent);
    [[nodiscard]] bool has_targets_to_introduce() const;

    const Pool& pool;
    const Catalogue& catalogue;
    CardId card;    ///< none inside a granted ability
    CardType type;  ///< of the card that "this" means
    Reading reading;
    std::shared_ptr<const Ability> ability;  ///< as `reading` restates it

    // The cards that it has spoken of.
    Mentions mentions;
    AtHand at_hand;
    std::map<std::size_t, std::string> names;  ///< by a referent's id
    Referent acted_on;                         ///< by the clause that is being worded
    std::optional<Referent> made;              ///< by that clause
    Part<Selector> last_target;  ///< of the last clause, if it left those cards where they were
    std::array<bool, max_targets> introduced{};
    bool needs_introductions = false;  ///< a target came up where no clause could introduce it

    // Where it is among the steps.
    std::vector<AtHand> ends_of_then;  ///< of the nodes whose `else` is still to be worded
    bool follows_step = false;         ///< in the same sentence
    bool is_under_if = false;          ///< in a condition that has no "otherwise"

    // The letters that it has given to numbers.
    std::array<bool, max_remembered> noted{};
    std::size_t letters_used = 0;
    Qualifiers qualifiers;
};

}  // namespace cardhall::duel::phrasing
