#pragma once

#include <array>
#include <string>
#include <vector>

#include "engine/core/fixed_vector.hpp"
#include "engine/core/json.hpp"
#include "engine/core/language.hpp"
#include "engine/games/duel/model/expression.hpp"

namespace cardhall::duel {

/// `play` is what a card does as its own link resolves. `delayed` is a trigger that waits in the
/// game rather than on a card.
NAMED_ENUM(AbilityKind, play, activated, trigger, before, aura, delayed);

NAMED_ENUM(PaymentKind, discard, sacrifice, exhaust);

/// Some of the player's own cards, as a part of a cost.
struct CardPayment {
    PaymentKind kind = PaymentKind::discard;
    Part<Selector> cards;
    std::size_t count = 1;
};

/// What playing a card or using an ability costs besides its usual mana.
struct ExtraCost {
    std::vector<CardPayment> payments;
    int health = 0;
    int mana = 0;
    bool has_x = false;
    bool exiles_itself = false;  ///< from the graveyard
    CounterId counter{};         ///< `counters` of these come off the card itself
    int counters = 0;

    [[nodiscard]] bool has_choices() const { return has_x || !payments.empty(); }
    [[nodiscard]] bool empty() const {
        return payments.empty() && health == 0 && mana == 0 && !has_x && !exiles_itself &&
               counters == 0;
    }
};

/// Where a card must be for an ability to work.
NAMED_ENUM(Locus, play, hand, graveyard);

[[nodiscard]] constexpr Locus locus_of(Zone zone) {
    return zone == Zone::hand        ? Locus::hand
           : zone == Zone::graveyard ? Locus::graveyard
                                     : Locus::play;
}

struct Ability {
    AbilityKind kind = AbilityKind::play;
    CardId owner{};
    Locus locus = Locus::play;
    Cause cause = Cause::ability;  ///< of what its effect does
    Part<Condition> check;
    NodeId resolve{};
    int looks = 0;  ///< the most terms and cards that it looks at, apart from its effect

    // Of a play or activated ability.
    std::vector<Part<Selector>> targets;
    bool check_names_targets = false;
    int mana = 0;
    ExtraCost extra_cost;
    bool is_instant = false;  ///< it can be used whenever an instant can be played

    // Of an ability that waits for a moment.
    Moment moment = Moment::played;
    Part<Selector> of;  ///< the card that it happens to; for an aura, the cards that it affects
    Part<Selector> by;
    Phase phase = Phase::start;
    Who whose = Who::you;
    int priority = 0;
    CounterId counter{};  ///< that `gained_counters` waits for; any if `none`
    /// For one that acts only the first time each turn: the buff that says that it has.
    BuffId spent{};

    // Of a before-ability.
    bool prevents = false;
    Part<Amount> amount;
    Part<Selector> redirect;
    std::optional<Zone> instead;

    // Of an aura.
    Part<Amount> attack;
    Part<Amount> health;
    Part<Amount> cost;
    bool sets_cost = false;  ///< in place of adding to it
    Keywords keywords;
    CardRules rules;
    Reads reads;
    ValueSet looks_at;
    ValueSet gives;

    /// Such an aura works while its card is in the hand; every other needs it in play.
    [[nodiscard]] bool prices_own_card() const {
        return kind == AbilityKind::aura && cost && of->anchor == Anchor::self;
    }
};

/// As the pack wrote it. A word that the client does not know costs the card only that touch.
struct Art {
    std::string glyph;
    std::string backdrop;
    std::string light;
    std::string effect;
    std::string sound;
    std::string image;  ///< the path of a picture of its own, which replaces the glyph
};

/// A name with its English plural, which rules text needs and cannot always guess.
struct Noun {
    Translated name;
    std::string plural;
};

/// A card as its pack describes it: immutable, and shared by all its instances.
struct Definition {
    std::string id;  ///< with its pack: "core/spark"
    Noun noun;
    Translated text;  ///< replaces the generated rules text in the languages that it has
    Art art;

    CardType type = CardType::spell;
    Faction faction = Faction::neutral;
    Rarity rarity = Rarity::common;
    FixedVector<TribeId, max_tribes> tribes;
    bool collectible = false;
    bool token = false;
    bool for_second_seat = false;
    int copies = 2;  ///< that a deck may hold, in the pool's format
    /// This is no card, but what a pack's keyword does. It owns that keyword's abilities.
    std::optional<Keyword> stands_for;

    Number cost = 0;
    Number attack = 0;
    Number health = 0;  ///< a weapon's durability
    Keywords keywords;
    CardRules own_rules;

    // Summaries of its abilities and its keywords', which spare the rules a look at each.
    CardRules rules;
    Moments awaits_in_hand;
    Moments awaits_in_graveyard;
    bool works_in_hand = false;  ///< by a trigger, an ability to use or its own price
    bool works_in_graveyard = false;
    bool has_instant_use = false;  ///< in play
    Moments awaits;                ///< with a trigger or a before-ability
    Moments awaits_own;            ///< with a trigger on itself, which works out of play too
    Moments awaits_others;         ///< with a trigger on any card but itself
    Phases awaits_phases;
    bool has_ways_to_pay = false;  ///< to be played
    bool has_before = false;
    bool has_aura = false;       ///< that works in play
    bool has_own_price = false;  ///< an aura that works in the hand
    bool minds_neighbours = false;
    int work_to_list = 0;  ///< the most that it takes to list the ways to play or use it

    CardId power{};                 ///< of a hero
    std::vector<CardId> treasures;  ///< of a hero in a run, whose `abilities` end with theirs
    CardId form{};                  ///< the other form of a two-form creature
    CardId front{};  ///< of a second form: what it turns back into when it leaves play

    AbilityId play{};
    std::array<AbilityId, enum_count<Locus>> uses{};  ///< its activated abilities
    Part<Condition> play_if;
    ExtraCost extra_cost;
    ExtraCost optional_cost;
    std::vector<AbilityId> abilities;

    /// The first of this card's abilities and nodes; the rest follow with no gaps.
    AbilityId first_ability{};
    NodeId first_node{};
    RawJson source;

    [[nodiscard]] const std::string& name(Language language) const {
        return noun.name.in(language);
    }
    [[nodiscard]] int copies_allowed() const { return copies; }
    [[nodiscard]] AbilityId use_in(Zone zone) const { return uses[index_of(locus_of(zone))]; }
};

}  // namespace cardhall::duel
